// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/ruling.h"

/// The flow gate, which says whether work may move on, and the Notary, which checks the gate.
namespace gavel {

inline constexpr int maxRevisions = 2;
/// Verdicts on files with no review belong to the whole repository, and the ledger keeps them under this name, which no
/// branch can have.
inline constexpr QStringView fileGateName = u":files";

/// Ordered: a greater value is stricter.
enum class GateDecision { Proceed, Revise, Escalate };
constexpr auto wireNames(GateDecision)
{
    return std::array{"proceed", "revise", "escalate"};
}

enum class RootCause { Requirements, Architecture, Prompts, Implementation };
constexpr auto wireNames(RootCause)
{
    return std::array{"requirements", "architecture", "prompts", "implementation"};
}

struct RequiredChange {
    RootCause cause = RootCause::Implementation;
    QString text;
    QString citation;
};

/// One file that was staged for the gate or sealed for the Notary. The store keeps its bytes under the hash.
struct SealedFile {
    QString name;
    ContentHash hash;
};

/// One verdict, bound to its checkpoint, attempt and artifact.
struct GateRecord {
    QString checkpoint; ///< the review's name, or the artifact's path
    int attempt = 1;
    GateDecision decision = GateDecision::Escalate;
    ContentHash artifact;
    QStringList uncertainties;
    QString rationale;
    QList<RequiredChange> changes;
    QString escalation;        ///< the reason; empty unless it escalates
    EntryId ledgerPointer;     ///< the last entry that it saw
    QString model;             ///< empty if code alone decided
    QList<FindingId> blockers; ///< those that stood
    QList<SealedFile> packet;  ///< empty unless it was picked for the Notary
    QList<SealedFile> staged;  ///< all that the gate could see, the artifact first
    QStringList grounds;       ///< sorted keys for all that spoke against the artifact: the state that it is bound to
    bool shadow = false;
};

enum class NotaryOutcome { Agrees, Disagrees, Void };
constexpr auto wireNames(NotaryOutcome)
{
    return std::array{"agrees", "disagrees", "void"};
}

struct NotaryOpinion {
    NotaryOutcome outcome = NotaryOutcome::Void;
    QString reasoning;
    QString model;                        ///< empty for a person
    std::optional<GateDecision> decision; ///< what it would have done; empty if void, and in older entries
};

struct GateAnswer {
    GateDecision decision = GateDecision::Revise;
    QString reason;
    Signature signature;
};

/// A verdict with what followed it.
struct GateVerdict {
    EntryId entry;
    QString review;
    Signature signature;
    SnapshotId snapshot; ///< null for an artifact with no review
    GateRecord record;
    std::optional<GateAnswer> answer;
    std::optional<NotaryOpinion> notary;
    QString notaryName;                             ///< the person, if one was the Notary
    GateDecision decision = GateDecision::Escalate; ///< what the gate returns for this artifact now
    bool waitsForLead = false;                      ///< an escalation or a disagreement that nobody has answered
    bool waitsForNotary = false;
    bool inForce = false; ///< the latest at its checkpoint, and a review has not changed since

    [[nodiscard]] bool notaryDisagrees() const { return notary && notary->outcome == NotaryOutcome::Disagrees; }
};

/// What the Notary made of the gate's proceeds.
struct GateAgreement {
    int proceeds = 0;
    int sampled = 0;
    int agreed = 0;
    int disagreed = 0;
    int voided = 0;

    /// Empty until the Notary has given an opinion.
    [[nodiscard]] std::optional<int> percent() const
    {
        return agreed + disagreed == 0 ? std::nullopt : std::optional(100 * agreed / (agreed + disagreed));
    }
};

struct GateState {
    QList<GateVerdict> verdicts; ///< oldest first
    std::optional<GateDecision>
        current;              ///< for the review as it stands; empty if the gate has not been asked about that
    QList<GateVerdict> files; ///< on the repository's files that have no review, oldest first

    /// The lead's cases: the review's, and then those of files.
    [[nodiscard]] QList<GateVerdict> waiting() const
    {
        QList<GateVerdict> cases = verdicts + files;
        cases.removeIf([](const GateVerdict &verdict) { return !verdict.waitsForLead; });
        return cases;
    }
};

} // namespace gavel
