// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/node.h"
#include "model/claim.h"

namespace gavel::formats {

/// How sure it is that something is a finding. A grade mostly counts only in a report that has none of a better one.
enum class Certainty {
    Sure,
    Likely,   ///< rated or marked, but in a summary
    Possible, ///< a remark that cites a line
};

struct Candidate {
    Claim claim;
    Certainty certainty = Certainty::Sure;
    bool brief = false; ///< a row or a one-line item, which may only repeat a finding that is told in full elsewhere
    bool isRow = false;
    int section = 0; ///< the line of the section or table that lists it
    int lastLine = 0;
};

/// All that one pass over a document finds.
struct Survey {
    QList<Candidate> candidates;
    QList<Clearance> clearances;
    QStringList listedPaths;
    QList<ChecklistItem> checklist;
    QStringList sections;
    QStringList remarks;   ///< the text that is no candidate, apart from praise, plans and lists of what was checked
    bool saysNone = false; ///< a section for findings holds the word "None"
};

[[nodiscard]] Survey surveyOf(const Node &document, const QStringList &lines);

/// The findings of the best grade, in the report's order, each once.
[[nodiscard]] QList<Candidate> chooseFindings(QList<Candidate> candidates);

} // namespace gavel::formats
