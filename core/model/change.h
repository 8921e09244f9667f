// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/wirename.h"

#include <QList>

namespace gavel {

enum class Side { Old, New };
constexpr auto wireNames(Side)
{
    return std::array{"old", "new"};
}

enum class ChangeKind { WorkTree, Staged, Range, Commit, Codebase, Patch, Document };
constexpr auto wireNames(ChangeKind)
{
    return std::array{"work-tree", "staged", "range", "commit", "codebase", "patch", "document"};
}

/// Which change to review, in the user's words.
struct ChangeSpec {
    ChangeKind kind = ChangeKind::WorkTree;
    QString target; ///< Range: what the change goes into
    QString head;   ///< Range and Commit: a revision. Patch and Document: the file

    friend bool operator==(const ChangeSpec &, const ChangeSpec &) = default;
};

/// The frozen trees of one revision. Its id is a hash of the base and head trees alone.
struct Snapshot {
    SnapshotId id;
    ObjectId baseTree;
    ObjectId headTree;
    ObjectId targetTree;      ///< where the policy is read from
    ObjectId targetCommit;    ///< null for a first commit
    ObjectId headCommit;      ///< the reviewed commit, or the one that uncommitted work rests on
    bool uncommitted = false; ///< the head tree is not that commit's
    bool ownWork = false;     ///< made by this user, as opposed to fetched
    ObjectId originalTree;    ///< the head tree before any approved patch
    bool partial = false;     ///< rebuilt from a patch alone, so only the lines in it are known
    QString targetName;       ///< for display: "main"
    QString headName;

    /// What people are shown: the commit, or the tree where there is none.
    [[nodiscard]] QString brief() const { return (uncommitted ? headTree : headCommit).brief(); }
};

/// A run of changed lines without context. Starts are 1-based; an empty side's start is the line that follows it.
struct Hunk {
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
    QString heading; ///< git's guess at the enclosing function
};

/// A function or method on the new side, first and last line included.
struct Function {
    QString name; ///< qualified by its class: "Gateway.credit"
    int line = 0;
    int endLine = 0;
};

enum class FileStatus { Added, Modified, Deleted, Renamed };
constexpr auto wireNames(FileStatus)
{
    return std::array{"added", "modified", "deleted", "renamed"};
}

enum class FileContent { Text, Binary, Symlink, Submodule };
constexpr auto wireNames(FileContent)
{
    return std::array{"text", "binary", "symlink", "submodule"};
}

struct ChangedFile {
    QString path;    ///< the new name, or the old one of a deleted file
    QString oldPath; ///< empty for an added file
    FileStatus status = FileStatus::Modified;
    FileContent content = FileContent::Text;
    QList<Hunk> hunks;
    QList<Function> functions; ///< by line

    [[nodiscard]] int added() const;
    [[nodiscard]] int removed() const;
    /// The innermost function around a line of the new side, or null.
    [[nodiscard]] const Function *functionAt(int line) const;
    /// Whether one of the lines first to last is changed, or lies within `margin` lines of a change.
    [[nodiscard]] bool touches(Side side, int first, int last, int margin = 0) const;
};

/// The difference between two trees.
struct Change {
    QList<ChangedFile> files; ///< sorted by path

    [[nodiscard]] const ChangedFile *find(const QString &path) const;
    [[nodiscard]] int added() const;
    [[nodiscard]] int removed() const;
};

} // namespace gavel
