// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/quotepattern.h"
#include "evidence/sourcefile.h"

namespace gavel::evidence {

/// How far from its cited lines a quote still counts as being there.
inline constexpr int lineTolerance = 2;

struct QuoteMatch {
    LineRange lines;
    bool isWholeLines = false;
    Leniency leniency = Leniency::Exact;
};

/// The match closest to the cited lines, if it is within the tolerance.
[[nodiscard]] std::optional<QuoteMatch> findNear(const QuotedCode &quote, const SourceFile &file, LineRange cited);
/// The matches in the whole file, in order, at the least leniency that gives any.
[[nodiscard]] std::vector<QuoteMatch> findAll(const QuotedCode &quote, const SourceFile &file);
/// Whether each line of the quote is somewhere in the file. Such a quote is neither proved nor disproved.
[[nodiscard]] bool hasEveryLine(const QuotedCode &quote, const SourceFile &file);
/// The lines most like a quote that does not match, or else the cited ones.
[[nodiscard]] LineRange mostAlike(const QuotedCode &quote, const SourceFile &file, LineRange cited);

} // namespace gavel::evidence
