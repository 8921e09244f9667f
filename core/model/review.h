// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"
#include "model/gate.h"
#include "model/loop.h"
#include "model/pagedlist.h"
#include "model/policy.h"
#include "model/proposal.h"
#include "model/pullrequest.h"
#include "model/report.h"
#include "model/ruling.h"

#include <QHash>

#include <memory>

namespace gavel {

enum class Status {
    Open,
    Challenged,
    Disputed,
    Withdrawn,
    Upheld,
    Dismissed,
    Deferred,
    AcceptedRisk,
    Suppressed,
    Fixed
};
constexpr auto wireNames(Status)
{
    return std::array{"open",      "challenged", "disputed",      "withdrawn",  "upheld",
                      "dismissed", "deferred",   "accepted-risk", "suppressed", "fixed"};
}

/// A ruling has left the problem in the code for now.
constexpr bool isPutOff(Status status)
{
    return status == Status::Deferred || status == Status::AcceptedRisk;
}

struct Ruling {
    EntryId entry;
    Decision decision;
    Signature signature;
    bool holds = true; ///< false once replaced, expired, or overtaken by a change to the code
    QString elsewhere; ///< the review in which it was made, if another
};

/// A reviewer's accepted correction, beside what the finding was before it.
struct Amendment {
    QString text; ///< verbatim
    Responder responder = Responder::Pasted;
    std::optional<Severity> originalSeverity;
    Evidence originalEvidence;
    QString sourceSeverity; ///< the label that it gives, if any
};

struct Comment {
    EntryId entry;
    FindingId finding;
    ChallengeId challenge; ///< only where there is no finding
    QString text;
    Signature signature;
};

/// A finding with all that has happened to it.
struct FindingState {
    Finding finding;
    QString label; ///< a name that finds it alone: the reviewer's own id if unique, else a prefix of Gavel's
    ClusterId cluster;
    Severity severity = Severity::Major;
    bool rated = true;
    Status status = Status::Open;
    QString statusNote; ///< why it is suppressed, fixed or withdrawn, where no ruling says so
    bool inScope = true;
    bool stands = false;
    bool isNew = false;              ///< first raised in this cycle, which is not the first
    bool reopened = false;           ///< fixed or settled in the cycle before, and in play again
    bool carried = false;            ///< its reviewer has not raised it on this snapshot
    bool awaitsConfirmation = false; ///< its code was changed, and no reviewer has looked again
    bool fixable = false;            ///< it stands, and the Mender can draft the fix that it carries
    QList<Ruling> rulings;           ///< oldest first
    /// These two are rare and large, so they are kept aside. Null if there is none.
    std::shared_ptr<const Amendment> amendment;
    std::shared_ptr<const Rereading> rereading; ///< a verifier's, on this snapshot

    /// In scope and still someone's business: standing, challenged or disputed.
    [[nodiscard]] bool inPlay() const
    {
        return stands || status == Status::Disputed || (inScope && status == Status::Challenged);
    }
};

/// Findings about one problem.
struct Cluster {
    ClusterId id;
    QList<FindingId> findings; ///< the one that speaks for the cluster first
    Severity severity = Severity::Info;
    int reviewerCount = 0;
    bool stands = false;
    bool inPlay = false;
};

enum class ChallengeStatus {
    Open,        ///< waits for the reviewer
    NeedsPerson, ///< an analyser cannot answer, or a defence is one that code cannot judge
    Disputed,
    Settled, ///< withdrawn, corrected, or defended with real code
    Waived,
    Ruled,
};
constexpr auto wireNames(ChallengeStatus)
{
    return std::array{"open", "needs-person", "disputed", "settled", "waived", "ruled"};
}

struct ChallengeRound {
    QString question;
    std::optional<DelegationResponse> response;
    ResponseOutcome outcome = ResponseOutcome::NeedsPerson; ///< of the response
    QString rebuttal;
    Responder responder = Responder::Pasted;
    QString model;      ///< the one that responded
    QString judge;      ///< the model or person that weighed a defence; empty if code did
    QString acceptance; ///< why the judge accepted it
};

struct ChallengeState {
    Challenge challenge;
    ChallengeStatus status = ChallengeStatus::Open;
    QList<ChallengeRound> rounds;        ///< one or two; while the challenge is open, the last has no response
    QString waiver;                      ///< the reason, if waived
    QString reviewer;                    ///< who is asked
    QString label;                       ///< what to answer under: its finding's label, or "GAP-" and more
    Severity severity = Severity::Minor; ///< its finding's; what a GAP- challenge ranks as
    bool delegated = false;              ///< it goes to its reviewer without being asked for
    bool holdsUp = false;                ///< it keeps the review from being ready

