// SPDX-License-Identifier: MIT
#include "ui/mender/proposalview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/mender/checkviews.h"
#include "ui/session/actdialog.h"
#include "ui/session/workbench.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/intake/notices.h"
#include "workflow/mender/mender.h"

#include <QAction>
#include <QCheckBox>

namespace gavel {
namespace {

void addNextCycle(QBoxLayout *view, Workbench &bench)
{
    const Review &review = bench.review();
    append(view, {caption(Tr::tr("Cycle %1, on the patched code").arg(review.cycle)), paragraph(label(review.tally))});
    if (const QString notice = uncommittedPatchNotice(review); !notice.isEmpty())
        append(view, {note(notice)});
    if (const int waiting = awaitingConfirmation(review).size(); waiting > 0) {
        append(view,
               {note(Tr::tr("No reviewer could look again at %n finding(s) whose code changed.", nullptr, waiting)),
                actionButton(bench.actions[u"finding.confirm-fixed"_s])});
    }
}

} // namespace

QBoxLayout *stopsView(const QList<Stop> &stops)
{
    if (stops.isEmpty())
        return nullptr;
    QBoxLayout *view = column({caption(Tr::tr("Stops"))});
    for (const Stop &stop : stops)
        append(view, {column({paragraph(stop.reason, Face::Body, Tone::Person), note(stop.decision)}, 2)});
    return view;
}

QBoxLayout *proposalView(Workbench &bench, const ProposalState &state)
{
    const Proposal &proposal = state.proposal;
    const Change &change = proposal.change;
    QBoxLayout *view = column(
        {column({row({{new Label(Tr::tr("Proposal %1").arg(proposal.hash.brief()), Face::Title), 1},
                      new PillLabel(pillFor(state.status))}),
                 note(Tr::tr("%n file(s), +%1 −%2", nullptr, change.files.size())
                          .arg(change.added())
                          .arg(change.removed()))},
                2),
         state.note.isEmpty() ? nullptr : paragraph(state.note), stopsView(proposal.stops), caption(Tr::tr("Checks"))});
    for (const CheckResult &check : proposal.checks)
        append(view, {checkView(check)});
    if (proposal.checks.isEmpty())
        append(view, {paragraph(Tr::tr("No check has tested this patch."), Face::Body, Tone::Warning)});
    append(view,
           {caption(Tr::tr("Where the fixes come from")),
            note(Tr::tr("Each fix is the word of the tool that raised the finding. Tools do not mark the fixes that "
                        "change behaviour, so read the patch."))});
    if (state.status == ProposalStatus::Pending) {
        append(view, {caption(Tr::tr("After approval")),
                      note(Tr::tr(
                          "The patch goes into your work tree, uncommitted, or onto a new branch if the reviewed code "
                          "is not checked out. A fresh review follows. You can undo the round."))});
    } else if (state.status == ProposalStatus::Applied && proposal.patchedTree == bench.review().snapshot.headTree) {
        addNextCycle(view, bench);
    }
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

void approveProposal(Workbench &bench, QWidget *parent, const Proposal &proposal)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Approve proposal %1?").arg(proposal.hash.brief()),
                                 Tr::tr("Approve"));
    QStringList paths;
    for (const ChangedFile &file : proposal.change.files)
        paths.append(file.path);
    auto *apply = new QCheckBox(Tr::tr("Apply it now"));
    apply->setChecked(true);
    TextBox *risk = nullptr;
    if (!proposal.stops.isEmpty()) {
        risk = new TextBox(Tr::tr("Accepted risk"), Tr::tr("Why do you accept the risk of these stops?"));
        dialog->setSubmittable(false);
        QObject::connect(risk, &TextBox::textChanged, dialog, [=] { dialog->setSubmittable(!risk->text().isEmpty()); });
    }
    dialog->setBody(
        column({paragraph(Tr::tr("You approve exactly this patch, which changes %n file(s):", nullptr, paths.size())),
                paragraph(paths.join(u'\n'), Face::SmallCode, Tone::Muted), stopsView(proposal.stops), risk, apply,
                note(Tr::tr("Without that, only your approval is recorded, and the patch can be applied later."))}));
    dialog->onSubmit([=, hash = proposal.hash] {
        const Approval approval{hash, risk ? risk->text() : QString(), apply->isChecked()};
        dialog->run(Tr::tr("Approving…"),
                    [approval](Workspace &workspace, const Job &job) { return approve(workspace, approval, job); });
    });
    if (risk)
        risk->setFocus();
    dialog->open();
}

void rejectProposal(Workbench &bench, QWidget *parent, const Proposal &proposal)
{
    askReason(bench.session, parent,
              {Tr::tr("Reject proposal %1").arg(proposal.hash.brief()),
               Tr::tr("The same patch will not be offered again."), Tr::tr("Reject"), false},
              [hash = proposal.hash](Workspace &workspace, const QString &reason) {
                  return reject(workspace, hash, reason);
              });
}

} // namespace gavel
