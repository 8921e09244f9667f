// SPDX-License-Identifier: MIT
#include "ui/findings/undocommands.h"

#include "model/tr.h"
#include "ui/findings/actwords.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/undo.h"

#include <algorithm>

namespace gavel {
namespace {

void tell(Workbench &bench, const QWidget *page, const QString &sentence, const HistoryItem &item)
{
    emit bench.noticed(sentence.arg(briefSummary(bench.review(), item)));
    if (page->isVisible() && !item.findings.isEmpty() && !item.restoresFiles)
        emit bench.findingWanted(item.findings.constFirst());
}

void askToRestoreFiles(Workbench &bench, QWidget *page, const HistoryItem &applied)
{
    auto *dialog =
        new ActDialog(bench.session, page->window(), Tr::tr("Take the patch back?"), Tr::tr("Restore the files"));
    dialog->setBody(
        column({paragraph(applied.summary, Face::Strong),
                paragraph(Tr::tr("Undoing this changes your files back, and returns to the cycle before it."))}));
    dialog->onSubmit([&bench, page, dialog] {
        dialog->run(
            Tr::tr("Undoing…"), [](Workspace &workspace, const Job &) { return undo(workspace); },
            [&bench, page](const HistoryItem &undone) { tell(bench, page, Tr::tr("Undone: %1"), undone); });
    });
    dialog->open();
}

/// Gives the act that is next to be undone, if any, and has undone it unless that would change files. It is one step
/// for the worker, so that a key pressed next comes after all of it.
Result<std::optional<HistoryItem>> undoUnlessFilesChange(Workspace &workspace, const Job &)
{
    GAVEL_LET(const QList<HistoryItem> items, history(workspace));
    const auto latest = std::ranges::find_if(items, &HistoryItem::undoable);
    if (latest == items.end())
        return std::nullopt;
    if (latest->restoresFiles)
        return *latest;
    return undo(workspace);
}

} // namespace

void addUndoCommands(Workbench &bench, QWidget *findingsPage)
{
    Session &session = bench.session;
    const auto undone = [&bench, findingsPage](const std::optional<HistoryItem> &item) {
        if (!item)
            emit bench.noticed(Tr::tr("There is nothing to undo."));
        else if (item->restoresFiles)
            askToRestoreFiles(bench, findingsPage, *item);
        else
            tell(bench, findingsPage, Tr::tr("Undone: %1"), *item);
    };
    const auto redone = [&bench, findingsPage](const Result<HistoryItem> &item) {
        if (item)
            tell(bench, findingsPage, Tr::tr("Redone: %1"), *item);
        else if (item.error().remedy.isEmpty())
            emit bench.noticed(item.error().text());
        else
            emit bench.session.failed(item.error());
    };
    const auto hasReview = [&session] { return session.hasReview(); };
    bench.actions.add({u"review.undo"_s, ActionGroup::Review, Tr::tr("Undo"), Qt::CTRL | Qt::Key_Z,
                       [&session, findingsPage, undone] {
                           session.act(Tr::tr("Undoing…"), &undoUnlessFilesChange, findingsPage,
                                       session.orBanner(undone));
                       },
                       hasReview});
    bench.actions.add({.id = u"review.redo"_s,
                       .text = Tr::tr("Redo"),
                       .keys = Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                       .run =
                           [&session, findingsPage, redone] {
                               session.act(
                                   Tr::tr("Redoing…"),
                                   [](Workspace &workspace, const Job &) { return redo(workspace); }, findingsPage,
                                   redone);
                           },
                       .available = hasReview,
                       .otherKeys = {Qt::CTRL | Qt::Key_Y}});
}

} // namespace gavel
