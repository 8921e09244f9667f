// SPDX-License-Identifier: MIT
#include "workflow/intake/addedclaims.h"

#include "evidence/matching.h"
#include "rules/kinship.h"
#include "workflow/intake/claimchecking.h"
#include "workflow/intake/deliveries.h"

namespace gavel {

QList<Finding> admitClaims(const QList<Claim> &claims, const QString &reviewer, const Review &review,
                           EvidenceChecker &checker)
{
    const ReviewerState *author = review.reviewer(reviewer);
    if (claims.isEmpty() || !author)
        return {};
    QList<Finding> known;
    QSet<QString> labels;
    for (const FindingState &state : review.findings) {
        labels.insert(state.finding.claim.sourceId);
        if (state.finding.reviewer == reviewer && !state.finding.gone)
            known.append(state.finding);
    }
    Delivery delivery{.reviewer = reviewer, .parsed = {.claims = claims}};
    QList<Finding> checked = findingsFrom(delivery, author->report.hash, review);
    for (Finding &finding : checked)
        checkFinding(finding, review, checker);
    markTwins(checked);
    const QList<std::optional<qsizetype>> matches = matchKnown(checked, known);
    QList<Finding> fresh;
    for (qsizetype index = 0; index < checked.size(); ++index) {
        if (matches.at(index))
            continue;
        Finding &finding = fresh.emplace_back(checked.at(index));
        QString &label = finding.claim.sourceId;
        // An id that is in use would take the name from another finding or from a challenge.
        if (labels.contains(label) || label.startsWith(u"GAP", Qt::CaseInsensitive))
            label.clear();
        finding.id = {shortHashOfParts(
            {finding.raisedIn.hex, reviewer, finding.claim.title, QString::number(review.findings.size() + index)})};
    }
    return fresh;
}

} // namespace gavel
