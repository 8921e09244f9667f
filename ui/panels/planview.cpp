// SPDX-License-Identifier: MIT
#include "ui/panels/planview.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/sendingdialog.h"

#include <QComboBox>

namespace gavel {
namespace {

constexpr qsizetype longestList = 10;

QList<RequestText> requestsOf(const PanelPlan &plan)
{
    QList<RequestText> requests;
    for (const PlannedSeat &seat : plan.seats) {
        for (qsizetype index = 0; index < seat.calls.size(); ++index) {
            const PlannedCall &call = seat.calls[index];
            requests.append(
                {dotted(
                     {seat.seat.title,
                      seat.calls.size() > 1 ? Tr::tr("call %1 of %2").arg(index + 1).arg(seat.calls.size()) : QString(),
                      Tr::tr("%n file(s)", nullptr, call.paths.size()),
                      label(Usage{.input = call.tokens, .estimated = true}),
                      call.answered ? Tr::tr("already answered") : Tr::tr("to %1").arg(seat.destination)}),
                 call.text});
        }
    }
    return requests;
}

QWidget *pathList(const QString &name, const QStringList &paths)
{
    if (paths.size() <= longestList)
        return paragraph(paths.join(u'\n'), Face::SmallCode);
    QPlainTextEdit *box = outputBox(name, paths.join(u'\n'));
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    return box;
}

QBoxLayout *destinations(const PanelPlan &plan)
{
    QMap<QString, QStringList> models;
    for (const PlannedSeat &seat : plan.seats) {
        if (std::ranges::any_of(seat.calls, std::not_fn(&PlannedCall::answered)))
            models[seat.destination].append(dotted({seat.provider, seat.model}));
    }
    QBoxLayout *lines = column({caption(Tr::tr("Where"))}, 4);
    for (auto [destination, names] : models.asKeyValueRange()) {
        names.removeDuplicates();
        append(lines, {column({paragraph(destination), note(names.join(u'\n'))}, 0)});
    }
    return lines;
}

} // namespace

QBoxLayout *planView(const PanelPlan &plan, QWidget *owner)
{
    QStringList paths;
    int answered = 0;
    for (const PlannedSeat &seat : plan.seats) {
        for (const PlannedCall &call : seat.calls) {
            if (call.answered)
                ++answered;
            else
                paths += call.paths;
        }
    }
    paths.removeDuplicates();
    paths.sort();

    const int calls = plan.callsToSend();
    QBoxLayout *view = column(
        {paragraph(calls > 0 ? label(plan.estimate) : Tr::tr("Nothing to send"), Face::Title),
         note(dotted({calls > 0 ? Tr::tr("%n call(s)", nullptr, calls) : QString(),
                      answered > 0 ? Tr::tr("%n call(s) already answered", nullptr, answered) : QString(),
                      plan.iteration > 0 ? Tr::tr("iteration %1 of %2").arg(plan.iteration).arg(maxPersonaIterations)
                                         : QString()}))},
        4);
    if (calls + answered > 0)
        append(view, {new Button(Tr::tr("Read the requests…"), ButtonKind::Link,
                                 [plan, owner] { showRequests(requestsOf(plan), owner); })});
    if (calls > 0)
        append(view, {destinations(plan)});
    if (!plan.untracked.isEmpty()) {
        Label *heading = caption(Tr::tr("%n untracked file(s)", nullptr, plan.untracked.size()));
        heading->setTone(Tone::Warning);
        append(view, {heading, pathList(Tr::tr("Untracked files"), plan.untracked)});
    }
    if (!paths.isEmpty())
        append(view, {caption(Tr::tr("%n file(s)", nullptr, paths.size())), pathList(Tr::tr("Files"), paths)});
    if (!plan.notes.isEmpty())
        append(view, {caption(Tr::tr("Also"))});
    for (const QString &sentence : plan.notes)
        append(view, {note(sentence)});
    return view;
}

} // namespace gavel
