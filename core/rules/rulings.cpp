// SPDX-License-Identifier: MIT
#include "rules/rulings.h"

#include "model/tr.h"
#include "rules/kinship.h"

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

Status statusOf(RulingKind kind)
{
    switch (kind) {
    case RulingKind::Dismiss: return Status::Dismissed;
    case RulingKind::Defer: return Status::Deferred;
    case RulingKind::AcceptRisk: return Status::AcceptedRisk;
    case RulingKind::Dispute: return Status::Disputed;
    case RulingKind::Fixed: return Status::Fixed;
    case RulingKind::Uphold:
    case RulingKind::Regrade: break;
    }
    return Status::Upheld;
}

bool isStillAbout(const FindingRef &then, RulingKind kind, const Finding &now)
{
    return kind == RulingKind::Fixed ? then.raisedIn == now.raisedIn : then.codeKey == now.evidence.codeKey;
}

} // namespace

FindingRef referTo(const Finding &finding)
{
    return {finding.id, finding.evidence.codeKey, finding.raisedIn, likenessOf(finding), kinOf(finding)};
}

Dismissals::Dismissals(const QList<Entry> &entries)
{
    const Record record(entries);
    for (const auto &ruled : record.all<act::Ruled>()) {
        const Entry &entry = *ruled.entry;
        for (const FindingRef &finding : ruled->findings) {
            if (ruled->decision.kind == RulingKind::Dismiss && !finding.likeness.isNull()) {
                m_byLikeness.insert(finding.likeness, {entry.id, ruled->decision, entry.signature, true, entry.review});
                m_codeKeys.insert(finding.codeKey);
            } else {
                m_byLikeness.remove(finding.likeness);
            }
        }
    }
}

QHash<FindingId, Ruling> Dismissals::about(const PagedList<FindingState> &findings) const
{
    if (m_byLikeness.isEmpty())
        return {};
    QHash<ContentHash, QList<FindingId>> alike;
    for (const FindingState &state : findings) {
        if (!state.finding.gone && m_codeKeys.contains(state.finding.evidence.codeKey))
            alike[likenessOf(state.finding)].append(state.finding.id);
    }
    QHash<FindingId, Ruling> dismissals;
    for (auto group = alike.cbegin(); group != alike.cend(); ++group) {
        if (group->size() == 1 && m_byLikeness.contains(group.key()))
            dismissals.insert(group->first(), m_byLikeness.value(group.key()));
    }
    return dismissals;
}

RulingBook::RulingBook(const Record &record, QDate today, const Heirs &heirs) : m_today(today)
{
    for (const auto &ruled : record.all<act::Ruled>()) {
        for (FindingRef finding : ruled->findings) {
            // Going back to the very code on which it was raised, as a revert does, raises it again.
            if (std::ranges::any_of(record.cycles() | std::views::drop(1), [&](const auto &cycle) {
                    return cycle.isAfter(ruled) && cycle->snapshot.id == finding.raisedIn;
                }))
                finding.raisedIn = {};
            m_mentions[finding.id].append({ruled, finding});
            if (heirs.orphans.contains(finding.id) && heirs.byKin.contains(finding.kin))
                m_mentions[heirs.byKin.value(finding.kin)].append({ruled, finding});
        }
    }
}

/// Across ids, a ruling replaces only one of the same kin, since that is all that CI and a hub can see when they decide
/// whether it takes a lead.
bool RulingBook::isOverridden(const Mention &earlier, const Finding &heir, const QList<Mention> &mentions) const
{
    const FindingRef &named = earlier.finding;
    return std::ranges::any_of(mentions + m_mentions.value(named.id), [&](const Mention &later) {
        return later.ruled.isAfter(earlier.ruled) && (later.finding.id == named.id || later.finding.kin == named.kin)
               && later.ruled->replaces.contains(earlier.ruled.entry->id)
               && isStillAbout(later.finding, later.ruled->decision.kind, heir);
    });
}

QList<Ruling> RulingBook::rulingsOn(const Finding &finding) const
{
    const QList<Mention> mentions = m_mentions.value(finding.id);
    const bool hasKin =
        std::ranges::any_of(mentions, [&](const Mention &each) { return each.finding.id != finding.id; });
    QList<Ruling> rulings;
    QSet<EntryId> replaced;
    for (const Mention &mention : std::views::reverse(mentions)) {
        const Entry &entry = *mention.ruled.entry;
        const Decision &decision = mention.ruled->decision;
        const bool applies = isStillAbout(mention.finding, decision.kind, finding);
        const bool expired = decision.until.isValid() && decision.until < m_today;
        const bool isReplaced = replaced.contains(entry.id) && mention.finding.id == finding.id;
        rulings.prepend({entry.id, decision, entry.signature,
                         applies && !expired && !isReplaced && !(hasKin && isOverridden(mention, finding, mentions))});
        if (applies && mention.finding.id == finding.id)
            replaced.unite({mention.ruled->replaces.begin(), mention.ruled->replaces.end()});
    }
    return rulings;
}

