// SPDX-License-Identifier: MIT
#include "ui/diff/markedscrollbar.h"

#include "ui/diff/diffdocument.h"
#include "ui/theme/pills.h"

#include <QPainter>

#include <algorithm>

namespace gavel {
namespace {

constexpr int markHeight = 3;

} // namespace

MarkedScrollBar::MarkedScrollBar(const DiffDocument &document) : QScrollBar(Qt::Vertical), m_document(document)
{
    connect(&document, &DiffDocument::marksChanged, this, qOverload<>(&QWidget::update));
}

QSize MarkedScrollBar::sizeHint() const
{
    return QScrollBar::sizeHint().grownBy({4, 0, 0, 0});
}

void MarkedScrollBar::paintEvent(QPaintEvent *event)
{
    if (minimum() == maximum()) {
        QPainter(this).fillRect(rect(), colour(Tone::Background));
        return;
    }
    QScrollBar::paintEvent(event);
    QPainter painter(this);
    const QList<std::optional<Severity>> &marks = m_document.scrollMarks();
    const int steps = height() / markHeight;
    if (marks.isEmpty() || steps == 0)
        return;
    const qreal sliceHeight = qreal(m_document.rows().height()) / qreal(marks.size());
    const qreal length = maximum() - minimum() + pageStep();
    QList<std::optional<Severity>> worst(steps);
    for (qsizetype slice = 0; slice < marks.size(); ++slice) {
        const int step = static_cast<int>((qreal(slice) * sliceHeight - minimum()) / length * steps);
        std::optional<Severity> &there = worst[std::clamp(step, 0, steps - 1)];
        there = std::max(there, marks[slice]);
    }
    for (const Severity severity : {Severity::Info, Severity::Minor, Severity::Major, Severity::Critical}) {
        const QColor ink = colour(pillFor(severity).tone);
        // Half of the bar stays free, or many findings would hide its slider.
        const int markWidth = 2 + (width() / 2 - 2) * static_cast<int>(severity) / static_cast<int>(Severity::Critical);
        for (int step = 0; step < steps; ++step) {
            if (worst[step] == severity)
                painter.fillRect(width() - markWidth, step * markHeight, markWidth, markHeight, ink);
        }
    }
}

} // namespace gavel
