// SPDX-License-Identifier: MIT
#include "ui/intake/reportssheet.h"

#include "model/tr.h"
#include "ui/intake/coveragedialog.h"
#include "ui/intake/reportsources.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/waivers.h"

namespace gavel {
namespace {

QString coverageText(const ReviewerState &reviewer)
{
    if (reviewer.coverageUnknown)
        return Tr::tr("coverage unknown");
    return reviewer.covers.isEmpty() ? QString() : Tr::tr("looks at %1").arg(reviewer.covers.join(u' '));
}

QWidget *reportCard(Session &session, Sheet *sheet, const ReviewerState &reviewer)
{
    const Report &report = reviewer.report;
    const QString name = report.reviewer;
    const bool read = report.state == ReportState::Complete || report.state == ReportState::Partial;
    QList<Pill> pills{pillFor(report.state)};
    if (const Pill standing = standingOf(reviewer); standing.text != pills.constFirst().text)
        pills.prepend(standing);
    QBoxLayout *card = column({row({{new Label(name, Face::Strong), 1}, pillRow(pills)})}, 4);
    for (const QString &problem : report.problems)
        append(card,
               {paragraph(problem, Face::Body, pillFor(report.state).tone == Tone::Bad ? Tone::Bad : Tone::Text)});
    if (reviewer.exclusion)
        append(card, {paragraph(Tr::tr("Excluded: %1").arg(*reviewer.exclusion))});

    if (!reviewer.examiner.isEmpty())
        append(card, {note(Tr::tr("Examined by %1").arg(reviewer.examiner))});
    if (!reviewer.examinationProblem.isEmpty())
        append(card, {paragraph(reviewer.examinationProblem, Face::Small, Tone::Warning)});
    auto *facts =
        new Label(dotted({read ? Tr::tr("%n finding(s)", nullptr, report.findingCount) : QString(),
                          coverageText(reviewer), report.live ? report.origin : report.origin.section(u'/', -1)}),
                  Face::Small, Tone::Muted);
    facts->setToolTip(plainTip(report.origin));
    QBoxLayout *last = row({{facts, 1}}, 12);
    if (!reviewer.folderChoices.isEmpty())
        append(last, {new Button(Tr::tr("Say where it ran…"), ButtonKind::Link,
                                 [&session, sheet, reviewer] { askReportFolder(session, sheet, reviewer); })});
    if (!reviewer.exclusion) {
        auto *exclude = new Button(Tr::tr("Exclude…"), ButtonKind::Link, [&session, sheet, name] {
            askReason(
                session, sheet,
                {Tr::tr("Exclude the report of %1").arg(name),
                 Tr::tr("Its findings and its coverage no longer count. A new report counts again."),
                 Tr::tr("Exclude")},
                [name](Workspace &workspace, const QString &reason) { return excludeReport(workspace, name, reason); });
        });
        exclude->setAccessibleName(Tr::tr("Exclude %1").arg(name));
        append(last, {read ? new Button(Tr::tr("Say what it looks at…"), ButtonKind::Link,
                                        [&session, sheet, name] { askCoverage(session, sheet, {name}); })
                           : nullptr,
                      exclude});
    }
    append(card, {last});
    return new Card(padded(card, 14, 10));
}

} // namespace

void showReports(Workbench &bench, QWidget *parent)
{
    auto *sheet = new Sheet(parent, Tr::tr("Reports"), 720);
    const auto fill = [&bench, sheet] {
        QBoxLayout *body = column({});
        for (const ReviewerState &reviewer : bench.review().reviewers)
            append(body, {reportCard(bench.session, sheet, reviewer)});
        if (bench.review().reviewers.isEmpty())
            append(body, {paragraph(Tr::tr("No reviewer has reported yet."), Face::Body, Tone::Muted)});
        else if (const QStringList &absent = bench.review().matrix.notInvoked; !absent.isEmpty())
            append(body, {note(Tr::tr("Not in scope, never invoked: %1").arg(absent.join(u", "_s)))});
        sheet->setBody(body);
    };
    fill();
    QObject::connect(&bench.session, &Session::reviewChanged, sheet, fill);
    sheet->offer(bench.actions[u"review.add-reports"_s]);
    sheet->offer(bench.actions[u"review.run-panel"_s]);
    sheet->offer(bench.actions[u"review.run"_s]);
    sheet->openWithCloseButton();
}

} // namespace gavel
