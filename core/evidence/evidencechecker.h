// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "model/sourcetree.h"

#include <QSet>

#include <functional>
#include <memory>

namespace gavel {

/// A snapshot as evidence reads it. The referents must outlive whatever is given this.
struct SnapshotTrees {
    const SourceTree &base;
    const SourceTree &head;
    const Change &change;
    /// The heads of the review's earlier cycles, latest first, and of the revisions that the report names.
    QList<const SourceTree *> earlier;
    /// Whether git ignores a relative path. May be empty.
    std::function<bool(const QString &)> isIgnored;
};

[[nodiscard]] QSet<QString> pathsCitedBy(const QList<Claim> &claims);

/// Checks citations against one snapshot, keeping the files that it has read.
class EvidenceChecker {
public:
    explicit EvidenceChecker(const SnapshotTrees &trees);
    ~EvidenceChecker();

    /// Learns from a report's paths which folder its tool ran in, to settle names that fit several files, until another
    /// is begun or resumed. `folder`, if not empty, is the user's word on that, relative to the root ("." for the
    /// root). Gives the number by which to resume it.
    qsizetype beginReport(const QSet<QString> &citedPaths, const QString &folder = {});
    void resumeReport(qsizetype report);

    [[nodiscard]] Evidence check(const Claim &claim);
    /// The one file that a cited path means, under the name that anchors use.
    [[nodiscard]] std::optional<QString> resolvePath(const QString &cited);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace gavel