    [[nodiscard]] bool isUnanswered() const
    {
        return status == ChallengeStatus::Open || status == ChallengeStatus::NeedsPerson;
    }
    [[nodiscard]] bool isUndecided() const { return isUnanswered() || status == ChallengeStatus::Disputed; }
};

/// Something that only a person's ruling ends.
struct Dispute {
    FindingId finding;                    ///< null over a GAP- challenge, which a waiver ends
    std::optional<ChallengeId> challenge; ///< empty if a person sent it here, or two rulings conflict
    QString reviewerPosition;
    QString opponent; ///< who holds the other position: empty for the gatekeeper
    QString opposingPosition;
    QString label; ///< its finding's, or the GAP- challenge's
    Severity severity = Severity::Minor;
};

enum class ReviewerStatus { Validated, Amended, RequiresRework };
constexpr auto wireNames(ReviewerStatus)
{
    return std::array{"validated", "validated-with-amendments", "requires-rework"};
}

enum class Presence {
    Current,   ///< it reported on this snapshot
    Inherited, ///< on one that differs from this one only by approved patches
    Absent,    ///< on an earlier one; its findings are carried, its coverage is not
};
constexpr auto wireNames(Presence)
{
    return std::array{"current", "inherited", "absent"};
}

struct ReviewerState {
    Report report; ///< its latest
    Presence presence = Presence::Current;
    ReviewerStatus status = ReviewerStatus::Validated;
    QStringList covers;
    bool coverageUnknown = false;     ///< nothing says what it looks at, so the user should be asked
    QStringList folderChoices;        ///< its paths fit several files: the folders that they could start from
    std::optional<QString> exclusion; ///< the reason, if a person excluded the report
    QString examiner;                 ///< the gatekeeper's model that went through this report; empty if only code has
    QString examinationProblem;
};

enum class CellState { Findings, Clean, Unknown, Failed, NotInScope };
constexpr auto wireNames(CellState)
{
    return std::array{"findings", "clean", "unknown", "failed", "not-in-scope"};
}

struct MatrixCell {
    CellState state = CellState::Unknown;
    QList<FindingId> findings; ///< worst first
    QStringList clearances;    ///< what the reviewer expressly cleared here
};

/// Ordered: a file's row takes the greatest of its functions' rows.
enum class RowStatus { NotCode, Clean, Explained, Single, Gap, Overlap, Contradiction };
constexpr auto wireNames(RowStatus)
{
    return std::array{"not-code", "clean", "explained", "single", "gap", "overlap", "contradiction"};
}

struct MatrixRow {
    QString function;        ///< empty for a file's own row, and for its code outside any function
    int line = 0;            ///< where to show it
    QList<MatrixCell> cells; ///< in the order of Review::reviewers
    RowStatus status = RowStatus::Clean;
};

struct MatrixFile {
    QString path;               ///< empty for the findings that name no real file
    MatrixRow row;              ///< the whole file
    QList<MatrixRow> functions; ///< those that the change or a finding touches
    QString explanation;        ///< a person's, for a gap
};

struct Matrix {
    QList<MatrixFile> files;
    int codeFiles = 0;
    int coveredFiles = 0;
    QStringList notInvoked; ///< the specialists that have no column

