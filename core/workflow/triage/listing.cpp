// SPDX-License-Identifier: MIT
#include "workflow/triage/listing.h"

#include "formats/export/findingcards.h"
#include "formats/export/writers.h"
#include "rules/filtersyntax.h"
#include "rules/listindex.h"
#include "rules/listorder.h"
#include "rules/rulings.h"
#include "rules/standing.h"
#include "workflow/gatekeeper/rulings.h"

#include <algorithm>

namespace gavel {
namespace {

/// Most clusters are one finding, and a selection of them all must not wait for a look-up of each.
bool isAlone(const Listed &listed)
{
    return listed.cluster->findings.size() == 1;
}

} // namespace

Result<FindingList> listFindings(const Review &review, const ListRequest &request)
{
    return listClusters(std::make_shared<const ListIndex>(review), request);
}

Result<FindingList> listAgain(const FindingList &earlier, const ListRequest &request)
{
    return listClusters(earlier.index, request);
}

Result<FindingList> listSteadily(const FindingList &earlier, const Review &review)
{
    const bool sameCode = earlier.review.snapshot.id == review.snapshot.id;
    return listClusters(std::make_shared<const ListIndex>(review, earlier.index.get()), earlier.request,
                        sameCode ? &earlier : nullptr);
}

FilterCompletion completeFilter(const FindingList &list, const QString &typed)
{
    return completionsOf(typed, *list.index);
}

QList<int> rowsOf(const FindingList &list, const QSet<ClusterId> &clusters)
{
    QList<int> rows;
    for (const ClusterId &id : clusters) {
        if (const int row = list.rowOf(id); row >= 0)
            rows.append(row);
    }
    std::ranges::sort(rows);
    return rows;
}

QList<FindingId> rulingTargets(const FindingList &list, const QSet<ClusterId> &clusters)
{
    QList<FindingId> targets;
    for (const int row : rowsOf(list, clusters)) {
        const Listed &listed = list.rows.at(row);
        targets += isAlone(listed) ? listed.cluster->findings : rulingTargets(list.review, listed.cluster->id);
    }
    return targets;
}

bool needsReason(const FindingList &list, const QSet<ClusterId> &clusters, RulingKind kind)
{
    return std::ranges::any_of(rowsOf(list, clusters), [&](int row) {
        const Listed &listed = list.rows.at(row);
        return isAlone(listed)
                   ? requiresReason(*listed.lead, kind)
                   : needsReason(list.review, rulingTargets(list.review, listed.cluster->id), {.kind = kind});
    });
}

bool canEnd(RulingKind kind)
{
    const QDate today = QDate::currentDate();
    return checkDecision({.kind = kind, .until = today}, today).has_value();
}

FindingState afterRuling(FindingState state, const Decision &decision)
{
    return ruledAs(std::move(state), decision);
}

QString findingsAsMarkdown(const Review &review, const QList<FindingId> &findings)
{
    return doc::toMarkdown(doc::findingCards(review, findings));
}

} // namespace gavel
