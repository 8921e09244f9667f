// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/diff/difflayout.h"
#include "ui/diff/worddiff.h"

namespace gavel {

struct CodeQuery {
    QString text;
    bool matchesCase = false;
    bool changesOnly = false; ///< otherwise every line of every file counts, folded or not

    /// Where it occurs in that part of a line, without overlaps.
    [[nodiscard]] QList<TextRange> matchesIn(QStringView line, TextRange part) const;
    friend bool operator==(const CodeQuery &, const CodeQuery &) = default;
};

struct CodeMatch {
    QString path;
    Side side = Side::New; ///< unchanged lines count once, on the new side
    int line = 0;
    int column = 0;
    int newLine = 0; ///< for a removed line, the first of the new side that follows it
};

struct CodeMatches {
    QList<CodeMatch> matches; ///< from top to bottom of a unified diff
    bool hasMore = false;     ///< it stopped at a limit
};

/// Reads every file of the layout. For any thread.
[[nodiscard]] Result<CodeMatches> searchCode(const CodeRequest &request, const DiffLayout &layout,
                                             const CodeQuery &query, const Job &job);

} // namespace gavel
