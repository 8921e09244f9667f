// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/citedpath.h"
#include "evidence/snapshotfiles.h"

#include <QSet>

#include <deque>

namespace gavel::evidence {

/// What a cited path may mean. All paths are the names that anchors use.
struct PathMeaning {
    QStringList files;     ///< those that it fits, changed ones first; a long list is cut
    qsizetype changed = 0; ///< how many changed files it fits, listed or not
    bool isCut = false;    ///< it fits more files than are listed
    QStringList namesakes; ///< with no fit: files of that name in other folders, which only a quote can confirm
    QString missing;       ///< with no fit: the file that the repository should have had, if it should
};

/// Finds the files that cited paths mean, wherever the reviewer's tool ran.
class PathResolver {
public:
    explicit PathResolver(const SnapshotFiles &files) : m_files(files) {}
    Q_DISABLE_COPY_MOVE(PathResolver)
    ~PathResolver() = default;

    /// As those of EvidenceChecker.
    qsizetype beginReport(const QSet<QString> &citedPaths, const QString &folder);
    void resumeReport(qsizetype report) { m_report = &m_reports[static_cast<size_t>(report)]; }
    [[nodiscard]] PathMeaning resolve(const QString &cited);

private:
    /// How a report's paths turn into the repository's: one start is replaced by another.
    using Rebase = std::pair<QString, QString>;

    struct Report {
        QString folder;
        std::optional<Rebase> rebase;
        QHash<QString, PathMeaning> meanings;
        QHash<std::pair<QString, qsizetype>, PathMeaning> shortlists;
    };

    struct Index {
        QStringList paths;
        /// The hash of each path's folded name with its place in `paths`, sorted.
        std::vector<std::pair<size_t, qsizetype>> byName;
        /// These three hold only the files whose names have been asked about, because a repository may be huge.
        QSet<size_t> askedNames;
        QHash<QString, QStringList> byEnding; ///< by each ending of whole names, folded
        QHash<QString, QStringList> byPath;   ///< folded
        QSet<QString> folders;
        QSet<QString> suffixes;
    };

    [[nodiscard]] std::optional<QString> exact(const QString &path) const;
    [[nodiscard]] PathMeaning meaningOf(const QString &cited);
    [[nodiscard]] PathMeaning shortlist(QStringList files) const;
    [[nodiscard]] bool isUnderKnownRoot(const CitedPath &cited) const;
    [[nodiscard]] QStringList fits(const CitedPath &cited);
    [[nodiscard]] QString missingFile(const CitedPath &cited);
    [[nodiscard]] bool isInsideEntry(const QString &path) const;
    void learnRebase(const QSet<QString> &paths);
    Index &index();
    /// With all files that have this folded path's name.
    const Index &indexFor(const QString &path);

    const SnapshotFiles &m_files;
    std::optional<Index> m_index;
    std::deque<Report> m_reports{1};
    Report *m_report = &m_reports.front();
};

} // namespace gavel::evidence
