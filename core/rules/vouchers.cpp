// SPDX-License-Identifier: MIT
#include "rules/vouchers.h"

#include "rules/exchanges.h"
#include "rules/record.h"
#include "rules/undoing.h"

#include <QSet>

#include <algorithm>

namespace gavel {

namespace {

template <class... Acts>
bool isAnyOf(const Entry &entry)
{
    return (std::holds_alternative<Acts>(entry.act) || ...);
}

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

bool agree(const Decision &first, const Decision &second)
{
    return first.kind == second.kind && first.severity == second.severity;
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
        if (isAnyOf<act::Responded, act::Rebutted, act::DefenceJudged, act::ChallengeWaived, act::Undone>(entry))
            m_arguments.append(entry);
    }

private:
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
                return voidsLeads(*ruled, finding)
                       || (decides && (overrules(entry, finding) || wasArguedOut(finding.id.hex)));
            });
        }
        return isAnyOf<act::Approved, act::GateAnswered>(entry);
    }

    /// Whether both rounds of challenge failed, which makes a dispute.
    [[nodiscard]] bool wasArguedOut(const QString &subject) const
    {
        if (m_arguments.isEmpty())
            return false;
        const Record record(m_arguments);
        const QList<ExchangeRound> rounds = Exchanges(record).all().value(subject);
        return rounds.size() == maxChallengeRounds
               && std::ranges::any_of(
                   rounds.last(), [](const JudgedAnswer &answer) { return answer.outcome == ResponseOutcome::Failed; });
    }

    /// Of the rulings that it replaces, those on this finding that nothing had replaced before.
    [[nodiscard]] QList<const Entry *> displacedBy(const act::Ruled &ruled, const FindingRef &finding) const
    {
        const auto isSame = [&](const FindingRef &other) {
            return other.id == finding.id || (!other.kin.isNull() && other.kin == finding.kin);
        };
        QList<const Entry *> displaced;
        QList<EntryId> replacedBefore;
        for (const EntryId &id : ruled.replaces) {
            const Entry *entry = m_undone.value(id) ? nullptr : m_counted.value(id);
            const auto *earlier = entry ? std::get_if<act::Ruled>(&entry->act) : nullptr;
            if (earlier && std::ranges::any_of(earlier->findings, isSame)) {
                displaced.append(entry);
                replacedBefore += earlier->replaces;
            }
        }
        displaced.removeIf([&](const Entry *entry) { return replacedBefore.contains(entry->id); });
        return displaced;
    }

    /// Whether it replaces a lead's ruling under another kin, so that neither might reach the finding's heir.
    [[nodiscard]] bool voidsLeads(const act::Ruled &ruled, const FindingRef &finding) const
    {
        const auto differs = [&](const FindingRef &other) {
            return other.id == finding.id && !other.kin.isNull() && other.kin != finding.kin;
        };
        return std::ranges::any_of(displacedBy(ruled, finding), [&](const Entry *earlier) {
            return rankOf(*earlier) == Voucher::Lead
                   && std::ranges::any_of(std::get<act::Ruled>(earlier->act).findings, differs);
        });
    }

    /// Whether it ends a dispute between rulings, or changes what a lead decided.
    [[nodiscard]] bool overrules(const Entry &entry, const FindingRef &finding) const
    {
        const auto decisionOf = [](const Entry *each) { return std::get<act::Ruled>(each->act).decision; };
        const QList<const Entry *> displaced = displacedBy(std::get<act::Ruled>(entry.act), finding);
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

} // namespace gavel
