// SPDX-License-Identifier: MIT
#include "ui/history/prunedialog.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/session/workbench.h"
#include "ui/widgets/form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/pruning.h"

#include <QCheckBox>

namespace gavel {
namespace {

void showPruning(Workbench &bench, QWidget *window, const QList<Prunable> &reviews)
{
    constexpr int underTickText = 24;
    auto *dialog = new ActDialog(bench.session, window, Tr::tr("Remove old reviews"), Tr::tr("Remove for good"), 600);
    QBoxLayout *body =
        column({paragraph(Tr::tr(
                    "A review goes with its findings, rulings and reports, and with the refs that keep its commits. "
                    "That cannot be undone, except by importing a file that you exported.")),
                note(reviews.isEmpty() ? Tr::tr("This repository has no reviews.")
                     : std::ranges::any_of(reviews, &Prunable::isOld)
                         ? Tr::tr("Those that have been unused for %n day(s) are ticked.", nullptr, defaultDaysKept)
                         : Tr::tr("No review has been unused for %n day(s).", nullptr, defaultDaysKept))},
               10);
    QList<QCheckBox *> ticks;
    for (const Prunable &review : reviews) {
        QCheckBox *tick = ticks.emplace_back(tickBox(review.name, review.isDue()));
        tick->setAccessibleDescription(describe(review));
        QBoxLayout *facts = column({note(describe(review))});
        facts->setContentsMargins(underTickText, 0, 0, 0);
        append(body, {column({tick, facts}, 0)});
    }
    dialog->setBody(body);

    const auto chosen = [ticks, reviews] {
        QList<Prunable> ticked;
        for (qsizetype index = 0; index < ticks.size(); ++index) {
            if (ticks[index]->isChecked())
                ticked.append(reviews[index]);
        }
        return ticked;
    };
    const auto followTicks = [dialog, chosen] { dialog->setSubmittable(!chosen().isEmpty()); };
    for (const QCheckBox *tick : std::as_const(ticks))
        QObject::connect(tick, &QCheckBox::toggled, dialog, followTicks);
    followTicks();
    dialog->onSubmit([&bench, dialog, chosen] {
        dialog->run(
            Tr::tr("Removing reviews…"),
            [ticked = chosen()](Workspace &workspace, const Job &job) { return prune(workspace, ticked, job); },
            [&bench](const Pruned &pruned) { emit bench.announced({.title = describe(pruned)}); });
    });
    dialog->open();
}

} // namespace

void addPruneCommand(Workbench &bench, QWidget *window)
{
    const auto survey = [&bench, window] {
        bench.session.ask([](Workspace &workspace) { return surveyForPruning(workspace); }, window,
                          bench.session.orBanner([&bench, window](const QList<Prunable> &reviews) {
                              showPruning(bench, window, reviews);
                          }));
    };
    bench.actions.add(
        {QStringLiteral("review.prune"), ActionGroup::Review, Tr::tr("Remove old reviews…"), {}, survey, [&bench] {
             return bench.session.isOpen();
         }});
}

} // namespace gavel
