// SPDX-License-Identifier: MIT
#include "ui/mender/decisions.h"

#include "model/tr.h"
#include "ui/mender/proposalview.h"
#include "ui/session/actdialog.h"
#include "ui/session/lookup.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"

#include <QAction>
#include <QCheckBox>

namespace gavel {
namespace {

auto reviewAfresh(Workbench &bench, const Proposal &proposal)
{
    return [&bench, patched = proposal.patchedTree, kind = proposal.kind](const Review &after) {
        if (kind == ProposalKind::Fixes && after.snapshot.headTree == patched)
            bench.actions[u"review.fresh"_s]->trigger();
    };
}

QBoxLayout *undoView(const RoundUndo &undo)
{
    QBoxLayout *view =
        undo.branch.isEmpty()
            ? column({paragraph(Tr::tr("This changes %n file(s) back, and returns to the cycle before:", nullptr,
                                       undo.paths.size())),
                      paragraph(undo.paths.join(u'\n'), Face::SmallCode, Tone::Muted)})
            : column(
                  {paragraph(Tr::tr("This deletes the branch %1, and returns to the cycle before.").arg(undo.branch))});
    if (!undo.takenBack.isEmpty())
        append(view, {caption(Tr::tr("Taken back with it")), paragraph(undo.takenBack.join(u'\n'))});
    if (undo.kept > 0)
        append(view, {note(Tr::tr("%n later decision(s) will stay.", nullptr, undo.kept))});
    return view;
}

} // namespace

void approveProposal(Workbench &bench, QWidget *parent, const Proposal &proposal)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Approve proposal %1?").arg(proposal.hash.brief()),
                                 Tr::tr("Approve"));
    QStringList paths;
    for (const ChangedFile &file : proposal.change.files)
        paths.append(file.path);
    QCheckBox *apply = tickBox(Tr::tr("Apply it now"), true);
    TextBox *risk = nullptr;
    if (!proposal.stops.isEmpty()) {
        risk = new TextBox(Tr::tr("Accepted risk"), Tr::tr("Why do you accept the risk of these stops?"));
        dialog->setSubmittable(false);
        QObject::connect(risk, &TextBox::textChanged, dialog, [=] { dialog->setSubmittable(!risk->text().isEmpty()); });
    }
    dialog->setBody(column(
        {paragraph(Tr::tr("You approve exactly this patch, which changes %n file(s):", nullptr, paths.size())),
         paragraph(paths.join(u'\n'), Face::SmallCode, Tone::Muted), stopsView(bench.review(), proposal.stops), risk,
         apply, note(Tr::tr("Without that, only your approval is recorded, and the patch can be applied later."))}));
    dialog->onSubmit([=, hash = proposal.hash, then = reviewAfresh(bench, proposal)] {
        const Approval approval{hash, risk ? risk->text() : QString(), apply->isChecked()};
        dialog->run(
            Tr::tr("Approving…"),
            [approval](Workspace &workspace, const Job &job) { return approve(workspace, approval, job); }, then);
    });
    if (risk)
        risk->setFocus();
    dialog->open();
}

void applyProposal(Workbench &bench, const Proposal &proposal)
{
    bench.session.act(
        Tr::tr("Applying…"),
        [hash = proposal.hash](Workspace &workspace, const Job &job) { return applyApproved(workspace, hash, job); },
        &bench, bench.session.orBanner(reviewAfresh(bench, proposal)));
}

void rejectProposal(Workbench &bench, QWidget *parent, const Proposal &proposal)
{
    askReason(bench.session, parent,
              {Tr::tr("Reject proposal %1").arg(proposal.hash.brief()),
               Tr::tr("The same patch will not be offered again. A model gets your reason with its next draft."),
               Tr::tr("Reject"), false},
              [hash = proposal.hash](Workspace &workspace, const QString &reason) {
                  return reject(workspace, hash, reason);
              });
}

void commitLatestRound(Workbench &bench, QWidget *parent)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Commit the patch?"), Tr::tr("Commit"));
    dialog->setBody(column({paragraph(Tr::tr("The patch's files, and no others, are committed on the branch that is "
                                             "checked out. Gavel refuses if that would commit any work of yours."))}));
    dialog->onSubmit([dialog, &bench] {
        dialog->run(
            Tr::tr("Committing…"), [](Workspace &workspace, const Job &) { return commitRound(workspace); },
            [&bench](const ObjectId &commit) { emit bench.noticed(Tr::tr("Committed as %1.").arg(commit.brief())); });
    });
    dialog->open();
}

void undoLatestRound(Workbench &bench, QWidget *parent)
{
    lookUp(bench.session, &previewUndoRound, parent, [&bench, parent](const RoundUndo &undo) {
        auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Take proposal %1 back?").arg(undo.proposal.brief()),
                                     Tr::tr("Take it back"));
        dialog->setBody(undoView(undo));
        dialog->onSubmit([dialog] {
            dialog->run(Tr::tr("Undoing…"), [](Workspace &workspace, const Job &) { return undoRound(workspace); });
        });
        dialog->open();
    });
}

} // namespace gavel
