// SPDX-License-Identifier: MIT
#include "rules/verdict.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/committee.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/personas.h"
#include "rules/readiness.h"
#include "rules/reviewers.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

QStringList blockingChecks(const Review &review, CheckOutcome outcome)
{
    QStringList ids;
    for (const CheckResult &check : review.checks) {
        if (check.blocking && check.outcome == outcome)
            ids.append(check.id);
    }
    return ids;
}

QList<const Cluster *> standingAt(const Review &review, Severity severity)
{
    QList<const Cluster *> standing;
    for (const Cluster &cluster : review.clusters) {
        if (cluster.stands && cluster.severity == severity)
            standing.append(&cluster);
    }
    return standing;
}

QString someSpeakersOf(const QList<const Cluster *> &clusters, const Review &review)
{
    return someOf(clusters.size(),
                  [&](qsizetype index) { return review.finding(clusters.at(index)->findings.first())->label; });
}

QString panelSays(const PanelState &panel)
{
    return Tr::tr("The result of %1 is %2. %3").arg(panel.options.name(), resultText(panel), panel.reason);
}

QList<Reason> faults(const Review &review)
{
    QList<Reason> reasons;
    if (const QStringList failed = blockingChecks(review, CheckOutcome::Fail); !failed.isEmpty()) {
        reasons.append({Rule::CheckFailed,
                        Tr::tr("%n blocking check(s) failed: %1.", nullptr, failed.size()).arg(someOf(failed)),
                        Tr::tr("Correct the code and review it again.")});
    }
    const QString remedy = Tr::tr("A fix or a ruling takes a finding out of play.");
    if (const auto criticals = standingAt(review, Severity::Critical); !criticals.isEmpty())
        reasons.append({Rule::CriticalStands,
                        Tr::tr("%n critical finding(s) standing: %1.", nullptr, criticals.size())
                            .arg(someSpeakersOf(criticals, review)),
                        remedy});
    if (const auto majors = standingAt(review, Severity::Major);
        !majors.isEmpty() && majors.size() >= review.settings.policy.majorCountBlocks)
        reasons.append(
            {Rule::MajorsStand,
             Tr::tr("%n major finding(s) standing: %1.", nullptr, majors.size()).arg(someSpeakersOf(majors, review)),
             remedy});
    for (const PanelState &panel : review.panels) {
        if (panel.tier == Tier::Medium || panel.tier == Tier::Low)
            reasons.append({Rule::CommitteeObjects, panelSays(panel),
                            Tr::tr("A vote counts only while one of its findings stands.")});
        if (panel.outcome == PersonaOutcome::NeedsRevision)
            reasons.append(
                {Rule::PersonaObjects, panelSays(panel), Tr::tr("Revise the document and have it read again.")});
    }
    return reasons;
}

QList<Reason> unknowns(const Review &review)
{
    QList<Reason> reasons;
    if (review.readiness.state == ReadinessState::NotReady)
        reasons.append(
            {Rule::NotReady, Tr::tr("The reports are not ready."), Tr::tr("Settle what is listed against them.")});
    const bool reviewed = std::ranges::any_of(review.reviewers, [](const ReviewerState &reviewer) {
        return isPresent(reviewer) && !reviewer.report.byPerson && reviewer.report.state <= ReportState::Partial;
    });
    if (!reviewed)
        reasons.append({Rule::NoReviewer, Tr::tr("No reviewer has looked at this snapshot."),
                        Tr::tr("Add a report, run an analyser or a panel, or say that you have read it.")});
    if (const QStringList missing = blockingChecks(review, CheckOutcome::NotRun); !missing.isEmpty()) {
        reasons.append({Rule::CheckMissing,
                        Tr::tr("%n blocking check(s) without a result for this snapshot: %1.", nullptr, missing.size())
                            .arg(someOf(missing)),
                        Tr::tr("Each check says what kept it from running.")});
    }
    return reasons;
}

Risk riskOf(VerdictState state, const Review &review)
{
    const bool checkFailed = std::ranges::count(review.checks, CheckOutcome::Fail, &CheckResult::outcome) > 0;
    if (state == VerdictState::NeedsHuman || checkFailed || review.standingClusters(Severity::Critical) > 0)
        return Risk::High;
    return review.standingClusters(Severity::Major) + review.standingClusters(Severity::Minor) > 0 ? Risk::Medium
                                                                                                   : Risk::Low;
}

} // namespace

QList<Reason> signOffReasons(const Review &review)
{
    const Policy &policy = review.settings.policy;
    const Globs alwaysHuman(policy.alwaysHuman);
    QStringList reserved;
    QStringList policyFiles;
    for (const ChangedFile &file : review.change.files) {
        if (alwaysHuman.match(file.path) || (!file.oldPath.isEmpty() && alwaysHuman.match(file.oldPath)))
            reserved.append(file.path);
        if (steersReviews(file.path) || steersReviews(file.oldPath))
            policyFiles.append(steersReviews(file.path) ? file.path : file.oldPath);
    }

    const QString remedy = Tr::tr("A person must sign off on this snapshot.");
    QList<Reason> reasons;
    if (!reserved.isEmpty())
        reasons.append(
            {Rule::AlwaysHuman, Tr::tr("The policy's always-human list covers %1.").arg(someOf(reserved)), remedy});
    // A whole codebase shows every file as added, and that is no change to the policy.
    if (!policyFiles.isEmpty() && review.settings.change.kind != ChangeKind::Codebase)
        reasons.append(
            {Rule::PolicyChanged, Tr::tr("The change edits the review policy, %1.").arg(someOf(policyFiles)), remedy});
    if (const int lines = review.change.added() + review.change.removed(); lines > policy.maxReviewableLines) {
        reasons.append({Rule::TooLarge,
                        Tr::tr("%1 lines changed, and max-reviewable-lines is %2.")
                            .arg(QString::number(lines), QString::number(policy.maxReviewableLines)),
                        remedy});
    }
    return reasons;
}

QList<Reason> reservedForPerson(const Review &review)
{
    QList<Reason> reasons = review.signedOff ? QList<Reason>() : signOffReasons(review);
    if (const auto disputes = openDisputesReason(review))
        reasons.append(*disputes);
    if (const auto veto = vetoReason(review))
        reasons.append(*veto);
    for (const PanelState *panel : blockedPanels(review))
        reasons.append({Rule::PersonaBlocked, panelSays(*panel),
                        Tr::tr("Force-pass it with a reason, abort, or rule on its high findings.")});
    return reasons;
}

Verdict verdictOf(const Review &review)
{
    const std::array groups{std::pair(VerdictState::NeedsHuman, reservedForPerson(review)),
                            std::pair(VerdictState::RequestChanges, faults(review)),
                            std::pair(VerdictState::NeedsHuman, unknowns(review))};
    Verdict verdict{.state = VerdictState::Approve};
    for (const auto &[state, reasons] : groups) {
        if (verdict.reasons.isEmpty() && !reasons.isEmpty())
            verdict.state = state;
        verdict.reasons += reasons;
    }
    if (verdict.reasons.isEmpty())
        verdict.reasons.append(
            {Rule::AllClear, Tr::tr("The reports are ready, and no finding or check blocks the change.")});
    verdict.risk = riskOf(verdict.state, review);
    return verdict;
}

qsizetype timesFired(const Verdict &verdict, Rule rule)
{
    return std::ranges::count(verdict.reasons, rule, &Reason::rule);
}

} // namespace gavel
