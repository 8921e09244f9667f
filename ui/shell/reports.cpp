// SPDX-License-Identifier: MIT
#include "ui/shell/reports.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/session/workbench.h"
#include "ui/shell/preferences.h"
#include "ui/shell/reportsources.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/intake/notices.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QUrl>

namespace gavel {
namespace {

void askCoverage(Session &session, QWidget *parent, const QStringList &reviewers)
{
    auto *dialog = new ActDialog(session, parent, Tr::tr("What did these reviewers look at?"), Tr::tr("Save"));
    QBoxLayout *body = column({paragraph(
        Tr::tr("A file counts as clean only if a reviewer is known to have read it. Give "
               "globs, such as src/** **/*.py, or ** for every file. Leave a line empty if you do not know."),
        Face::Body, Tone::Muted)});
    QList<QLineEdit *> inputs;
    for (const QString &reviewer : reviewers) {
        inputs.append(lineInput(Tr::tr("What %1 looks at").arg(reviewer), Tr::tr("unknown")));
        auto *name = new Label(reviewer, Face::Strong);
        name->setFixedWidth(140);
        append(body, {row({name,
                           {inputs.constLast(), 1},
                           new Button(Tr::tr("Every file"), ButtonKind::Link,
                                      [input = inputs.constLast()] { input->setText(u"**"_s); })})});
    }
    dialog->setBody(body);
    dialog->submitOnEnter();
    dialog->onSubmit([=] {
        QList<Coverage> covers;
        for (qsizetype index = 0; index < inputs.size(); ++index) {
            if (const QStringList globs = inputs[index]->text().split(u' ', Qt::SkipEmptyParts); !globs.isEmpty())
                covers.append({reviewers[index], globs});
        }
        if (covers.isEmpty())
            dialog->accept();
        else
            dialog->run(Tr::tr("Recording…"), [covers](Workspace &workspace, const Job &job) {
                return addReports(workspace, {}, covers, job);
            });
    });
    inputs.constFirst()->setFocus();
    dialog->open();
}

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

QList<ReportFile> reportFiles(const QStringList &paths)
{
    QList<ReportFile> files;
    for (const QString &path : paths)
        files.append({path});
    return files;
}

void acceptFileDrag(QDropEvent *event)
{
    // Never the proposed action: after a move, the file manager would delete the report.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFiles(event).isEmpty());
}

QStringList droppedFiles(const QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

void takeInReports(Workbench &bench, QWidget *parent, const QStringList &paths)
{
    chooseAmong(bench.session, parent, paths, [&bench, parent](const QStringList &chosen) {
        bench.session.act(
            Tr::tr("Reading the reports…"),
            [files = reportFiles(chosen)](Workspace &workspace, const Job &job) {
                return addReports(workspace, files, {}, job);
            },
            parent, bench.session.orBanner([&bench, parent, before = bench.review()](const Review &) {
                afterIntake(bench, parent, before);
            }));
    });
}

void afterIntake(Workbench &bench, QWidget *parent, const Review &before)
{
    if (const QStringList replaced = replacementNotices(before, bench.review()); !replaced.isEmpty())
        emit bench.reported(Tr::tr("%n report(s) replaced.", nullptr, replaced.size()), replaced.join(u'\n'));
    QStringList problems;
    QStringList unknown;
    QStringList taken;
    int findings = 0;
    const ReviewerState *unrooted = nullptr;
    for (const ReviewerState &reviewer : bench.review().reviewers) {
        const Report &report = reviewer.report;
        const ReviewerState *earlier = before.reviewer(report.reviewer);
        if (reviewer.exclusion || (earlier && earlier->report.hash == report.hash))
            continue;
        taken.append(report.reviewer);
        findings += report.findingCount;
        if (report.state == ReportState::Failed || report.state == ReportState::Partial)
            problems.append(dotted({report.reviewer, label(report.state), report.problems.value(0)}));
        else if (!reviewer.folderChoices.isEmpty())
            unrooted = &reviewer;
        else if (reviewer.coverageUnknown
                 && preferences::mayAskCoverage(bench.session.location().workTree, bench.review().name,
                                                report.reviewer))
            unknown.append(report.reviewer);
    }
    // The status bar has told only of the last.
    if (taken.size() > 1 && problems.isEmpty())
        emit bench.noticed(Tr::tr("Took in %n finding(s) from %1", nullptr, findings).arg(taken.join(u", "_s)));
    if (!problems.isEmpty()) {
        const QString cause = Tr::tr("%n report(s) could not be read in full.", nullptr, problems.size());
        problems.append(Tr::tr("Add a corrected report, or exclude this one under Reports."));
        emit bench.session.failed({cause, problems.join(u'\n')});
    }
    if (!unknown.isEmpty())
        askCoverage(bench.session, parent, unknown);
    else if (unrooted && preferences::mayAskFolder(bench.session.location().workTree, unrooted->report.reviewer))
        askReportFolder(bench.session, parent, *unrooted);
}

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
