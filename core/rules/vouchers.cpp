// SPDX-License-Identifier: MIT
#include "rules/vouchers.h"

#include "rules/exchanges.h"
#include "rules/record.h"
#include "rules/rulings.h"
#include "rules/undoing.h"

#include <QSet>

#include <algorithm>

namespace gavel {

namespace {

QString voucherOf(const Entry &entry)
{
    return entry.arrival ? entry.arrival->voucher : QString();
}

/// These count even from a committer, so that a forged address does not silence a reviewer.
bool isObjection(const Entry &entry)
{
    if (const auto *ruled = std::get_if<act::Ruled>(&entry.act)) {
        const Decision &decision = ruled->decision;
        return decision.kind == RulingKind::Uphold || decision.kind == RulingKind::Dispute
               || decision.severity == Severity::Critical;
    }
    return isAnyOf<act::FindingAdded, act::Commented, act::Undone>(entry);
}

/// An undo takes effect wherever it stands, so one that is dated before its target would escape the scrutiny.
bool undoesAnyOf(const Entry &entry, const QSet<EntryId> &ids)
{
    const auto *undone = std::get_if<act::Undone>(&entry.act);
    return undone && std::ranges::any_of(undone->entries, [&](const EntryId &id) { return ids.contains(id); });
}

/// Weighs entries in replay order, against those that count so far.
class Scrutiny {
public:
    explicit Scrutiny(const QHash<QString, Voucher> &vouchers) : m_vouchers(vouchers) {}

    [[nodiscard]] std::optional<Misgiving> misgivingAbout(const Entry &entry) const
    {
        const Voucher rank = rankOf(entry);
        if (rank == Voucher::Stranger)
            return Misgiving::Unvouched;
        if (rank == Voucher::Author)
            return Misgiving::ByAuthor;
        if (rank == Voucher::Committer && !isObjection(entry))
            return Misgiving::ByCommitter;
        if (rank != Voucher::Lead && needsLead(entry))
            return Misgiving::NeedsLead;
        return std::nullopt;
    }

    void count(const Entry &entry)
    {
        m_counted.insert(entry.id, &entry);
        if (const auto *undone = std::get_if<act::Undone>(&entry.act)) {
            for (const EntryId &id : undone->entries)
                setUndone(id, true);
        }
        if (isAnyOf<act::Responded, act::Rebutted, act::DefenceJudged, act::ChallengeWaived, act::Undone>(entry)) {
            m_rounds.reset();
            m_arguments.append(entry);
        }
        if (const auto *ruled = std::get_if<act::Ruled>(&entry.act)) {
            for (const FindingRef &finding : ruled->findings) {
                m_byFinding[finding.id].append({&entry, finding.kin});
                if (!finding.kin.isNull())
                    m_byKin[finding.kin].append({&entry, finding.kin});
            }
        }
    }

private:
    /// A ruling, and the kin that it gave one of its findings.
    struct Mention {
        const Entry *entry = nullptr;
        ContentHash kin;
    };

    [[nodiscard]] Voucher rankOf(const Entry &entry) const
    {
        return m_vouchers.value(voucherOf(entry), Voucher::Stranger);
    }

    void setUndone(const EntryId &id, bool undone)
    {
        m_undone.insert(id, undone);
        const Entry *entry = m_counted.value(id);
        if (const auto *earlier = entry ? std::get_if<act::Undone>(&entry->act) : nullptr) {
            for (const EntryId &revived : earlier->entries)
                m_undone.insert(revived, !undone);
        }
    }

    [[nodiscard]] bool needsLead(const Entry &entry) const
    {
        if (const auto *undone = std::get_if<act::Undone>(&entry.act)) {
            return std::ranges::any_of(undone->entries, [&](const EntryId &id) {
                const Entry *target = m_counted.value(id);
                return target && voucherOf(*target) != voucherOf(entry) && !isAnyOf<act::CrossValidated>(*target);
            });
        }
        if (const auto *waived = std::get_if<act::ChallengeWaived>(&entry.act))
            return wasArguedOut(waived->finding.isNull() ? waived->challenge.hex : waived->finding.hex);
        if (const auto *ruled = std::get_if<act::Ruled>(&entry.act)) {
            const bool decides = ruled->decision.kind != RulingKind::Dispute;
            return std::ranges::any_of(ruled->findings, [&](const FindingRef &finding) {
                return voidsLeads(entry, finding)
                       || (decides && (overrules(entry, finding) || wasArguedOut(finding.id.hex)));
            });
        }
        return isAnyOf<act::Approved, act::GateAnswered>(entry);
    }

    /// Whether both rounds of challenge failed, which makes a dispute.
    [[nodiscard]] bool wasArguedOut(const QString &subject) const
    {
        if (!m_rounds)
            m_rounds = Exchanges(Record(m_arguments)).all();
        const QList<ExchangeRound> rounds = m_rounds->value(subject);
        return rounds.size() == maxChallengeRounds
               && std::ranges::any_of(
                   rounds.last(), [](const JudgedAnswer &answer) { return answer.outcome == ResponseOutcome::Failed; });
    }

