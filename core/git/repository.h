// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/result.h"
#include "system/process.h"

#include <memory>
#include <optional>

namespace gavel {

class ObjectCache;

/// Where one git command reads and writes, if not in the usual places.
struct GitCall {
    QByteArray input;
    QString indexFile;
    QString workTree;
    /// By default git sees the store's objects too, and writes new ones there, where no push can publish them.
    bool publicObjects = false;
    QString objectDirectory; ///< new objects go here instead, and git sees the others as well
};

/// A git repository with a work tree, reached through the git program's plumbing. Copies are cheap, and any thread may
/// have one.
class Repository {
public:
    /// Finds the repository around `directory`, and makes the store's folder in it.
    [[nodiscard]] static Result<Repository> discover(const QString &directory);

    /// The same, but a folder outside any repository gets a private one under the user's data folder, which
    /// discover() finds from then on. Nothing is written into the folder itself.
    [[nodiscard]] static Result<Repository> discoverOrAdopt(const QString &directory);
    /// Gives the folder such a private repository, whatever lies around it. The format is "sha1" or "sha256".
    [[nodiscard]] static Result<Repository> adopt(const QString &directory, const QString &objectFormat);
    /// Makes an empty repository on the branch main.
    [[nodiscard]] static Result<Repository> create(const QString &directory);

    [[nodiscard]] const QString &workTree() const { return m_workTree; }
    [[nodiscard]] const QString &indexFile() const { return m_indexFile; }
    [[nodiscard]] QString storeDirectory() const;
    /// This work tree's own, which for a linked one is not the folder that holds the store.
    [[nodiscard]] const QString &gitDirectory() const { return m_gitDirectory; }
    /// Whether it is such a private one, which holds none of the folder's files.
    [[nodiscard]] bool isAdopted() const;

    [[nodiscard]] ProcessSpec command(const QStringList &arguments, const GitCall &call = {}) const;
    /// Standard output, or git's own complaint.
    [[nodiscard]] Result<QByteArray> run(const QStringList &arguments, const GitCall &call = {}) const;
    /// For commands that print one object's id.
    [[nodiscard]] Result<ObjectId> runForId(const QStringList &arguments, const GitCall &call = {}) const;
    /// For questions whose failure means no: the trimmed answer, or empty.
    [[nodiscard]] std::optional<QString> ask(const QStringList &arguments) const;

    [[nodiscard]] std::optional<ObjectId> findCommit(const QString &revision) const;
    [[nodiscard]] Result<ObjectId> treeOf(const ObjectId &commit) const;
    [[nodiscard]] bool isAncestor(const QString &ancestor, const QString &descendant) const;
    [[nodiscard]] bool isIgnored(const QString &path) const;
    /// git's user.name, or else the login name.
    [[nodiscard]] QString userName() const;

    /// A question that git never answered reads as no. This fails, once, if git has been killed or could not be started
    /// since the last call, so that nothing is recorded on such an answer.
    [[nodiscard]] Result<void> takeMishap() const;
    void noteMishap(Ending ending) const;

    [[nodiscard]] ObjectCache &objectCache() const;

private:
    [[nodiscard]] static Repository adopted(const QString &directory);
    [[nodiscard]] Result<void> makeStoreFolder() const;
    struct Shared; ///< by all copies
    [[nodiscard]] static std::shared_ptr<Shared> newShared();

    QString m_workTree;
    QString m_gitDirectory;
    QString m_commonDirectory;
    QString m_indexFile;
    std::shared_ptr<Shared> m_shared = newShared();
};

/// What a git that failed said, or else how it ended.
[[nodiscard]] QString gitComplaintIn(const ProcessResult &result);

/// Gavel's own, among the user's data.
[[nodiscard]] QString dataFolder();

/// A path as git stores it, as text. A name that is not UTF-8 is read as Latin-1.
[[nodiscard]] QString decodePath(const QByteArray &bytes);
/// The paths in the output of a command that was given -z.
[[nodiscard]] QStringList decodePaths(const QByteArray &output);

} // namespace gavel
