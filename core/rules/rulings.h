// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"
#include "rules/record.h"

namespace gavel {

struct Heirs;

[[nodiscard]] FindingRef referTo(const Finding &finding);

/// The dismissals that other reviews of the repository have made and not taken back.
class Dismissals {
public:
    Dismissals() = default;
    /// `entries` are those reviews' rulings and undos, in replay order.
    explicit Dismissals(const QList<Entry> &entries);

    /// Each dismissal under the one finding that makes the same claim about the same code. Where several findings are
    /// alike, there is no telling which was meant.
    [[nodiscard]] QHash<FindingId, Ruling> about(const PagedList<FindingState> &findings) const;

private:
    QHash<ContentHash, Ruling> m_byLikeness;
    QSet<ContentHash> m_codeKeys;
};

/// Of other reviews' rulings and undos, in replay order, those that decide whether a finding here is dismissed.
[[nodiscard]] QList<EntryId> entriesBearingOn(const Review &review, const QList<Entry> &elsewhere);

/// Every ruling of a review, by finding.
class RulingBook {
public:
    RulingBook(const Record &record, QDate today, const Heirs &heirs);

    /// The finding's rulings, oldest first. The latest that is still about this code holds, until it expires. Several
    /// hold if they were made without sight of each other. "Fixed" lasts until the finding is raised again, and then
    /// the ruling before it returns.
    [[nodiscard]] QList<Ruling> rulingsOn(const Finding &finding) const;
    /// The latest regrade that is still about this code. It outlasts later rulings of other kinds.
    [[nodiscard]] std::optional<Severity> regradeOf(const Finding &finding) const;

private:
    struct Mention {
        Recorded<act::Ruled> ruled;
        FindingRef finding;
    };

    [[nodiscard]] bool isOverridden(const Mention &earlier, const Finding &heir, const QList<Mention> &mentions) const;

    QHash<FindingId, QList<Mention>> m_mentions;
    QDate m_today;
};

/// The rulings that hold, oldest first.
[[nodiscard]] QList<Ruling> holdingRulings(const FindingState &finding);
/// Whether two rulings can hold together without a dispute.
[[nodiscard]] bool agree(const Decision &first, const Decision &second);

/// The status that the holding rulings give; Disputed if they disagree; empty if there are none.
[[nodiscard]] std::optional<Status> statusByRuling(const FindingState &finding);

/// Taking a rated critical or major out of play needs a reason, unless it is fixed.
[[nodiscard]] bool requiresReason(const FindingState &finding, RulingKind kind);
/// The reason without spaces around it; an error if nothing is left.
[[nodiscard]] Result<QString> requireReason(const QString &reason);
/// Checks that the decision has the parts that its kind needs, and no others.
[[nodiscard]] Result<void> checkDecision(const Decision &decision, QDate today);
/// The act that rules so on the findings, replacing all of their rulings that are in sight.
[[nodiscard]] act::Ruled makeRuling(const Review &review, const QList<FindingId> &findings, const Decision &decision);

} // namespace gavel
