// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/pathresolver.h"
#include "evidence/quotepattern.h"

namespace gavel::evidence {

/// One cited place, with what its path may mean.
struct Site {
    PathMeaning meaning;
    LineRange lines;
};

/// Where a quote was found.
struct Hit {
    Spot spot;
    bool isAsCited = false;
    bool isWholeLines = false;
    bool isUnique = true; ///< in its file
};

/// The quote at the cited lines, or else at the nearest other place in that file. The base side counts too.
[[nodiscard]] std::optional<Hit> findInFile(SnapshotFiles &files, const QuotedCode &quote, const QString &path,
                                            LineRange cited);
/// The cited lines on a side that has them. Something that is no text has only itself as a whole.
[[nodiscard]] std::optional<Spot> citedSpot(SnapshotFiles &files, const QString &path, LineRange cited);
/// Leaves those of a site's files that the quotes, then the line, then the change speak for.
void narrow(Site &site, SnapshotFiles &files, const std::vector<QuotedCode> &quotes);

} // namespace gavel::evidence
