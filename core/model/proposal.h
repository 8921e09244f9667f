// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/id.h"

namespace gavel {

inline constexpr int maxMenderRounds = 3;

enum class CheckOutcome { Pass, Fail, NotRun };
constexpr auto wireNames(CheckOutcome)
{
    return std::array{"pass", "fail", "not-run"};
}

struct CheckResult {
    QString id;
    QStringList argv;
    bool blocking = true;
    CheckOutcome outcome = CheckOutcome::NotRun;
    QString note;   ///< why it failed or did not run, as a sentence
    QString output; ///< the end of what it printed
    int milliseconds = 0;
    bool sandboxed = false;
    std::optional<CheckOutcome> unpatched; ///< in a proposal: the same check without the patch
};

enum class StopKind {
    Veto,
    OpenDispute,
    UnconfirmedBlocker,
    RoundsUsed,
    NoChecks,
    CheckFailed,
    CheckNotRun,
    ReservedPath,
    BeyondFindings,
};
constexpr auto wireNames(StopKind)
{
    return std::array{"veto",         "open-dispute",  "unconfirmed-blocker", "rounds-used",    "no-checks",
                      "check-failed", "check-not-run", "reserved-path",       "beyond-findings"};
}

/// A reason for which the Mender may not go on without a person.
struct Stop {
    StopKind kind = StopKind::NoChecks;
    QString reason;
    QString decision; ///< what the person has to decide
};

/// What became of one chosen finding in a draft.
struct ProposedFix {
    FindingId finding;
    bool included = false;
    QString note; ///< the fix's description, or why it was left out
    QStringList paths;
    int line = 0; ///< its first edited line in the first path, before the patch
};

/// A drafted patch. The hash covers the patch, the snapshot and the findings.
struct Proposal {
    ProposalHash hash;
    SnapshotId snapshot;
    ObjectId unpatchedTree;
    ObjectId patchedTree;
    QByteArray patch; ///< a unified diff
    Change change;    ///< from the unpatched to the patched tree
    QList<ProposedFix> fixes;
    QList<CheckResult> checks;
    QList<Stop> stops; ///< approval needs an accepted risk while there are any
};

} // namespace gavel
