// SPDX-License-Identifier: MIT
#include "console.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "text.h"
#include "workflow/mender/mender.h"

#include <algorithm>

namespace gavel::cli {
namespace {

QString namesOf(const QList<FindingId> &findings, const Review &review)
{
    QStringList names;
    for (const FindingId &id : findings)
        names.append(review.finding(id) ? review.finding(id)->label : id.brief());
    return names.join(u", "_s);
}

QString titleOf(const FindingId &id, const Review &review)
{
    return review.finding(id) ? review.finding(id)->finding.claim.title : QString();
}

QStringList titled(const QString &heading, const QStringList &lines)
{
    return lines.isEmpty() ? lines : QStringList{heading} + lines + QStringList{QString()};
}

QStringList stopText(const Stop &stop, const Review &review)
{
    QStringList lines{Tr::tr("Stop: %1 %2").arg(stop.reason, stop.decision)};
    if (!stop.findings.isEmpty())
        lines.append(u"    "_s + Tr::tr("About %1").arg(namesOf(stop.findings, review)));
    if (stop.kind == StopKind::NoChecks)
        lines.append(u"    "_s + Tr::tr("To see the checks that Gavel has found: gavel checks"));
    return lines + indented(stop.evidence, 4);
}

QString verbFor(const ProposedFix &fix)
{
    if (fix.included)
        return fix.partial ? Tr::tr("Partly fixes") : Tr::tr("Fixes");
    return fix.stop ? Tr::tr("Stopped at") : Tr::tr("Leaves");
}

QStringList fixesText(const Proposal &proposal, const Review &review)
{
    QList<QStringList> rows;
    for (qsizetype index = 0; index < proposal.fixes.size(); ++index) {
        const ProposedFix &fix = proposal.fixes[index];
        const bool tellsTitle = fix.included || fix.stop;
        rows.append({verbFor(fix), namesOf({fix.finding}, review),
                     tellsTitle ? titleOf(fix.finding, review) : fix.note.simplified()});
        if (!fix.treeAfter.isNull() && proposal.fixes.value(index + 1).treeAfter != fix.treeAfter
            && !fix.note.isEmpty())
            rows.append({QString(), QString(), Tr::tr("The Mender: %1").arg(fix.note.simplified())});
    }
    return table(rows);
}

QStringList tiesText(const Proposal &proposal, const Review &review)
{
    QList<QStringList> rows;
    for (const HunkTie &tie : proposal.ties) {
        const Hunk &hunk = proposal.change.find(tie.path)->hunks[tie.hunk];
        QStringList row{u"%1:%2"_s.arg(tie.path, QString::number(hunk.newStart)),
                        u"+%1 −%2"_s.arg(hunk.newCount).arg(hunk.oldCount), namesOf(tie.findings, review)};
        if (proposal.testPaths.contains(tie.path))
            row.append(Tr::tr("edits a test"));
        else if (proposal.otherPaths.contains(tie.path))
            row.append(Tr::tr("not a file of the findings"));
        rows.append(row);
    }
    return table(rows);
}

QString trialOutcome(const Trial &trial)
{
    const CheckOutcome outcome = trial.result.outcome;
    if (outcome == CheckOutcome::NotRun)
        return label(outcome);
    if (trial.phase == TrialPhase::Red)
        return trial.asExpected ? Tr::tr("Fails, as it should") : Tr::tr("Shows no new failure, and should");
    return trial.asExpected && outcome == CheckOutcome::Fail ? Tr::tr("Only old failures are left") : label(outcome);
}

QStringList trialsText(const Proposal &proposal, const Review &review)
{
    QList<QStringList> rows;
    for (const Trial &trial : proposal.trials) {
        const bool isRed = std::ranges::any_of(proposal.trials, [&](const Trial &other) {
            return other.phase == TrialPhase::Red && other.findings == trial.findings;
        });
        rows.append({namesOf(trial.findings, review),
                     isRed || trial.phase != TrialPhase::Green ? label(trial.phase) : Tr::tr("With the fix"),
                     trialOutcome(trial), commandText(trial.result.argv)});
        if (trial.phase == TrialPhase::Refactor && !trial.asExpected)
            rows.last().append(trial.result.note);
    }
    return table(rows);
}

QString originText(const Proposal &proposal)
{
    const bool hasOwnFixes = std::ranges::any_of(
        proposal.fixes, [](const ProposedFix &fix) { return fix.included && fix.treeAfter.isNull(); });
    QStringList sentences;
    if (proposal.model.isEmpty() && hasOwnFixes)
        sentences << Tr::tr("These fixes are the reviewers' own word.");
    else if (!proposal.model.isEmpty())
        sentences << (proposal.usage.tokens() > 0
                          ? Tr::tr("Drafted by %1, for %2.").arg(proposal.model, label(proposal.usage))
                          : Tr::tr("Drafted by %1.").arg(proposal.model));
    if (!proposal.model.isEmpty() && hasOwnFixes)
        sentences << Tr::tr("The fixes with no note from the Mender are the analysers' own word.");
    return (sentences << Tr::tr("None of your files has changed.")).join(u' ');
}

QStringList decisionText(const ProposalState &state, const Review &review)
{
    const Proposal &proposal = state.proposal;
    const QString hash = proposal.hash.brief();
    if (state.status == ProposalStatus::Approved)
        return {Tr::tr("To apply it: gavel apply %1").arg(hash)};
    if (state.status == ProposalStatus::Rejected && !state.note.isEmpty())
        return {Tr::tr("Rejected because: %1").arg(state.note)};
    if (state.status != ProposalStatus::Pending)
        return {};
    QStringList lines;
    for (const Stop &stop : proposal.stops)
        lines += stopText(stop, review);
    for (const Stop &stop : stopsOfLeftFindings(proposal))
        lines << stopText(stop, review)
              << u"    "_s
                     + Tr::tr("To answer: gavel mend %1 --note DECISION").arg(namesOf(stop.findings.first(1), review));
    if (!lines.isEmpty())
        lines.append(QString());
    lines << originText(proposal)
          << Tr::tr("To apply it: gavel approve %1")
                 .arg(proposal.stops.isEmpty() ? hash : hash + u" --accept-risk REASON"_s);
    if (std::ranges::count(proposal.fixes, true, &ProposedFix::included) > 1)
        lines << Tr::tr("To take some of it: gavel approve %1 --only ID...").arg(hash);
    return lines << Tr::tr("To turn it down: gavel reject %1 --reason NOTE").arg(hash);
}

QString groupOf(Progress progress)
{
    if (progress == Progress::Resolved)
        return Tr::tr("Fixed");
    return progress == Progress::Unconfirmed ? label(progress) : Tr::tr("Surviving");
}

} // namespace

QStringList checksText(const QList<CheckResult> &checks)
{
    constexpr qsizetype shownLines = 15;
    QStringList lines;
    for (const CheckResult &check : checks) {
        QStringList facts{label(check.outcome), commandText(check.argv)};
        if (!check.blocking)
            facts.append(Tr::tr("not blocking"));
        if (check.outcome != CheckOutcome::NotRun && !check.sandboxed)
            facts.append(Tr::tr("ran without a sandbox"));
        if (check.unpatched && check.outcome != CheckOutcome::Pass)
            facts.append(Tr::tr("without the patch: %1").arg(label(*check.unpatched)));
        lines << u"  %1: %2"_s.arg(check.id, facts.join(u" · "_s)) << indented(check.note, 6);
        if (const QStringList output = indented(check.output, 6); check.outcome != CheckOutcome::Pass)
            lines += output.last(std::min(output.size(), shownLines));
    }
    return lines;
}

QStringList outcomesText(const ProposalState &state, const Review &review)
{
    QList<FixOutcome> outcomes = state.outcomes;
    std::ranges::stable_sort(outcomes, {}, &FixOutcome::progress);
    QList<QStringList> rows;
    for (const FixOutcome &outcome : std::as_const(outcomes)) {
        rows.append({groupOf(outcome.progress), namesOf({outcome.finding}, review), titleOf(outcome.finding, review)});
        rows.append({QString(), QString(), outcome.evidence.simplified()});
    }
    const bool isCurrent = !outcomes.isEmpty() && state.proposal.patchedTree == review.snapshot.headTree;
    for (const FindingState &finding : review.findings) {
        if (isCurrent && finding.isNew && finding.inPlay())
            rows.append({Tr::tr("New"), finding.label, finding.finding.claim.title});
    }
    return titled(Tr::tr("After round %1 of %2").arg(state.round).arg(maxMenderRounds), table(rows));
}

QStringList proposalText(const ProposalState &state, const Review &review)
{
    const Proposal &proposal = state.proposal;
    QStringList lines{Tr::tr("Proposal %1: %2").arg(proposal.hash.hex, label(state.status))};
    if (state.round > 0)
        lines << Tr::tr("Round %1 of %2").arg(state.round).arg(maxMenderRounds);
    if (!proposal.partOf.isNull())
        lines << Tr::tr("It holds some of the fixes of proposal %1, and takes its place.").arg(proposal.partOf.brief());
    return lines << fixesText(proposal, review) << QString() << splitLines(decodeText(proposal.patch).text) << QString()
                 << titled(Tr::tr("What each edit is for"), tiesText(proposal, review))
                 << titled(Tr::tr("Tests, step by step"), trialsText(proposal, review))
                 << titled(Tr::tr("Checks"), checksText(proposal.checks)) << outcomesText(state, review)
                 << decisionText(state, review);
}

} // namespace gavel::cli
