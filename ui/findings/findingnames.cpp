// SPDX-License-Identifier: MIT
#include "ui/findings/findingnames.h"

#include "model/labels.h"
#include "model/tr.h"

namespace gavel {

const FindingState &leadOf(const Review &review, const Cluster &cluster)
{
    return *review.finding(cluster.findings.constFirst());
}

QString raisedBy(const Review &review, const Cluster &cluster)
{
    return cluster.reviewerCount > 1 ? Tr::tr("%n reviewer(s)", nullptr, cluster.reviewerCount)
                                     : leadOf(review, cluster).finding.reviewer;
}

QString shortPlace(const Finding &finding)
{
    return placeText(finding).section(u'/', -1);
}

const QString &shortNameOf(const FindingState &state)
{
    const Claim &claim = state.finding.claim;
    return claim.sourceId.isEmpty() && !claim.ruleId.isEmpty() ? claim.ruleId : state.label;
}

} // namespace gavel