    [[nodiscard]] int coveragePercent() const { return codeFiles == 0 ? 100 : 100 * coveredFiles / codeFiles; }
    /// The finest rows with this status: a file's functions, or the file itself if it has none or is a gap.
    [[nodiscard]] int count(RowStatus status) const;
};

enum class ProposalStatus { Pending, Approved, Applied, Rejected, Superseded, Undone };
constexpr auto wireNames(ProposalStatus)
{
    return std::array{"pending", "approved", "applied", "rejected", "superseded", "undone"};
}

struct ProposalState {
    Proposal proposal;
    ProposalStatus status = ProposalStatus::Pending;
    QString note;               ///< the accepted risk, or the reason for rejecting it
    QString branch;             ///< where it was applied, if not to the work tree
    int round = 0;              ///< which of its loop's it is or would be
    QList<FixOutcome> outcomes; ///< once applied
};

struct MenderState {
    QList<ProposalState> proposals; ///< oldest first
    int roundsUsed = 0;
    QList<Stop> stops; ///< about the review as a whole: while there are any, nothing is drafted

    /// The proposal that waits to be approved or applied, or null.
    [[nodiscard]] const ProposalState *waiting() const;
};

enum class Step {
    RunCommands,
    DecidePersona,
    RunPanels,
    AddReports,
    RuleOnDisputes,
    ResolveReports,
    DecideChallenges,
    DelegateChallenges,
    ReviewProposal,
    ConfirmFixed,
    DraftFixes,
    TriageFindings,
    ExplainGaps,
    SignOff,
    FixChecks,
    AnswerChallenges,
    VerifyFindings,
    HandBack,
    TakeOver,
    AnswerGate,
    None,
};
constexpr auto wireNames(Step)
{
    return std::array{"run-commands",
                      "decide-persona",
                      "run-panels",
                      "add-reports",
                      "rule-on-disputes",
                      "resolve-reports",
                      "decide-challenges",
                      "delegate-challenges",
                      "review-proposal",
                      "confirm-fixed",
                      "draft-fixes",
                      "triage-findings",
                      "explain-gaps",
                      "sign-off",
                      "fix-checks",
                      "answer-challenges",
                      "verify-findings",
                      "hand-back",
                      "take-over",
                      "answer-gate",
                      "none"};
}

/// The most useful thing for a person to do now.
struct NextStep {
    Step step = Step::None;
    int count = 0;
};

/// A review as it stands: all that the window and the command line show. Derived from the ledger, never stored.
struct Review {
    QString name;
    int cycle = 0;
    Snapshot snapshot;
    Change change;
    ReviewSettings settings;
    bool signedOff = false;
    bool closed = false;
    PullRequestLink pullRequest; ///< its url is empty if the review is about none

    QList<ReviewerState> reviewers;
    QList<PanelState> panels;
    PagedList<FindingState> findings; ///< by reviewer, each report's in its own order
    QList<Cluster> clusters;          ///< those in play first, then worst first
    QList<ChallengeState> challenges; ///< worst first
    QList<Dispute> disputes;          ///< worst first
    QList<CheckResult> checks;        ///< one for each declared check, on this snapshot
    CycleTally tally;
    Matrix matrix;
    MenderState mender;
    LoopState loop;
    GateState gate;
    QList<Comment> comments; ///< oldest first
    Acceptance acceptance;   ///< over all cycles

    Readiness readiness;
    Verdict verdict;
    NextStep next;

    QHash<FindingId, qsizetype> findingIndex;
    QHash<ClusterId, qsizetype> clusterIndex;
    QHash<FindingId, QList<qsizetype>> challengeIndex;

    /// These give null for an unknown id.
    [[nodiscard]] const FindingState *finding(const FindingId &id) const;
    [[nodiscard]] const Cluster *cluster(const ClusterId &id) const;
    [[nodiscard]] const ChallengeState *challenge(const ChallengeId &id) const;
    /// Of those put to the finding's own reviewer, the first that is still undecided.
    [[nodiscard]] const ChallengeState *challengeOf(const FindingId &id) const;
    /// All, the clearing reviewer's side of a contradiction included.
    [[nodiscard]] QList<const ChallengeState *> challengesOf(const FindingId &id) const;
    [[nodiscard]] const ReviewerState *reviewer(const QString &name) const;
    [[nodiscard]] const PanelState *panel(const QString &name) const;
    [[nodiscard]] int standingClusters(Severity severity) const;
};

} // namespace gavel
