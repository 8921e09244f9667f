// SPDX-License-Identifier: MIT
#include "ui/intake/takingin.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/intake/coveragedialog.h"
#include "ui/intake/reportsources.h"
#include "ui/session/preferences.h"
#include "ui/theme/painting.h"
#include "ui/workbench/workbench.h"
#include "workflow/intake/notices.h"

namespace gavel {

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

} // namespace gavel
