// SPDX-License-Identifier: MIT
#pragma once

#include "model/publication.h"
#include "model/review.h"

namespace gavel {

/// What one of Gavel's posts said about a finding. It is hidden in the post, so that any clone can tell what is new.
struct FindingMark {
    QStringList keys; ///< by which the finding is recognised
    QString stance;   ///< a hash of how it had been ruled; empty if not at all
    QString basis;    ///< the start of that ruling's id
    qint64 time = 0;  ///< of that ruling, in seconds since 1970
};

struct SummaryMark {
    QString outcome;  ///< a hash of the verdict and the counts
    QString findings; ///< a hash of all that were to be listed, those that did not fit included
};

struct PostMarks {
    QList<FindingMark> findings;
    std::optional<SummaryMark> summary;
};

/// A post by the publishing account, or by another whose marks count.
struct EarlierPost {
    const ForgeThread *thread = nullptr;
    PostMarks marks;
};

/// A line of a forge's diff. Its number is 0 on a side that lacks it.
struct ForgeLine {
    int hunk = 0;
    int oldLine = 0;
    int newLine = 0;
    QString text;
};

struct ShownDiff {
    QString oldPath;
    QList<ForgeLine> lines;
};

struct PlannedFinding {
    const FindingState *state = nullptr; ///< the one that speaks for its cluster
    Severity severity = Severity::Info;
    QStringList reviewers;
    FindingMark mark;
    std::optional<DiffPlace> place;
    std::optional<QStringList> suggestion; ///< what replaces the lines of that place
};

struct PlannedRuling {
    const FindingState *state = nullptr;
    FindingMark mark;
    const ForgeThread *thread = nullptr; ///< null where no reply can go
};

/// What is due on a pull request, not yet put into words. It points into the review and the threads.
struct PostPlan {
    std::optional<SummaryMark> summary; ///< empty if no review is due
    QList<PlannedFinding> findings;     ///< worst first; those with no place go into the summary
    QList<PlannedRuling> rulings;
    int postedBefore = 0;  ///< standing findings that are there already
    int unseenRulings = 0; ///< on the pull request, and later than what this ledger has
};

} // namespace gavel
