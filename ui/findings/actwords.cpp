// SPDX-License-Identifier: MIT
#include "ui/findings/actwords.h"

#include "model/english.h"
#include "model/ledger.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/theme/titles.h"

#include <algorithm>

namespace gavel {
namespace {

/// Empty unless the findings are one cluster's.
QString sharedTitle(const Review &review, const QList<FindingId> &findings)
{
    const FindingState *first = review.finding(findings.constFirst());
    const Cluster *cluster = first ? review.cluster(first->cluster) : nullptr;
    const auto belongs = [&](const FindingId &id) {
        const FindingState *state = review.finding(id);
        return state && state->cluster == first->cluster;
    };
    if (!cluster || !std::ranges::all_of(findings, belongs))
        return {};
    return plainTitle((findings.size() == 1 ? *first : leadOf(review, *cluster)).finding.claim.title);
}

} // namespace

QString titledSummary(const Review &review, const HistoryItem &item)
{
    QString summary = localised(item.summary);
    if (item.findings.isEmpty())
        return summary;
    const QString title = sharedTitle(review, item.findings);
    const qsizetype hashes = summary.indexOf(item.findings.constFirst().brief());
    if (hashes < 0 || !item.is<act::Ruled>())
        return dotted({summary, title});
    if (!title.isEmpty())
        return summary.left(hashes) + title;
    const int count = static_cast<int>(item.findings.size());
    return count == 1 ? summary : summary.left(hashes) + Tr::tr("%n finding(s)", nullptr, count);
}

QString briefSummary(const Review &review, const HistoryItem &item)
{
    constexpr qsizetype longest = 60;
    const QString summary = titledSummary(review, item);
    const qsizetype room = std::max(longest, localised(item.summary).size());
    return summary.size() > room ? summary.left(room - 1) + u'…' : summary;
}

} // namespace gavel
