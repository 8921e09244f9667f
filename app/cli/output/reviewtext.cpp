// SPDX-License-Identifier: MIT
#include "../invocation.h"
#include "console.h"
#include "gatetext.h"
#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/midsentence.h"
#include "model/tr.h"
#include "paneltext.h"
#include "text.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/hub/duties.h"
#include "workflow/intake/notices.h"
#include "workflow/localising.h"
#include "workflow/loop/suppressions.h"

#include <QMap>

namespace gavel::cli {
namespace {

QString headline(const Review &review)
{
    const Snapshot &snapshot = review.snapshot;
    QStringList parts{snapshot.targetName.isEmpty() || snapshot.targetName == u"HEAD"
                          ? review.name
                          : Tr::tr("%1 into %2").arg(review.name, snapshot.targetName),
                      Tr::tr("cycle %1").arg(review.cycle),
                      snapshot.uncommitted && snapshot.ownWork && !snapshot.headCommit.isNull()
                          ? Tr::tr("%1 with uncommitted changes").arg(snapshot.headCommit.brief())
                          : snapshot.brief(),
                      Tr::tr("%n file(s), +%1 -%2", nullptr, review.change.files.size())
                          .arg(review.change.added())
                          .arg(review.change.removed())};
    if (review.settings.shadow)
        parts.append(Tr::tr("shadow mode"));
    if (review.closed)
        parts.append(Tr::tr("closed"));
    return parts.join(u" · "_s);
}

QString standingOf(const ReviewerState &reviewer)
{
    if (reviewer.exclusion)
        return Tr::tr("Excluded: %1").arg(*reviewer.exclusion);
    if (reviewer.report.state == ReportState::NotRun || reviewer.report.byPerson)
        return {};
    if (reviewer.presence == Presence::Absent)
        return Tr::tr("Has not seen this snapshot");
    if (reviewer.presence == Presence::Inherited)
        return Tr::tr("Carried from an earlier cycle");
    const bool isExamined = !reviewer.examiner.isEmpty() && reviewer.examinationProblem.isEmpty();
    return isExamined ? Tr::tr("%1, examined by %2").arg(label(reviewer.status), reviewer.examiner)
                      : label(reviewer.status);
}

QStringList reportsText(const Review &review)
{
    constexpr qsizetype shownProblems = 5;
    QList<QStringList> rows;
    for (const ReviewerState &reviewer : review.reviewers) {
        const Report &report = reviewer.report;
        rows.append({report.reviewer, label(report.state), Tr::tr("%n finding(s)", nullptr, report.findingCount),
                     standingOf(reviewer)});
    }
    const QStringList aligned = table(rows);
    QStringList lines;
    for (qsizetype index = 0; index < aligned.size(); ++index) {
        const QStringList &problems = review.reviewers[index].report.problems;
        lines << aligned[index] << indented(problems.mid(0, shownProblems).join(u'\n'), 6);
        if (const ReviewerState &reviewer = review.reviewers[index]; !reviewer.folderChoices.isEmpty()) {
            lines << indented(
                Tr::tr("Its paths fit several files. Say which folder they start from (%1): gavel add --root %2")
                    .arg(reviewer.folderChoices.join(u", "_s), commandText({reviewer.report.reviewer + u"=DIR"_s})),
                6);
        }
        if (const QString &problem = review.reviewers[index].examinationProblem; !problem.isEmpty())
            lines << indented(Tr::tr("Not fully examined: %1").arg(problem), 6);
        if (problems.size() > shownProblems)
            lines << indented(
                Tr::tr("… and %n more, which --format json lists.", nullptr, problems.size() - shownProblems), 6);
    }
    return lines;
}

QStringList findingsText(const Review &review, bool everything)
{
    QList<QStringList> rows;
    QMap<QString, int> hidden;
    for (const Cluster &cluster : review.clusters) {
        for (const FindingId &id : cluster.findings) {
            const FindingState &state = *review.finding(id);
            if (everything || state.inPlay())
                rows.append(findingRow(state, id == cluster.findings.first()));
            else
                ++hidden[state.inScope ? midSentence(state.status) : Tr::tr("out of scope")];
        }
    }
    QStringList lines = rows.isEmpty() ? indented(Tr::tr("None in play."), 2) : table(rows);
    QStringList counts;
    for (auto item = hidden.cbegin(); item != hidden.cend(); ++item)
        counts.append(u"%1 %2"_s.arg(QString::number(item.value()), item.key()));
    if (!counts.isEmpty())
        lines << indented(Tr::tr("Not listed: %1. See gavel show --all.").arg(counts.join(u", "_s)), 2);
    return lines;
}

QString commandFor(const Review &review)
{
    switch (review.next.step) {
    case Step::RunCommands: return u"gavel run --trust"_s;
    case Step::DecidePersona:
        return Tr::tr("%1, or %2").arg(u"gavel panel --force-pass --reason TEXT"_s, u"gavel panel --abort"_s);
    case Step::RunPanels: return u"gavel panel"_s;
    case Step::AddReports: return Tr::tr("%1, or %2").arg(u"gavel add FILE, gavel panel KIND"_s, u"gavel read"_s);
    case Step::RuleOnDisputes:
    case Step::DecideChallenges: return u"gavel disputes"_s;
    case Step::ResolveReports:
        return Tr::tr("%1, or %2").arg(u"gavel add FILE"_s, u"gavel waive REVIEWER --reason TEXT"_s);
    case Step::DelegateChallenges: return Tr::tr("%1, then %2").arg(u"gavel challenges"_s, u"gavel respond FILE"_s);
    case Step::ReviewProposal: return u"gavel proposal"_s;
    case Step::DraftFixes: return u"gavel mend"_s;
    case Step::TriageFindings: return Tr::tr("%1, then fix it or %2").arg(u"gavel show ID"_s, u"gavel rule"_s);
    case Step::ExplainGaps: return Tr::tr("%1, then %2").arg(u"gavel matrix"_s, u"gavel waive GLOB --reason TEXT"_s);
    case Step::SignOff: return u"gavel sign-off"_s;
    case Step::FixChecks: return u"gavel run"_s;
    case Step::AnswerChallenges: return u"gavel validate"_s;
    case Step::VerifyFindings: return u"gavel verify"_s;
    case Step::HandBack: return u"gavel hand-back"_s;
    case Step::TakeOver: return u"gavel take-over --reason TEXT"_s;
    case Step::AnswerGate: return u"gavel gate-answer proceed|revise --reason TEXT"_s;
    case Step::ConfirmFixed:
    case Step::None: break;
    }
    QStringList command{u"gavel"_s, u"rule"_s, u"fixed"_s};
    QList<FindingId> awaiting;
    for (const FindingState &state : review.findings) {
        if (state.awaitsConfirmation)
            awaiting.append(state.finding.id);
    }
    for (const FindingId &id : awaiting + standingDuplicatesOf(review, awaiting))
        command.append(review.finding(id)->label);
    return commandText(command);
}

} // namespace

QStringList findingRow(const FindingState &state, bool speaksForCluster)
{
    const Finding &finding = state.finding;
    QStringList marks{label(finding.evidence.state)};
    if (state.status != Status::Open)
        marks.append(label(state.status));
    if (!state.inScope)
        marks.append(Tr::tr("Out of scope"));
    if (state.isNew)
        marks.append(Tr::tr("New"));
    if (state.reopened)
        marks.append(Tr::tr("Reopened"));
    if (state.rereading && state.stands)
        marks.append(Tr::tr("Verifier: %1").arg(midSentence(state.rereading->sighting)));
    if (state.fixable)
        marks.append(Tr::tr("Has fix"));
    const QString source =
        finding.claim.ruleId.isEmpty() ? finding.reviewer : finding.reviewer + u' ' + finding.claim.ruleId;
    return {speaksForCluster ? state.label : u"+ "_s + state.label, severityText(state), placeText(finding),
            marks.join(u", "_s), u"%1 (%2)"_s.arg(finding.claim.title, source)};
}

QStringList answersText(const Review &inEnglish, const Invocation &call)
{
    const Review review = localised(inEnglish);
    QStringList lines{Tr::tr("Readiness: %1").arg(label(review.readiness.state))};
    for (const Reason &reason : review.readiness.reasons)
        lines.append(u"  - "_s + reason.text());
    lines.append(Tr::tr("Verdict: %1 (%2)").arg(label(review.verdict.state), label(review.verdict.risk)));
    for (const Reason &reason : review.verdict.reasons)
        lines.append(u"  - "_s + reason.text());
    if (!review.gate.verdicts.isEmpty())
        lines.append(Tr::tr("Gate: %1").arg(gateAnswerText(review.gate)));
    if (const QString notice = uncommittedPatchNotice(review); !notice.isEmpty())
        lines.append(notice);
    if (review.closed)
        lines.append(Tr::tr("This review is closed. Reviewing it again reopens it."));
    if (waitsForLead(call.repository, review))
        lines.append(Tr::tr("Waits for a lead: %1").arg(label(review.next)));
    else if (review.next.step != Step::None)
        lines.append(Tr::tr("Next: %1 (%2)").arg(label(review.next), commandFor(review)));
    return lines;
}

QStringList reviewText(const Review &inEnglish, const Invocation &call, bool everything)
{
    const Review review = localised(inEnglish);
    QStringList lines{headline(review), {}};
    if (!review.reviewers.isEmpty())
        lines << Tr::tr("Reports (coverage %1%)").arg(review.matrix.coveragePercent()) << reportsText(review)
              << QString();
    for (const PanelState &panel : review.panels)
        lines << panelText(panel) << QString();
    if (!review.checks.isEmpty())
        lines << Tr::tr("Checks") << checksText(review.checks) << QString();
    if (!review.findings.isEmpty())
        lines << (review.cycle > 1 ? Tr::tr("Findings (%1)").arg(label(review.tally)) : Tr::tr("Findings"))
              << findingsText(review, everything) << QString();
    lines << cycleReport(review) << QString();
    if (const QStringList notes = cycleNotes(review) + expiryNotices(review.settings.policy); !notes.isEmpty())
        lines << notes << QString();
    return lines + answersText(inEnglish, call);
}

} // namespace gavel::cli
