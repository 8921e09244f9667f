// SPDX-License-Identifier: MIT
#include "ui/shell/sheets.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/clustermodel.h"
#include "ui/mender/checkviews.h"
#include "ui/session/workbench.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/sheet.h"

#include <QAction>

namespace gavel {
namespace {

Part answer(const QString &question, const QList<Pill> &pills, const QList<Reason> &reasons)
{
    QBoxLayout *card = column({row({{new Label(question, Face::Strong), 1}, pillRow(pills)})}, 10);
    for (const Reason &reason : reasons) {
        Label *cause = paragraph(reason.cause);
        cause->setToolTip(Tr::tr("Rule: %1").arg(wireName(reason.rule)));
        append(card, {column({cause, reason.remedy.isEmpty() ? nullptr : note(reason.remedy)}, 1)});
    }
    return new Card(padded(card, 14, 12));
}

QBoxLayout *shortcutLine(const QString &text, const QString &keys)
{
    return row({{new Label(text), 1}, new Label(keys, Face::SmallCode, Tone::Accent)});
}

} // namespace

void showAnswers(Workbench &bench, QWidget *parent)
{
    auto *sheet = new Sheet(parent, Tr::tr("Where the review stands"), 680);
    const auto fill = [&bench, sheet] {
        const Review &review = bench.review();
        QBoxLayout *body =
            column({answer(Tr::tr("Can these reports be trusted?"), {pillFor(review.readiness.state)},
                           review.readiness.reasons),
                    answer(Tr::tr("Is the change sound?"),
                           {{label(review.verdict.risk)}, pillFor(review.verdict.state)}, review.verdict.reasons),
                    caption(Tr::tr("Checks"))},
                   10);
        for (const CheckResult &check : review.checks)
            append(body, {checkView(check)});
        if (review.checks.isEmpty())
            append(body, {note(Tr::tr("The policy declares no checks."))});
        sheet->setBody(body);
    };
    fill();
    QObject::connect(&bench.session, &Session::reviewChanged, sheet, fill);
    sheet->offer(bench.actions[u"review.reports"_s]);
    if (!bench.review().panels.isEmpty())
        sheet->offer(bench.actions[u"review.panels"_s]);
    sheet->offer(bench.actions[u"review.run"_s]);
    sheet->offer(bench.actions[u"review.sign-off"_s]);
    sheet->openWithCloseButton();
}

void showShortcuts(Workbench &bench, QWidget *parent)
{
    const auto section = [&bench](ActionGroup group) {
        QBoxLayout *lines = column({caption(label(group))}, 6);
        for (const QAction *action : bench.actions.inGroup(group)) {
            if (!action->shortcut().isEmpty())
                append(lines, {shortcutLine(action->text(), keyText(action))});
        }
        return lines;
    };
    QBoxLayout *inViews =
        column({caption(Tr::tr("In a view")), shortcutLine(Tr::tr("Open a card, fold or cell"), Tr::tr("Enter")),
                shortcutLine(Tr::tr("Tick a fix, fold a row"), Tr::tr("Space")),
                shortcutLine(Tr::tr("Scroll the details"), u"Shift+J, Shift+K"_s),
                shortcutLine(Tr::tr("Submit a form"), submitKeyText())},
               6);
    QBoxLayout *inMatrix = column({caption(Tr::tr("In the matrix")),
                                   shortcutLine(Tr::tr("Next and previous filter"), Tr::tr("f, Shift+F")),
                                   shortcutLine(Tr::tr("Unfold and fold all"), u"+ -"_s),
                                   shortcutLine(Tr::tr("Explain the selected gaps"), u"x"_s),
                                   shortcutLine(Tr::tr("Open the row's dispute"), u"d"_s)},
                                  6);
    auto *sheet = new Sheet(parent, Tr::tr("Shortcuts"), 920);
    sheet->setBody(column({row({{column({section(ActionGroup::Finding), inViews, spring()}), 1},
                                {column({section(ActionGroup::Go), inMatrix, spring()}), 1},
                                {column({section(ActionGroup::Review), section(ActionGroup::View), spring()}), 1}},
                               40)}));
    sheet->openWithCloseButton();
}

void showPalette(Workbench &bench, QWidget *parent)
{
    QList<PickerEntry> entries;
    for (const ActionGroup group : Actions::groups) {
        for (QAction *action : bench.actions.inGroup(group)) {
            if (action->isEnabled() && action != bench.actions[u"view.palette"_s])
                entries.append({action->text(), keyText(action), [action] { action->trigger(); }});
        }
    }
    const Review &review = bench.review();
    for (const Cluster &cluster : review.clusters) {
        const FindingState &lead = leadOf(review, cluster);
        entries.append({plainTitle(lead.finding.claim.title), dotted({lead.label, shortPlace(lead.finding)}),
                        [&bench, id = lead.finding.id] { emit bench.findingWanted(id); }});
    }
    for (const ChangedFile &file : review.change.files)
        entries.append({file.path, Tr::tr("file"), [&bench, path = file.path] { emit bench.placeWanted({path}); }});
    (new Picker(parent, Tr::tr("Type a command, a finding or a file"), entries))->open();
}

} // namespace gavel
