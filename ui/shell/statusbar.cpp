// SPDX-License-Identifier: MIT
#include "ui/shell/statusbar.h"

#include "model/cyclereport.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/workbench.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/loop/suppressions.h"

#include <QProgressBar>

namespace gavel {

StatusBar::StatusBar(Workbench &bench)
    : m_bench(bench), m_figures(new Label({}, Face::Small, Tone::Muted)),
      m_reports(actionButton(bench.actions[u"review.reports"_s], ButtonKind::Link)->setDetail({})),
      m_cycle(actionButton(bench.actions[u"review.cycle"_s], ButtonKind::Link)), m_step(new Label({}, Face::Small))
{
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setFixedSize(72, 8);
    busy->setAccessibleName(Tr::tr("Working"));
    m_progress = boxed(
        row({busy, m_step, new Button(Tr::tr("Cancel"), ButtonKind::Link, [&bench] { bench.session.cancelAll(); })}));
    m_progress->hide();
    m_reports->hide();
    m_cycle->hide();
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // it gives way to the links
    auto *toast = new Toast;
    setFixedHeight(lineHeight(Face::Small) + 13);
    setLayout(row({new Strip(padded(row({{m_figures, 1},
                                         toast,
                                         m_progress,
                                         m_reports,
                                         m_cycle,
                                         actionButton(bench.actions[u"view.shortcuts"_s], ButtonKind::Link)},
                                        16),
                                    16, 3),
                             Tone::Pane, Qt::TopEdge)}));

    m_slow.setSingleShot(true);
    m_slow.setInterval(100);
    connect(&m_slow, &QTimer::timeout, m_progress, &QWidget::show);
    connect(&bench.session, &Session::progressed, this, [this](const QString &step) {
        m_step->setPlainText(step);
        if (step.isEmpty()) {
            m_slow.stop();
            m_progress->hide();
        } else if (!m_slow.isActive()) {
            m_slow.start();
        }
    });
    connect(&bench.session, &Session::recorded, toast, [toast](const HistoryItem &item) { toast->say(item.summary); });
    connect(&bench, &Workbench::noticed, toast, &Toast::say);
    connect(&bench.session, &Session::reviewChanged, this, &StatusBar::refresh);
}

void StatusBar::refresh()
{
    const Review &review = m_bench.review();
    m_reports->setVisible(m_bench.session.hasReview());

    const int refuted = std::ranges::count_if(review.findings, [](const FindingState &state) {
        return state.finding.evidence.state == EvidenceState::Refuted;
    });
    const int incomplete = std::ranges::count_if(review.reviewers, [](const ReviewerState &reviewer) {
        return !reviewer.exclusion && reviewer.report.state != ReportState::Complete;
    });
    m_figures->setPlainText(
        !m_bench.session.hasReview()
            ? QString()
            : dotted({Tr::tr("%n reviewer(s)", nullptr, review.reviewers.size()),
                      Tr::tr("%n finding(s)", nullptr, review.findings.size()),
                      Tr::tr("%n cluster(s)", nullptr, review.clusters.size()), Tr::tr("%1 refuted").arg(refuted),
                      Tr::tr("coverage %1%").arg(review.matrix.coveragePercent()),
                      review.cycle > 1 ? label(review.tally) : QString()}));
    m_reports->setText(incomplete > 0 ? Tr::tr("%n incomplete report(s)", nullptr, incomplete)
                                      : Tr::tr("See the reports"));
    m_cycle->setVisible(m_bench.session.hasReview());
    const qsizetype lapsing = expiryNotices(review.settings.policy).size();
    m_cycle->setText(dotted({Tr::tr("Cycle %1 (%2 mode)").arg(QString::number(review.cycle), wireName(modeOf(review))),
                             review.loop.stop ? Tr::tr("stopped") : QString(),
                             lapsing > 0 ? Tr::tr("%n suppression(s) to renew", nullptr, lapsing) : QString()}));
}

} // namespace gavel
