// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/timeline.h"

#include <QWidget>

namespace gavel {

/// A stacked bar for each cycle, of the clusters that stood in it. The arrow keys and a click choose a cycle.
class StandingPlot : public QWidget {
    Q_OBJECT

public:
    StandingPlot();

    void setTimeline(const QList<Milestone> &timeline);
    /// Nothing is signalled.
    void setCurrentCycle(int cycle);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const gavel::EntryId &opening);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QRect barsArea() const;
    [[nodiscard]] qsizetype shownCount() const;
    [[nodiscard]] qsizetype firstShown() const;
    /// Empty for a cycle that is scrolled out of sight.
    [[nodiscard]] QRect columnOf(qsizetype index) const;
    [[nodiscard]] qsizetype indexAt(const QPoint &point) const;
    void choose(qsizetype index);
    void paintLegend(QPainter &painter) const;
    void paintBar(QPainter &painter, qsizetype index) const;

    QList<Milestone> m_cycles;
    qsizetype m_current = 0;
    int m_tallest = 1;
};

} // namespace gavel
