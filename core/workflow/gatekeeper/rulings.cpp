// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/rulings.h"

#include "model/tr.h"
#include "rules/rulings.h"
#include "rules/wording.h"
#include "workflow/context.h"

#include <QSet>

#include <algorithm>

namespace gavel {
namespace {

using Findings = QList<const FindingState *>;

template <class Test>
Findings findingsWhere(const Review &review, Test test)
{
    Findings found;
    for (const FindingState &state : review.findings) {
        if (test(state))
            found.append(&state);
    }
    return found;
}

/// Exact names come before prefixes, so that a reviewer's "12" is not taken for the start of an id.
Findings findingsCalled(const Review &review, const QString &name)
{
    if (const FindingState *exact = review.finding({name}))
        return {exact};
    Findings found = findingsWhere(review, [&](const FindingState &state) { return state.label == name; });
    if (found.isEmpty())
        found = findingsWhere(review, [&](const FindingState &state) {
            return state.finding.claim.sourceId.compare(name, Qt::CaseInsensitive) == 0;
        });
    if (found.isEmpty())
        found = findingsWhere(review, [&](const FindingState &state) {
            return state.finding.id.hex.startsWith(name, Qt::CaseInsensitive);
        });
    return name.isEmpty() ? Findings() : found;
}

tl::unexpected<Error> notOneFinding(const QString &name, const QStringList &fits)
{
    if (fits.isEmpty())
        return fail(Tr::tr("This review has no finding called \"%1\".").arg(name),
                    Tr::tr("Use an id that the review shows."));
    return fail(Tr::tr("\"%1\" fits more than one finding or cluster: %2.").arg(name, someOf(fits)),
                Tr::tr("Use one of those ids."));
}

QStringList idsOf(const Findings &findings)
{
    QStringList ids;
    for (const FindingState *state : findings)
        ids.append(state->finding.id.hex);
    return ids;
}

Result<QList<FindingId>> resolveFindingOrCluster(const Review &review, const QString &name)
{
    const Findings findings = findingsCalled(review, name);
    if (findings.size() == 1 && (findings.first()->label == name || findings.first()->finding.id.hex == name))
        return QList{findings.first()->finding.id};

    QStringList fits = idsOf(findings);
    for (const Cluster &cluster : review.clusters) {
        if (!name.isEmpty() && cluster.id.hex.startsWith(name, Qt::CaseInsensitive))
            fits.append(cluster.id.hex);
    }
    if (fits.size() != 1)
        return notOneFinding(name, fits);
    return findings.isEmpty() ? rulingTargets(review, {fits.first()}) : QList{findings.first()->finding.id};
}

Result<act::Ruled> checkedRuling(const Review &review, const QList<FindingId> &findings, Decision decision)
{
    if (findings.isEmpty())
        return fail(Tr::tr("No finding was chosen to rule on."));
    for (const FindingId &id : findings) {
        if (!review.finding(id))
            return notOneFinding(id.hex, {});
    }
    GAVEL_TRY(checkDecision(decision, today()));
    decision.reason = decision.reason.trimmed();
    return makeRuling(review, findings, decision);
}

Findings lackingReason(const Review &review, const QList<FindingId> &findings, const Decision &decision)
{
    Findings lacking;
    for (const FindingId &id : findings) {
        const FindingState *state = review.finding(id);
        if (state && requiresReason(*state, decision.kind) && decision.reason.trimmed().isEmpty())
            lacking.append(state);
    }
    return lacking;
}

} // namespace

Result<const FindingState *> resolveFinding(const Review &review, const QString &name)
{
    const Findings findings = findingsCalled(review, name);
    if (findings.size() != 1)
        return notOneFinding(name, idsOf(findings));
    return findings.first();
}

Result<QList<FindingId>> resolveFindings(const Review &review, const QStringList &names)
{
    QList<FindingId> all;
    QSet<FindingId> seen;
    for (const QString &name : names) {
        GAVEL_LET(const QList<FindingId> named, resolveFindingOrCluster(review, name));
        for (const FindingId &id : named) {
            if (!seen.contains(id))
                all.append(id);
            seen.insert(id);
        }
    }
    return all;
}

QList<FindingId> rulingTargets(const Review &review, const ClusterId &cluster)
{
    const Cluster *found = review.cluster(cluster);
    QList<FindingId> targets = found ? found->findings : QList<FindingId>();
    if (found && found->inPlay)
        targets.removeIf([&](const FindingId &id) { return !review.finding(id)->inPlay(); });
    return targets;
}

QList<FindingId> standingDuplicatesOf(const Review &review, const QList<FindingId> &findings)
{
    const QSet<FindingId> named(findings.begin(), findings.end());
    QSet<ClusterId> visited;
    QList<FindingId> duplicates;
    for (const FindingId &id : findings) {
        const ClusterId &cluster = review.finding(id)->cluster;
        if (visited.contains(cluster))
            continue;
        visited.insert(cluster);
        std::ranges::copy_if(
            review.cluster(cluster)->findings, std::back_inserter(duplicates),
            [&](const FindingId &other) { return !named.contains(other) && review.finding(other)->stands; });
    }
    return duplicates;
}

bool needsReason(const Review &review, const QList<FindingId> &findings, const Decision &decision)
{
    return !lackingReason(review, findings, decision).isEmpty();
}

Result<Review> rule(Workspace &workspace, const QList<FindingId> &findings, const Decision &decision)
{
    GAVEL_TRY(recordRuling(workspace, findings, decision));
    return workspace.review();
}

Result<EntryId> recordRuling(Workspace &workspace, const QList<FindingId> &findings, const Decision &decision)
{
    Context &context = workspace.context();
    GAVEL_TRY(context.reviewAsTo(findings)); // the costly part, before other writers have to wait
    GAVEL_TRY(context.transact([&]() -> Result<void> {
        GAVEL_LET(const Review review, context.reviewAsTo(findings));
        GAVEL_LET(act::Ruled ruled, checkedRuling(review, findings, decision));
        if (const Findings lacking = lackingReason(review, findings, decision); !lacking.isEmpty())
            return fail(
                Tr::tr("Taking a critical or major finding out of play needs a reason: %1.").arg(someOf(lacking)),
                Tr::tr("Give one; it stays on the record."));
        for (const FindingId &id : findings) {
            if (const FindingState &state = *review.finding(id); state.finding.gone)
                return fail(Tr::tr("%1 is no longer raised by its reviewer, so a ruling would change nothing.")
                                .arg(state.label));
        }
        return context.append(std::move(ruled));
    }));
    return context.lastAppended();
}

Result<Review> previewRuling(Workspace &workspace, const QList<FindingId> &findings, const Decision &decision)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(act::Ruled ruled, checkedRuling(review, findings, decision));
    return workspace.context().reviewAfter(std::move(ruled));
}

} // namespace gavel
