// SPDX-License-Identifier: MIT
#include "ui/mender/proposalview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/mender/checkviews.h"
#include "ui/mender/fixlist.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/intake/notices.h"
#include "workflow/mender/rounds.h"

#include <QBoxLayout>

namespace gavel {
namespace {

constexpr qsizetype mostListed = 8;
constexpr qsizetype mostStops = 30; ///< of findings that were left out; the list gives each its own

void addFindingLinks(QBoxLayout *view, Workbench &bench, const QString &heading, Tone tone,
                     const QList<FindingId> &findings)
{
    const qsizetype count = findings.size();
    QBoxLayout *links = column({}, 2);
    for (const FindingId &id : findings.mid(0, mostListed)) {
        auto *link = new Button(labelsOf(bench.review(), {id}), ButtonKind::Link,
                                [&bench, id] { emit bench.findingWanted(id); });
        append(links, {row({link, {new TitleLine(bench.review().finding(id)->finding.claim.title, Face::Small), 1}})});
    }
    if (count > mostListed)
        append(links, {note(Tr::tr("and %1 more").arg(count - mostListed))});
    append(view, {column({new Label(heading.arg(count), Face::Strong, count > 0 ? tone : Tone::Muted), links}, 2)});
}

void addNextCycle(QBoxLayout *view, Workbench &bench)
{
    const Review &review = bench.review();
    const RoundFindings findings = findingsAfterRound(review);
    append(view, {caption(Tr::tr("Cycle %1, on the patched code").arg(review.cycle))});
    addFindingLinks(view, bench, Tr::tr("%1 fixed"), Tone::Good, findings.fixed);
    addFindingLinks(view, bench, Tr::tr("%1 surviving"), Tone::Warning, findings.surviving);
    addFindingLinks(view, bench, Tr::tr("%1 new"), Tone::Bad, findings.fresh);
    if (const int waiting = awaitingConfirmation(review).size(); waiting > 0)
        append(view,
               {note(Tr::tr("No reviewer could look again at %n finding(s) whose code changed.", nullptr, waiting)),
                actionButton(bench.actions[u"finding.confirm-fixed"_s])});
    if (const QString notice = uncommittedPatchNotice(review); !notice.isEmpty())
        append(view, {note(notice)});
}

void addChecks(QBoxLayout *view, const Review &review, const Proposal &proposal)
{
    append(view, {caption(Tr::tr("Checks"))});
    for (const Trial &trial : proposal.trials)
        append(view, {trialView(trial, labelsOf(review, trial.findings))});
    for (const CheckResult &check : proposal.checks)
        append(view, {checkView(check)});
    if (proposal.checks.isEmpty())
        append(view, {paragraph(Tr::tr("No check has tested this patch."), Face::Body, Tone::Warning)});
}

void addScope(QBoxLayout *view, const Proposal &proposal)
{
    append(view, {caption(Tr::tr("Scope"))});
    if (!proposal.otherPaths.isEmpty())
        append(view,
               {paragraph(Tr::tr("It edits files that no finding is about: %1").arg(proposal.otherPaths.join(u", "_s)),
                          Face::Small, Tone::Person)});
    if (!proposal.testPaths.isEmpty())
        append(view,
               {paragraph(
                   Tr::tr("It changes tests: %1. Check that none got weaker.").arg(proposal.testPaths.join(u", "_s)),
                   Face::Small)});
    if (proposal.otherPaths.isEmpty() && proposal.testPaths.isEmpty())
        append(view, {note(Tr::tr("Only the findings' own files."))});
}

void addOrigin(QBoxLayout *view, const Review &review, const Proposal &proposal)
{
    append(view, {caption(Tr::tr("Where the fixes come from"))});
    if (!proposal.partOf.isNull())
        append(view,
               {note(Tr::tr("They are some of those in proposal %1, checked again.").arg(proposal.partOf.brief()))});
    if (!proposal.model.isEmpty())
        append(
            view,
            {note(
                Tr::tr("%1 drafted them (%2). The patch is what it left in the scratch copy. This is its own account:")
                    .arg(proposal.model,
                         proposal.partOf.isNull() ? label(proposal.usage) : Tr::tr("no further cost")))});
    QMap<QString, QList<FindingId>> accounts;
    bool hasToolsWord = false;
    for (const ProposedFix &fix : proposal.fixes) {
        hasToolsWord |= fix.included && fix.treeAfter.isNull();
        if (fix.included && !fix.treeAfter.isNull())
            accounts[fix.note].append(fix.finding);
    }
    for (const auto &[account, findings] : accounts.asKeyValueRange())
        append(view, {paragraph(Tr::tr("%1: %2").arg(labelsOf(review, findings), account), Face::Small)});
    if (hasToolsWord)
        append(view, {note(Tr::tr("A finding's own fix is the word of the tool that raised it. Tools do not mark the "
                                  "fixes that change behaviour, so read the patch."))});
}

QList<Stop> stopsOfLeftOut(const Proposal &proposal)
{
    QList<Stop> stops;
    for (const ProposedFix &fix : proposal.fixes) {
        if (stops.size() == mostStops)
            break;
        if (fix.stop && !fix.included && std::ranges::count(stops, fix.stop->reason, &Stop::reason) == 0)
            stops.append(*fix.stop);
    }
    return stops;
}

} // namespace

QBoxLayout *stopsView(const Review &review, const QList<Stop> &stops)
{
    if (stops.isEmpty())
        return nullptr;
    QBoxLayout *view = column({});
    for (const Stop &stop : stops) {
        const QString findings = labelsOf(review, stop.findings.mid(0, mostListed));
        append(
            view,
            {new Card(padded(column({paragraph(stop.reason, Face::Body, Tone::Person),
                                     stop.reason.contains(findings) ? nullptr : note(Tr::tr("About %1").arg(findings)),
                                     stop.evidence.isEmpty() ? nullptr : evidenceView(stop.evidence),
                                     paragraph(stop.decision, Face::Small)},
                                    3),
                             10, 8),
                      Tone::Person)});
    }
    return view;
}

QBoxLayout *proposalView(Workbench &bench, const ProposalState &state)
{
    const Review &review = bench.review();
    const Proposal &proposal = state.proposal;
    const Change &change = proposal.change;
    const bool isRound = proposal.kind == ProposalKind::Fixes;
    const QString size =
        Tr::tr("%n file(s), +%1 −%2", nullptr, change.files.size()).arg(change.added()).arg(change.removed());
    QBoxLayout *view =
        column({column({new Label(Tr::tr("Proposal %1").arg(proposal.hash.brief()), Face::Title),
                        flow({new Label(size, Face::Small, Tone::Muted), new PillLabel(pillFor(state.status))})},
                       2),
                state.note.isEmpty() ? nullptr : paragraph(state.note)});
    if (&state == undoableRound(review)) {
        if (isRound)
            addNextCycle(view, bench);
        append(view, {actionButton(bench.actions[u"review.undo-round"_s]),
                      state.branch.isEmpty() ? actionButton(bench.actions[u"review.commit-round"_s]) : nullptr});
    }
    if (!proposal.stops.isEmpty())
        append(view, {caption(Tr::tr("Stops")), stopsView(review, proposal.stops)});
    if (!isRound) {
        append(view,
               {note(Tr::tr("This is an entry for the decisions registry. It uses none of the Mender's rounds."))});
        return view;
    }
    if (const QList<Stop> leftOut = stopsOfLeftOut(proposal); !leftOut.isEmpty())
        append(view, {caption(Tr::tr("Left to you")), stopsView(review, leftOut),
                      note(Tr::tr("To answer, tick the finding, draft again, and put your decision in the note."))});
    addChecks(view, review, proposal);
    addScope(view, proposal);
    addOrigin(view, review, proposal);
    if (state.status == ProposalStatus::Pending)
        append(view,
               {caption(Tr::tr("After approval")),
                note(Tr::tr("The patch goes into your work tree, uncommitted, or onto a new branch if the reviewed "
                            "code is not checked out. A fresh review follows. You can undo the round."))});
    return view;
}

QString whereItStands(const ProposalState &state)
{
    switch (state.status) {
    case ProposalStatus::Pending: return Tr::tr("This is a draft in a scratch copy. None of your files has changed.");
    case ProposalStatus::Approved:
        return Tr::tr("This patch is approved but not applied. None of your files has changed.");
    case ProposalStatus::Applied:
        return state.branch.isEmpty() ? Tr::tr("This patch was applied to your work tree, and not committed.")
                                      : Tr::tr("This patch was applied on the new branch %1.").arg(state.branch);
    case ProposalStatus::Undone: return Tr::tr("This patch was applied, and then taken back.");
    case ProposalStatus::Rejected:
    case ProposalStatus::Superseded: break;
    }
    return Tr::tr("This patch was never applied.");
}

} // namespace gavel
