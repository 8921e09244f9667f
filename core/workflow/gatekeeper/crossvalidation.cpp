// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/crossvalidation.h"

#include "evidence/clustering.h"
#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/reviewers.h"

namespace gavel {

Result<void> crossValidate(Context &context, const Job &job)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    const auto configured = record.latest<act::Configured>();
    const auto last = record.latestOnSnapshot<act::CrossValidated>();
    if (last.isAfter(record.cycles().last()) && last.isAfter(configured)
        && last.isAfter(record.latest<act::ReportTaken>()) && last.isAfter(record.latest<act::FindingAdded>()))
        return {};

    job.report(Tr::tr("Comparing the reports"));
    const Policy policy = configured ? configured->settings.policy : Policy();
    const QList<ReviewerState> reviewers = reviewersOf(record, policy);
    QList<Finding> findings = findingsOf(record, reviewers);
    findings.removeIf([](const Finding &finding) { return finding.gone; });
    QList<AnchoredClearance> clearances;
    for (const ReviewerState &reviewer : reviewers) {
        if (reviewer.presence != Presence::Absent)
            clearances += reviewer.report.clearances;
    }

    act::CrossValidated validated{.snapshot = record.snapshot()};
    for (const QList<qsizetype> &group : clusterFindings(findings)) {
        QList<FindingId> &ids = validated.bulk.clusters.emplace_back();
        for (const qsizetype index : group)
            ids.append(findings.at(index).id);
    }
    validated.bulk.challenges = raiseChallenges(findings, clearances, policy, isSameConcern);
    GAVEL_TRY(stopIfCancelled(job));
    return context.append(std::move(validated));
}

} // namespace gavel
