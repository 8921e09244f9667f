// SPDX-License-Identifier: MIT
#include "workflow/mender/selection.h"

#include "model/tr.h"
#include "rules/mending.h"
#include "rules/verdict.h"
#include "workflow/mender/approval.h"
#include "workflow/mender/mender.h"

namespace gavel {

QList<MendChoice> mendChoices(const Review &review)
{
    QList<MendChoice> choices;
    for (const FindingId &id : standingFindings(review)) {
        const FindingState &state = *review.finding(id);
        choices.append({id, state.fixable, suitsModel(state, review), obstacleToOwnFix(state), findingStop(state)});
    }
    return choices;
}

Result<Assignments> assignFindings(const Review &review, const MendRequest &request, bool hasModel)
{
    GAVEL_TRY(refuseAt(review.mender.stops));
    if (const QList<Reason> due = reservedForPerson(review); request.unattended && !due.isEmpty())
        return fail(Tr::tr("Nothing is mended unattended while the review needs a person. %1").arg(due.first().cause),
                    due.first().remedy);
    GAVEL_LET(const QList<FindingId> chosen, chosenFindings(review, request.findings));
    const Attendance attendance = request.unattended ? Attendance::Unattended : Attendance::Attended;
    GAVEL_TRY(refuseAt(findingStops(review, mendableAmong(review, chosen, hasModel), attendance)));
    return assignmentsOf(review, chosen, hasModel);
}

} // namespace gavel
