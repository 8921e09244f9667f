// SPDX-License-Identifier: MIT
#pragma once

#include "model/arrival.h"
#include "model/challenge.h"
#include "model/gate.h"
#include "model/loop.h"
#include "model/policy.h"
#include "model/proposal.h"
#include "model/pullrequest.h"
#include "model/report.h"
#include "model/ruling.h"

#include <variant>

namespace gavel {

/// A finding as it was when something was said about it.
struct FindingRef {
    FindingId id;
    ContentHash codeKey;
    SnapshotId raisedIn;
    ContentHash likeness; ///< the same for this claim about this code in any review; null if it has no code
    ContentHash kin;      ///< by which a store that gave it another id knows it
};

/// What git would not bring back of a file that a patch deleted.
struct RemovedFile {
    QString path;
    int permissions = 0;
    bool crlf = false;
};

/// The acts that the ledger records. `kind` is the stored name. A `bulk` is stored beside its entry, under a hash
/// that the entry holds, and is loaded only for the current snapshot.
namespace act {

struct Configured {
    static constexpr auto kind = "configured";
    ReviewSettings settings;
};

struct CycleOpened {
    static constexpr auto kind = "cycle-opened";
    Snapshot snapshot;
    ProposalHash proposal; ///< set if this snapshot is the previous one plus that patch
    struct Bulk {
        Change change;
        QList<Finding> carried; ///< every earlier finding, placed in this snapshot
    } bulk;
    std::optional<CycleSummary> previous; ///< how the cycle before ended
};

/// The latest one for a snapshot counts.
struct CyclePlanned {
    static constexpr auto kind = "cycle-planned";
    SnapshotId snapshot;
    CyclePlan plan;
};

/// A verifier read the code of standing findings again.
struct Verified {
    static constexpr auto kind = "verified";
    SnapshotId snapshot;
    QList<Rereading> rereadings;
};

struct HandedBack {
    static constexpr auto kind = "handed-back";
    SnapshotId snapshot;
    Route route = Route::Output;
    QString destination; ///< the file or the command
    int findingCount = 0;
};

struct ReportTaken {
    static constexpr auto kind = "report-taken";
    SnapshotId snapshot;
    Report report;
    struct Bulk {
        QList<Finding> findings;
    } bulk;
};

/// The gatekeeper's comparison of all reports of a cycle. The latest one counts.
struct CrossValidated {
    static constexpr auto kind = "cross-validated";
    SnapshotId snapshot;
    struct Bulk {
        QList<QList<FindingId>> clusters; ///< those with two or more findings
        QList<Challenge> challenges;
    } bulk;
    ContentHash basis; ///< of the entries that it went by; null in those of early versions
};

/// After a merge: the findings that this cycle would have had, if its writers had seen each other's work. The latest
/// one counts.
struct CarriedOver {
    static constexpr auto kind = "carried-over";
    SnapshotId snapshot;
    QList<Finding> findings;
};

/// The gatekeeper's model went through one report, or with no reviewer named compared them all.
struct Examined {
    static constexpr auto kind = "examined";
    SnapshotId snapshot;
    QString reviewer;
    ContentHash report; ///< for a comparison, a hash of all reports
    QString model;
    QList<FindingId> sampled;
    QList<Challenge> challenges;
    QString problem; ///< why some or all of it went unexamined
};

struct ChecksRun {
    static constexpr auto kind = "checks-run";
    SnapshotId snapshot;
    QList<CheckResult> results;
};

/// The start of a run, or of its resumption.
struct PanelConvened {
    static constexpr auto kind = "panel-convened";
    SnapshotId snapshot;
    PanelOptions options;
    QList<Seat> seats;
    bool fresh = false;               ///< it set aside the answers that this snapshot already had
    int iteration = 0;                ///< Persona
    QMap<QString, QString> providers; ///< by role: those that were chosen for this run alone
};

/// One call to a model, whatever came of it. The store keeps the reply.
struct ModelCalled {
    static constexpr auto kind = "model-called";
    SnapshotId snapshot;
    QString seat;
    ContentHash request;
    QString model; ///< the provider and its model
    CallEnding ending = CallEnding::Failed;
    QString problem;
    QString caveat;
    ContentHash reply;
    Usage usage;
    QStringList readPaths;
};

struct PanelEnded {
    static constexpr auto kind = "panel-ended";
    SnapshotId snapshot;
    QString panel;
    RunEnding ending = RunEnding::Finished;
    Usage usage;
};

/// A person force-passed a BLOCKED document, or gave up on it.
struct PersonaDecided {
    static constexpr auto kind = "persona-decided";
    bool passed = false;
    QString reason;
};

/// How unclear rules of a persona were settled. No notes at all means that the earlier ones are forgotten.
struct PersonaNoted {
    static constexpr auto kind = "persona-noted";
    QString persona;
    QStringList notes;
    bool byPerson = false;
};

struct CoverageDeclared {
    static constexpr auto kind = "coverage-declared";
    QString reviewer;
    QStringList globs;
};

struct Responded {
    static constexpr auto kind = "responded";
    SnapshotId snapshot;
    ChallengeId challenge;
    FindingRef finding;
    QString question; ///< the one that it answers
    DelegationResponse response;
    ResponseOutcome outcome = ResponseOutcome::Failed;
    QString rebuttal;                 ///< why it failed
    std::optional<Evidence> evidence; ///< what an accepted answer showed to be there
    Responder responder = Responder::Pasted;
    QString model;  ///< unless pasted
    EntryId sameAs; ///< one response answers all open challenges of a finding: this names the entry for the first
    QList<Finding> raised; ///< what the answer to a GAP- challenge added to its report
    QString reviewer;      ///< who answers a GAP- challenge
    QStringList paths;     ///< the files of a gap that it speaks for
};

/// A person found a defence unconvincing.
struct Rebutted {
    static constexpr auto kind = "rebutted";
    ChallengeId challenge;
    FindingId finding;
    QString reason;
};

/// The gatekeeper's model weighed a defence.
struct DefenceJudged {
    static constexpr auto kind = "defence-judged";
    ChallengeId challenge;
    FindingId finding;
    int round = 1;
    bool accepted = false;
    QString reasoning;
    QString model;
};

struct Commented {
    static constexpr auto kind = "commented";
    FindingId finding;
    ChallengeId challenge; ///< only where there is no finding
    QString text;
};

struct Ruled {
    static constexpr auto kind = "ruled";
    QList<FindingRef> findings;
    Decision decision;
    QList<EntryId> replaces; ///< the rulings that the writer saw and overrides
};

struct FindingAdded {
    static constexpr auto kind = "finding-added";
    Finding finding;
};

/// A person corrected a finding's place.
struct Placed {
    static constexpr auto kind = "placed";
    SnapshotId snapshot;
    FindingId finding;
    Evidence evidence;
};

/// A person joined these findings' clusters, or took each of them out of its cluster.
struct Regrouped {
    static constexpr auto kind = "regrouped";
    QList<FindingId> findings;
    bool together = false;
};

struct ChallengeWaived {
    static constexpr auto kind = "challenge-waived";
    ChallengeId challenge;
    FindingId finding;
    QString reason;
    QList<ChallengeId> more; ///< the other challenges of that finding, waived with it
};

struct ReportExcluded {
    static constexpr auto kind = "report-excluded";
    QString reviewer;
    ContentHash report;
    QString reason;
};

struct GapsExplained {
    static constexpr auto kind = "gaps-explained";
    QString glob;
    QString reason;
    QStringList more; ///< further globs or paths
};

struct SignedOff {
    static constexpr auto kind = "signed-off";
    SnapshotId snapshot;
    QString reason;
};

struct TookOver {
    static constexpr auto kind = "took-over";
    QString reason;
};

struct Closed {
    static constexpr auto kind = "closed";
    QString reason;
};

struct Proposed {
    static constexpr auto kind = "proposed";
    Proposal proposal;
};

struct Approved {
    static constexpr auto kind = "approved";
    ProposalHash proposal;
    QString acceptedRisk;
    bool unattended = false;
};

struct Rejected {
    static constexpr auto kind = "rejected";
    ProposalHash proposal;
    QString reason;
};

struct Applied {
    static constexpr auto kind = "applied";
    ProposalHash proposal;
    QString branch; ///< empty if the patch went into the work tree
    QList<RemovedFile> removed;
};

/// Never undone, edited or overridden.
struct GateDecided {
    static constexpr auto kind = "gate-decided";
    SnapshotId snapshot; ///< null for an artifact with no review
    GateRecord record;
};

/// A person's answer to an escalation, or to the Notary's disagreement.
struct GateAnswered {
    static constexpr auto kind = "gate-answered";
    EntryId verdict;
    GateDecision decision = GateDecision::Revise;
    QString reason;
};

struct Notarised {
    static constexpr auto kind = "notarised";
    EntryId verdict;
    NotaryOpinion opinion;
};

/// The latest one counts.
struct Linked {
    static constexpr auto kind = "linked";
    PullRequestLink pullRequest;
};

struct Published {
    static constexpr auto kind = "published";
    SnapshotId snapshot;
    QString url;
    int findings = 0;
    int replies = 0;
    QString status; ///< the commit status that was set, if any
};

struct Undone {
    static constexpr auto kind = "undone";
    QList<EntryId> entries;
    QString refusal; ///< set if a hub took them back: the code of its cause
};

} // namespace act

using Act =
    std::variant<act::Configured, act::CycleOpened, act::ReportTaken, act::CrossValidated, act::ChecksRun,
                 act::PanelConvened, act::ModelCalled, act::PanelEnded, act::PersonaDecided, act::PersonaNoted,
                 act::CoverageDeclared, act::Responded, act::Rebutted, act::Ruled, act::FindingAdded, act::Placed,
                 act::Regrouped, act::ChallengeWaived, act::ReportExcluded, act::GapsExplained, act::SignedOff,
                 act::TookOver, act::Closed, act::Proposed, act::Approved, act::Rejected, act::Applied, act::Undone,
                 act::CyclePlanned, act::Verified, act::HandedBack, act::Examined, act::DefenceJudged, act::Commented,
                 act::GateDecided, act::GateAnswered, act::Notarised, act::CarriedOver, act::Linked, act::Published>;

/// One immutable line of the ledger. Its id is the hash of its stored form; replay order is (time, id).
struct Entry {
    EntryId id;
    QString review;
    QString store;    ///< the store that wrote it; each has a chain of its own
    EntryId previous; ///< that store's entry before this one
    qint64 time = 0; ///< Lamport time, moved up to the clock's milliseconds so that strangers' entries interleave truly
    Signature signature;
    Act act;
    EntryId previousInReview;       ///< that store's entry before this one in the same review; null in early versions
    std::optional<Arrival> arrival; ///< empty if it was written here. No replay may depend on it
};

template <class... Acts>
[[nodiscard]] bool isAnyOf(const Entry &entry)
{
    return (std::holds_alternative<Acts>(entry.act) || ...);
}

/// Whether one entry is replayed before another: by Lamport time, and then by id.
[[nodiscard]] inline bool replaysBefore(const Entry &first, const Entry &second)
{
    return first.time != second.time ? first.time < second.time : first.id < second.id;
}

} // namespace gavel
