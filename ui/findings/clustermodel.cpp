// SPDX-License-Identifier: MIT
#include "ui/findings/clustermodel.h"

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

} // namespace gavel
