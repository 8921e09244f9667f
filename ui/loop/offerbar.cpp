// SPDX-License-Identifier: MIT
#include "ui/loop/offerbar.h"

#include "model/tr.h"
#include "ui/loop/codewatch.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QAction>

namespace gavel {

QWidget *offerBar(Workbench &bench, CodeWatch *watch)
{
    auto *title = new Label({}, Face::Strong, Tone::Accent);
    auto *detail = new Label({}, Face::Body, Tone::Muted);
    Button *changes = actionButton(bench.actions[u"review.changes"_s], ButtonKind::Plain, Tr::tr("See what changed"));
    Button *start = actionButton(bench.actions[u"review.again"_s]);
    Button *another = actionButton(bench.actions[u"review.new"_s]);
    auto *close = new Button(Tr::tr("Close the review"), ButtonKind::Plain, [&bench] {
        bench.session.act(Tr::tr("Recording…"),
                          [](Workspace &workspace, const Job &) { return closeIfAbsorbed(workspace); });
    });
    auto *later = new Button(Tr::tr("Later"), ButtonKind::Link);
    QWidget *bar = new Strip(padded(row({title, {detail, 1}, changes, start, close, another, later}, 12), 16, 6),
                             Tone::Pane, Qt::BottomEdge);
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    bar->hide();
    QObject::connect(later, &Button::clicked, bar, &QWidget::hide);

    QObject::connect(watch, &CodeWatch::changed, bar, [=, &bench] {
        const auto &[movement, delta] = watch->advance();
        const Review &review = bench.review();
        const bool isRevised = movement == Movement::Revised;
        if (!isRevised)
            title->setPlainText(Tr::tr("%1 has absorbed this change").arg(review.snapshot.targetName));
        else if (delta.commits.isEmpty())
            title->setPlainText(Tr::tr("The code has changed since cycle %1").arg(review.cycle));
        else
            title->setPlainText(
                Tr::tr("%n new commit(s) since cycle %1", nullptr, delta.commits.size()).arg(review.cycle));
        detail->setPlainText(isRevised ? dotted({sizeText(delta), delta.commits.value(delta.commits.size() - 1)})
                                       : Tr::tr("The review has ended."));
        start->setText(Tr::tr("Start cycle %1").arg(review.cycle + 1));
        for (Button *button : {changes, start})
            button->setVisible(isRevised);
        for (Button *button : {close, another})
            button->setVisible(!isRevised);
        bar->setVisible(movement != Movement::None);
    });
    return bar;
}

} // namespace gavel
