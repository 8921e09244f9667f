// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/claim.h"
#include "model/id.h"
#include "model/usage.h"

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

    /// It is required, and has failed or not run.
    [[nodiscard]] bool blocks() const { return blocking && outcome != CheckOutcome::Pass; }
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
    BreaksApi,
    Foundation,
    ProductIntent,
    TestNotRed,
    FindingStalled,
    NoProgress,
    LoopStopped,
};
constexpr auto wireNames(StopKind)
{
    return std::array{"veto",         "open-dispute",   "unconfirmed-blocker", "rounds-used",     "no-checks",
                      "check-failed", "check-not-run",  "reserved-path",       "beyond-findings", "breaks-api",
                      "foundation",   "product-intent", "test-not-red",        "finding-stalled", "no-progress",
                      "loop-stopped"};
}

/// A reason for which the Mender may not go on without a person.
struct Stop {
    StopKind kind = StopKind::NoChecks;
    QString reason;
    QString decision;          ///< what the person has to decide
    QList<FindingId> findings; ///< those that it concerns
    QString evidence;
};

/// What became of one chosen finding in a draft.
struct ProposedFix {
    FindingId finding;
    bool included = false;
    QString note; ///< the fix's description, or why it was left out
    QStringList paths;
    int line = 0;                        ///< its first edited line in the first path, before the patch
    Severity severity = Severity::Major; ///< when it was drafted
    bool partial = false;                ///< the Mender says that some of the problem is left
    bool changesBehaviour = false;       ///< a model says so, and then a test must prove it
    std::optional<Stop> stop;            ///< why the Mender left it to a person or, if included, what it warns of
    ObjectId treeBefore;                 ///< the scratch copy before and after a model worked on it
    ObjectId treeAfter;
};

/// The findings that one hunk of a patch is for.
struct HunkTie {
    QString path;
    int hunk = 0; ///< its index among that file's hunks in Proposal::change
    QList<FindingId> findings;
};

enum class TrialPhase {
    Red,      ///< the new tests without the fix, which must fail
    Green,    ///< with the fix
    Refactor, ///< after the Mender tidied up
};
constexpr auto wireNames(TrialPhase)
{
    return std::array{"red", "green", "refactor"};
}

/// A run that Gavel made to see whether a new test proves a fix. The full run is in Proposal::checks.
struct Trial {
    TrialPhase phase = TrialPhase::Red;
    QList<FindingId> findings;
    CheckResult result;
    bool asExpected = false; ///< Red: something fails that did not before. Otherwise nothing does
};

enum class ProposalKind {
    Fixes,
    Decision, ///< an entry for the decisions registry, which is no round
};
constexpr auto wireNames(ProposalKind)
{
    return std::array{"fixes", "decision"};
}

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
    ProposalKind kind = ProposalKind::Fixes;
    QString model; ///< the one that drafted it; empty if the fixes are the tools' own word
    Usage usage;
    QList<HunkTie> ties;
    QList<Trial> trials;
    QStringList testPaths;  ///< the tests that it adds or edits
    QStringList otherPaths; ///< what it edits that is neither a finding's file nor a test
    ProposalHash partOf;    ///< set if it holds some of that proposal's fixes
};

/// What the review after a round made of one finding.
enum class Progress { Resolved, Lowered, Narrowed, None, Unconfirmed };
constexpr auto wireNames(Progress)
{
    return std::array{"resolved", "lowered", "narrowed", "none", "unconfirmed"};
}

struct FixOutcome {
    FindingId finding;
    Progress progress = Progress::Unconfirmed;
    QString evidence; ///< who saw that, as a sentence
};

} // namespace gavel
