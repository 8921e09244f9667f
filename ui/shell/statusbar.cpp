// SPDX-License-Identifier: MIT
#include "ui/shell/statusbar.h"

#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/actwords.h"
#include "ui/shell/reviewcounter.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/toast.h"
#include "ui/workbench/workbench.h"
#include "workflow/loop/suppressions.h"

#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace gavel {

StatusBar::StatusBar(Workbench &bench, const ReviewCounter &counter)
    : m_bench(bench), m_counter(counter), m_figures(new Label({}, Face::Small, Tone::Muted)),
      m_reports(actionButton(bench.actions[u"review.reports"_s], ButtonKind::Link)->setDetail({})),
      m_cycle(actionButton(bench.actions[u"review.cycle"_s], ButtonKind::Link)), m_step(new Label({}, Face::Small))
{
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setFixedSize(72, 8);
    busy->setAccessibleName(Tr::tr("Working"));
    Button *cancel = actionButton(bench.actions[u"review.cancel"_s], ButtonKind::Link, Tr::tr("Cancel"));
    cancel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_progress = boxed(row({busy, m_step, cancel}));
    m_progress->hide();
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // it gives way to the links
    auto *toast = new Toast;
    QBoxLayout *line = row({{m_figures, 1}, toast, m_progress, m_reports, m_cycle}, 16);
    for (QWidget *fitting : std::as_const(bench.fittings.statusWidgets))
        append(line, {fitting});
    Button *shortcuts = actionButton(bench.actions[u"view.shortcuts"_s], ButtonKind::Link);
    shortcuts->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    append(line, {shortcuts});
    setFixedHeight(lineHeight(Face::Small) + 13);
    setLayout(row({new Strip(padded(line, 16, 3), Tone::Pane, Qt::TopEdge)}));

    m_slow.setSingleShot(true);
    m_slow.setInterval(100);
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(400);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        m_progress->show();
        m_lingering.start();
        refresh();
    });
    connect(&m_lingering, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&bench.session, &Session::progressed, this, [this](const QString &step) {
        m_sessionStep = step;
        showProgress();
    });
    connect(&bench.errands, &Errands::progressed, this, [this](const QString &step) {
        m_errandStep = step;
        showProgress();
    });
    connect(&bench.session, &Session::opening, this, &StatusBar::showProgress);
    connect(&bench.session, &Session::recorded, toast, [toast, &bench](const HistoryItem &item) {
        // A review starts with a cross-validation, even if it has no reports yet.
        if (item.byPerson || !bench.review().reviewers.isEmpty())
            toast->say(briefSummary(bench.review(), item));
    });
    connect(&bench, &Workbench::noticed, toast, &Toast::say);
    connect(&bench.session, &Session::reviewChanged, this, &StatusBar::refresh);
    connect(&counter, &ReviewCounter::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::setAboutReview(bool aboutReview)
{
    if (std::exchange(m_aboutReview, aboutReview) != aboutReview)
        refresh();
}

void StatusBar::showProgress()
{
    // An opening has the whole window to show itself in.
    const QString step = m_sessionStep.isEmpty() || m_bench.session.isOpening() ? m_errandStep : m_sessionStep;
    if (!step.isEmpty()) {
        m_step->setPlainText(step);
        if (m_progress->isHidden() && !m_slow.isActive())
            m_slow.start();
        return;
    }
    m_slow.stop();
    if (!m_progress->isHidden() && !m_lingering.isActive()) {
        m_progress->hide();
        refresh();
    }
}

void StatusBar::refresh()
{
    m_reports->setVisible(m_aboutReview && m_progress->isHidden());
    m_cycle->setVisible(m_aboutReview && m_progress->isHidden());
    if (!m_aboutReview)
        return m_figures->setPlainText({});

    const Review &review = m_bench.review();
    m_figures->setPlainText(dotted({Tr::tr("%n reviewer(s)", nullptr, review.reviewers.size()),
                                    Tr::tr("%n finding(s)", nullptr, review.findings.size()),
                                    Tr::tr("%n cluster(s)", nullptr, review.clusters.size()),
                                    Tr::tr("%1 refuted").arg(m_counter.counts().refuted),
                                    Tr::tr("coverage %1%").arg(review.matrix.coveragePercent()),
                                    review.cycle > 1 ? label(review.tally) : QString()}));
    const int incomplete = std::ranges::count_if(review.reviewers, [](const ReviewerState &reviewer) {
        return !reviewer.exclusion && reviewer.report.state != ReportState::Complete;
    });
    m_reports->setText(incomplete > 0 ? Tr::tr("%n incomplete report(s)", nullptr, incomplete)
                                      : Tr::tr("See the reports"));
    const qsizetype lapsing = expiryNotices(review.settings.policy).size();
    const QString cycle = QString::number(review.cycle);
    const Mode mode = modeOf(review);
    m_cycle->setText(dotted({mode == Mode::Enabled ? Tr::tr("Cycle %1").arg(cycle)
                                                   : Tr::tr("Cycle %1 (%2 mode)").arg(cycle, wireName(mode)),
                             review.loop.stop ? Tr::tr("stopped") : QString(),
                             lapsing > 0 ? Tr::tr("%n suppression(s) to renew", nullptr, lapsing) : QString()}));
}

} // namespace gavel