std::optional<Severity> RulingBook::regradeOf(const Finding &finding) const
{
    std::optional<Severity> severity;
    for (const Mention &mention : m_mentions.value(finding.id)) {
        const Decision &decision = mention.ruled->decision;
        if (decision.kind == RulingKind::Regrade && isStillAbout(mention.finding, decision.kind, finding))
            severity = decision.severity;
    }
    return severity;
}

QList<Ruling> holdingRulings(const FindingState &finding)
{
    QList<Ruling> holding;
    std::ranges::copy_if(finding.rulings, std::back_inserter(holding), &Ruling::holds);
    return holding;
}

bool agree(const Decision &first, const Decision &second)
{
    return first.kind == second.kind && first.severity == second.severity;
}

std::optional<Status> statusByRuling(const FindingState &finding)
{
    const QList<Ruling> holding = holdingRulings(finding);
    if (holding.isEmpty())
        return std::nullopt;
    const Decision &latest = holding.last().decision;
    const bool agreed =
        std::ranges::all_of(holding, [&](const Ruling &ruling) { return agree(ruling.decision, latest); });
    return agreed ? statusOf(latest.kind) : Status::Disputed;
}

bool requiresReason(const FindingState &finding, RulingKind kind)
{
    const bool takesOutOfPlay =
        kind == RulingKind::Dismiss || kind == RulingKind::Defer || kind == RulingKind::AcceptRisk;
    return takesOutOfPlay && finding.rated && finding.severity >= Severity::Major;
}

Result<QString> requireReason(const QString &reason)
{
    if (reason.trimmed().isEmpty())
        return fail(Tr::tr("That needs a reason."), Tr::tr("Give one; it stays on the record."));
    return reason.trimmed();
}

Result<void> checkDecision(const Decision &decision, QDate today)
{
    if (decision.kind == RulingKind::Regrade && !decision.severity)
        return fail(Tr::tr("A regrade needs the new severity."), Tr::tr("Give critical, major, minor or info."));
    if (decision.kind != RulingKind::Regrade && decision.severity)
        return fail(Tr::tr("Only a regrade takes a severity."),
                    Tr::tr("Regrade the finding, or leave the severity out."));
    if (decision.until.isValid() && !takesEndDate(decision.kind))
        return fail(Tr::tr("Only deferring and accepting a risk take an end date."), Tr::tr("Leave the date out."));
    if (decision.until.isValid() && decision.until < today)
        return fail(Tr::tr("%1 is in the past.").arg(decision.until.toString(Qt::ISODate)),
                    Tr::tr("Give today or a later date."));
    return {};
}

act::Ruled makeRuling(const Review &review, const QList<FindingId> &findings, const Decision &decision)
{
    act::Ruled ruled{.decision = decision};
    QSet<EntryId> seen;
    for (const FindingId &id : findings) {
        const FindingState &state = *review.finding(id);
        ruled.findings.append(referTo(state.finding));
        for (const Ruling &earlier : state.rulings) {
            if (earlier.elsewhere.isEmpty())
                seen.insert(earlier.entry);
        }
    }
    ruled.replaces = seen.values();
    std::ranges::sort(ruled.replaces, std::less{});
    return ruled;
}

QList<EntryId> entriesBearingOn(const Review &review, const QList<Entry> &elsewhere)
{
    QSet<ContentHash> codeKeys;
    for (const Entry &entry : elsewhere) {
        if (const auto *ruled = std::get_if<act::Ruled>(&entry.act);
            ruled && ruled->decision.kind == RulingKind::Dismiss)
            std::ranges::transform(ruled->findings, std::inserter(codeKeys, codeKeys.end()), &FindingRef::codeKey);
    }
    QSet<ContentHash> likenesses;
    for (const FindingState &state : review.findings) {
        if (codeKeys.contains(state.finding.evidence.codeKey))
            likenesses.insert(referTo(state.finding).likeness);
    }
    likenesses.remove({});

    QSet<EntryId> bearing;
    const auto isAlike = [&](const FindingRef &finding) { return likenesses.contains(finding.likeness); };
    const auto bears = [&](const EntryId &id) { return bearing.contains(id); };
    for (const Entry &entry : elsewhere) {
        const auto *ruled = std::get_if<act::Ruled>(&entry.act);
        if (ruled ? std::ranges::any_of(ruled->findings, isAlike)
                  : std::ranges::any_of(std::get<act::Undone>(entry.act).entries, bears))
            bearing.insert(entry.id);
    }
    return bearing.values();
}

} // namespace gavel
