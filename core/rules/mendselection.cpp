// SPDX-License-Identifier: MIT
#include "rules/mendselection.h"

#include "model/tr.h"

#include <QSet>

#include <algorithm>

namespace gavel {
namespace {

/// Worst first, so that of two fixes that overlap the more important one gets in.
QList<FindingId> worstFirst(QList<FindingId> findings, const Review &review)
{
    std::ranges::stable_sort(findings, std::greater{},
                             [&](const FindingId &id) { return review.finding(id)->severity; });
    return findings;
}

/// An analyser's own fix costs nothing, so it goes to a model only if a person has turned it down, or it has not
/// helped.
bool isLeftToItsAnalyser(const FindingState &state, const Review &review)
{
    const auto wasTried = [&](const ProposalState &earlier) {
        return (earlier.status == ProposalStatus::Rejected || earlier.status == ProposalStatus::Applied)
               && std::ranges::any_of(earlier.proposal.fixes, [&](const ProposedFix &fix) {
                      return fix.included && fix.finding == state.finding.id;
                  });
    };
    return state.fixable && state.finding.fromAnalyser && std::ranges::none_of(review.mender.proposals, wasTried);
}

} // namespace

QList<FindingId> standingFindings(const Review &review)
{
    QList<FindingId> findings;
    for (const FindingState &state : review.findings) {
        if (state.stands)
            findings.append(state.finding.id);
    }
    return worstFirst(findings, review);
}

Result<QList<FindingId>> chosenFindings(const Review &review, const QList<FindingId> &named)
{
    QList<FindingId> findings = named.isEmpty() ? standingFindings(review) : QList<FindingId>();
    for (const FindingId &id : named) {
        const FindingState *state = review.finding(id);
        if (!state || !state->stands) {
            return fail(Tr::tr("%1 does not stand, and the Mender takes only findings that do.")
                            .arg(state ? state->label : id.hex),
                        state && !state->inScope ? Tr::tr("Review with a wider scope to bring it in.")
                                                 : Tr::tr("Uphold it first."));
        }
        if (!findings.contains(id))
            findings.append(id);
    }
    if (findings.isEmpty())
        return fail(Tr::tr("No finding stands, so there is nothing to mend."));
    return worstFirst(findings, review);
}

bool suitsModel(const FindingState &state, const Review &review)
{
    return !state.awaitsConfirmation && !review.snapshot.partial;
}

QString obstacleToOwnFix(const FindingState &state)
{
    if (state.fixable)
        return {};
    if (state.awaitsConfirmation)
        return Tr::tr("Its code has changed already. Confirm that it is fixed, or have it reviewed again.");
    return state.finding.claim.fix ? Tr::tr("Its fix was written for code that is not as the report cites it.")
                                   : Tr::tr("It carries no fix that can be applied.");
}

QList<QList<FindingId>> stepsOf(const Review &review, const QList<FindingId> &findings)
{
    QStringList keys;
    QList<QList<FindingId>> steps;
    for (const FindingId &id : findings) {
        const FindingState &state = *review.finding(id);
        const Finding &finding = state.finding;
        const bool isLoneLint =
            finding.fromAnalyser && finding.evidence.anchor && review.cluster(state.cluster)->findings.size() == 1;
        const QString key =
            isLoneLint ? finding.claim.ruleId + u' ' + finding.evidence.anchor->path : state.cluster.hex;
        if (!keys.contains(key)) {
            keys.append(key);
            steps.emplace_back();
        }
        steps[keys.indexOf(key)].append(id);
    }
    return steps;
}

QList<FindingId> mendableAmong(const Review &review, QList<FindingId> findings, bool hasModel)
{
    findings.removeIf([&](const FindingId &id) {
        const FindingState &state = *review.finding(id);
        return !state.fixable && !(hasModel && suitsModel(state, review));
    });
    return findings;
}

Assignments assignmentsOf(const Review &review, const QList<FindingId> &chosen, bool hasModel)
{
    const auto goesToModel = [&](const FindingState &state) { return hasModel && suitsModel(state, review); };
    QSet<ClusterId> needModel;
    for (const FindingId &id : chosen) {
        if (const FindingState &state = *review.finding(id); goesToModel(state) && !isLeftToItsAnalyser(state, review))
            needModel.insert(state.cluster);
    }

    Assignments assignments;
    QList<FindingId> forModel;
    for (const FindingId &id : chosen) {
        const FindingState &state = *review.finding(id);
        (goesToModel(state) && needModel.contains(state.cluster) ? forModel : assignments.ownFixes).append(id);
    }
    assignments.steps = stepsOf(review, forModel);
    return assignments;
}

} // namespace gavel
