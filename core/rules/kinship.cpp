// SPDX-License-Identifier: MIT
#include "rules/kinship.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

QString pathOf(const Finding &finding)
{
    return finding.evidence.anchor ? finding.evidence.anchor->path : finding.claim.places.value(0).path;
}

int lineOf(const Finding *finding)
{
    return finding->evidence.anchor ? finding->evidence.anchor->line : finding->claim.places.value(0).line;
}

QStringList claimOf(const Finding &finding)
{
    return {finding.reviewer, finding.claim.ruleId, finding.claim.title.simplified().toLower(), pathOf(finding),
            finding.evidence.codeKey.hex};
}

bool isRaised(const RecordedFinding &recorded)
{
    return !recorded.dropped && !recorded.finding->gone;
}

} // namespace

ContentHash kinOf(const Finding &finding)
{
    return {hashOfParts(claimOf(finding) << finding.twin)};
}

ContentHash likenessOf(const Finding &finding)
{
    if (!finding.evidence.anchor || finding.evidence.codeKey.isNull())
        return {};
    return {hashOfParts(claimOf(finding))};
}

void markTwins(QList<Finding> &findings)
{
    // Few findings share even their rule and their code, and those are quicker to compare than whole claims.
    std::vector<std::pair<size_t, Finding *>> keyed;
    keyed.reserve(findings.size());
    for (Finding &finding : findings)
        keyed.emplace_back(qHashMulti(0, finding.claim.ruleId, finding.evidence.codeKey, pathOf(finding)), &finding);
    std::ranges::sort(keyed);
    QHash<QStringList, QList<Finding *>> alike;
    for (size_t index = 0; index < keyed.size(); ++index) {
        const auto [key, finding] = keyed[index];
        if ((index > 0 && keyed[index - 1].first == key) || (index + 1 < keyed.size() && keyed[index + 1].first == key))
            alike[claimOf(*finding)].append(finding);
    }
    for (QList<Finding *> &twins : alike) {
        std::ranges::stable_sort(twins, {}, lineOf);
        for (qsizetype index = 0; twins.size() > 1 && index < twins.size(); ++index)
            twins[index]->twin = u"%1/%2"_s.arg(index + 1).arg(twins.size());
    }
}

Heirs heirsOf(const Record &record, const QList<RecordedFinding> &findings)
{
    Heirs heirs;
    const auto rulings = record.all<act::Ruled>();
    for (const auto &ruled : rulings) {
        for (const FindingRef &finding : ruled->findings)
            heirs.orphans.insert(finding.id);
    }
    for (qsizetype index = 0; index < findings.size() && !heirs.orphans.isEmpty(); ++index) {
        if (isRaised(findings[index]))
            heirs.orphans.remove(findings[index].finding->id);
    }
    if (heirs.orphans.isEmpty())
        return heirs;

    QSet<ContentHash> codeKeys;
    for (const auto &ruled : rulings) {
        for (const FindingRef &finding : ruled->findings) {
            if (heirs.orphans.contains(finding.id))
                codeKeys.insert(finding.codeKey);
        }
    }
    QHash<ContentHash, QList<FindingId>> alike;
    for (const RecordedFinding &recorded : findings) {
        if (isRaised(recorded) && codeKeys.contains(recorded.finding->evidence.codeKey))
            alike[kinOf(*recorded.finding)].append(recorded.finding->id);
    }
    for (auto kin = alike.cbegin(); kin != alike.cend(); ++kin) {
        if (kin->size() == 1)
            heirs.byKin.insert(kin.key(), kin->first());
    }
    return heirs;
}

} // namespace gavel
