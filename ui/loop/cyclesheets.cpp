// SPDX-License-Identifier: MIT
#include "ui/loop/cyclesheets.h"

#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/loop/modefields.h"
#include "ui/session/actdialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/loop/advance.h"
#include "workflow/loop/suppressions.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

namespace gavel {
namespace {

QString trendOf(const LoopState &loop)
{
    QStringList counts;
    for (const CycleState &cycle : loop.cycles)
        counts.append(cycle.summary ? QString::number(cycle.summary->standing()) : u"?"_s);
    return Tr::tr("Standing clusters, cycle by cycle: %1").arg(counts.join(u" → "_s));
}

void openChanges(Workbench &bench, QWidget *owner, const Delta &delta,
                 const std::function<void(const QList<Mode> &)> &reviewAgain)
{
    const Review &review = bench.review();
    const bool isPending = delta.toCycle == 0 && delta.beforeTree != delta.afterTree;
    const QStringList summary = summaryOf(delta);
    auto *dialog =
        new ActDialog(bench.session, owner, Tr::tr("Changes since cycle %1").arg(delta.fromCycle),
                      isPending ? Tr::tr("Start cycle %1").arg(review.cycle + 1) : Tr::tr("Review again"), 940);
    QComboBox *gating = gatingInput(&review);
    QComboBox *depth = depthInput(review);
    QBoxLayout *body = column({paragraph(summary.join(u' '))});
    constexpr qsizetype mostCommits = 3;
    if (!delta.commits.isEmpty())
        append(body, {new Label(dotted(delta.commits.last(std::min(mostCommits, delta.commits.size()))), Face::Small,
                                Tone::Muted)});
    if (!delta.change.files.isEmpty()) {
        auto *diff = new DiffPane(bench.code);
        diff->setFixedHeight(dialog->roomForBody() - 4 * controlHeight());
        diff->showFiles({bench.session.location(), delta.beforeTree, delta.afterTree, delta.change.files});
        append(body, {new Card(padded(column({diff}), 1, 1))});
    }
    append(
        body,
        {row({new Label(gating->accessibleName()), {gating, 2}, new Label(depth->accessibleName()), {depth, 3}}, 12)});
    dialog->setBody(body);
    dialog->onSubmit([=] {
        const QList<Mode> modes = modesIn({gating, depth});
        dialog->accept();
        reviewAgain(modes);
    });
    dialog->open();
}

} // namespace

void showCycle(Workbench &bench, QWidget *owner)
{
    const Review &review = bench.review();
    const QString report = cycleReport(review).join(u'\n');
    auto *sheet = new Sheet(owner, Tr::tr("Cycle %1").arg(review.cycle), 680);
    auto *copy = new Button(Tr::tr("Copy"), ButtonKind::Link, [&bench, report] {
        QApplication::clipboard()->setText(report + u'\n');
        emit bench.noticed(Tr::tr("Copied the cycle's report."));
    });
    QBoxLayout *body =
        column({new Card(padded(row({{paragraph(report, Face::Code), 1}, column({copy, spring()})}), 12, 10))});
    for (const QString &sentence : cycleNotes(review))
        append(body, {paragraph(sentence)});
    if (review.cycle > 1)
        append(body, {note(trendOf(review.loop))});
    if (review.loop.handedBack)
        append(body, {note(Tr::tr("The findings have been handed back, by %1.").arg(label(*review.loop.handedBack)))});
    if (const QStringList notices = expiryNotices(review.settings.policy); !notices.isEmpty())
        append(body, {caption(Tr::tr("Suppressions")), paragraph(notices.join(u'\n'), Face::Body, Tone::Warning)});
    sheet->setBody(body);
    sheet->offer(bench.actions[u"review.changes"_s]);
    sheet->offer(bench.actions[review.loop.stop ? u"review.take-over"_s : u"review.hand-back"_s]);
    sheet->openWithCloseButton();
}

void showChanges(Workbench &bench, QWidget *owner, const std::function<void(const QList<Mode> &)> &reviewAgain)
{
    bench.session.act(
        Tr::tr("Comparing the revisions…"), [](Workspace &workspace, const Job &) { return latestDelta(workspace); },
        owner, bench.session.orBanner([&bench, owner, reviewAgain](const Delta &delta) {
            openChanges(bench, owner, delta, reviewAgain);
        }));
}

} // namespace gavel