    /// Of the rulings that it replaces, those on this finding that nothing had replaced before.
    [[nodiscard]] QList<const Entry *> displacedBy(const Entry &entry, const FindingRef &finding) const
    {
        QList<const Entry *> named;
        for (const Mention &mention : m_byFinding.value(finding.id) + m_byKin.value(finding.kin)) {
            const EntryId &id = mention.entry->id;
            if (replaces(entry, id) && !m_undone.value(id) && !named.contains(mention.entry))
                named.append(mention.entry);
        }
        QList<const Entry *> displaced = named;
        displaced.removeIf([&](const Entry *each) {
            return std::ranges::any_of(named, [&](const Entry *other) { return replaces(*other, each->id); });
        });
        return displaced;
    }

    [[nodiscard]] bool replaces(const Entry &ruling, const EntryId &earlier) const
    {
        const QList<EntryId> &ids = std::get<act::Ruled>(ruling.act).replaces;
        QSet<EntryId> &replaced = m_replaced[ruling.id];
        if (replaced.isEmpty())
            replaced = {ids.begin(), ids.end()};
        return replaced.contains(earlier);
    }

    /// Whether it replaces a lead's ruling under another kin, so that neither might reach the finding's heir.
    [[nodiscard]] bool voidsLeads(const Entry &entry, const FindingRef &finding) const
    {
        const QList<const Entry *> displaced = displacedBy(entry, finding);
        return std::ranges::any_of(m_byFinding.value(finding.id), [&](const Mention &mention) {
            return !mention.kin.isNull() && mention.kin != finding.kin && rankOf(*mention.entry) == Voucher::Lead
                   && displaced.contains(mention.entry);
        });
    }

    /// Whether it ends a dispute between rulings, or changes what a lead decided.
    [[nodiscard]] bool overrules(const Entry &entry, const FindingRef &finding) const
    {
        const auto decisionOf = [](const Entry *each) { return std::get<act::Ruled>(each->act).decision; };
        const QList<const Entry *> displaced = displacedBy(entry, finding);
        return std::ranges::any_of(displaced, [&](const Entry *earlier) {
            const Decision decision = decisionOf(earlier);
            return decision.kind == RulingKind::Dispute || !agree(decision, decisionOf(displaced.first()))
                   || (rankOf(*earlier) == Voucher::Lead && !agree(decision, decisionOf(&entry))
                       && decisionOf(&entry).kind != RulingKind::Fixed);
        });
    }

    const QHash<QString, Voucher> &m_vouchers;
    QHash<EntryId, const Entry *> m_counted;
    QHash<EntryId, bool> m_undone;
    QList<Entry> m_arguments;
    // One ruling may be about every finding, so none of these is worked out again for each.
    QHash<FindingId, QList<Mention>> m_byFinding;
    QHash<ContentHash, QList<Mention>> m_byKin;
    mutable QHash<EntryId, QSet<EntryId>> m_replaced;
    mutable std::optional<QHash<QString, QList<ExchangeRound>>> m_rounds; ///< points into m_arguments
};

} // namespace

bool isDeskDecision(const Entry &entry)
{
    return isAnyOf<act::Undone, act::Responded, act::DefenceJudged>(entry)
           || (isPersonsAct(entry) && !isAnyOf<act::Applied, act::PersonaNoted>(entry));
}

QHash<EntryId, Misgiving> misgivingsAbout(const QList<Entry> &offered, const QList<Entry> &ledger,
                                          const QHash<QString, Voucher> &vouchers)
{
    Scrutiny scrutiny(vouchers);
    QSet<EntryId> held;
    for (const Entry &entry : ledger) {
        scrutiny.count(entry);
        held.insert(entry.id);
    }
    QSet<EntryId> later;
    for (const Entry &entry : offered)
        later.insert(entry.id);
    QHash<EntryId, Misgiving> misgivings;
    for (const Entry &entry : offered) {
        later.remove(entry.id);
        if (held.contains(entry.id))
            continue;
        if (undoesAnyOf(entry, later))
            misgivings.insert(entry.id, Misgiving::Backdated);
        else if (const auto misgiving = scrutiny.misgivingAbout(entry))
            misgivings.insert(entry.id, *misgiving);
        else
            scrutiny.count(entry);
    }
    return misgivings;
}

bool isWantedByCi(const Entry &entry, const QString &review, const SnapshotId &snapshot,
                  const QStringList &reviewersHere)
{
    if (entry.review != review)
        return std::holds_alternative<act::Ruled>(entry.act) || std::holds_alternative<act::Undone>(entry.act);
    if (const auto *taken = std::get_if<act::ReportTaken>(&entry.act);
        taken && (taken->snapshot != snapshot || reviewersHere.contains(taken->report.reviewer)))
        return false;
    return isDeskDecision(entry);
}

} // namespace gavel
