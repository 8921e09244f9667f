// SPDX-License-Identifier: MIT
#include "ui/shell/answerssheet.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/mender/checkviews.h"
#include "ui/theme/pills.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"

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

} // namespace gavel
