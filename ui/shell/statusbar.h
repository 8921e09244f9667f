// SPDX-License-Identifier: MIT
#pragma once

#include <QTimer>
#include <QWidget>

namespace gavel {

class Button;
class ReviewCounter;
class Label;
class Workbench;

/// The review in figures, what was just done, and the progress of whatever takes longer than a moment.
class StatusBar : public QWidget {
    Q_OBJECT

public:
    StatusBar(Workbench &bench, const ReviewCounter &counter);

    /// Off while the review's pages are not shown.
    void setAboutReview(bool aboutReview);

private:
    void refresh();
    void showProgress();

    Workbench &m_bench;
    const ReviewCounter &m_counter;
    Label *m_figures;
    Button *m_reports;
    Button *m_cycle;
    Label *m_step;
    QWidget *m_progress;
    QString m_sessionStep;
    QString m_errandStep;
    bool m_aboutReview = false;
    QTimer m_slow;      ///< work that ends before it is never shown
    QTimer m_lingering; ///< work that was shown stays until it ends, so that it does not flash
};

} // namespace gavel
