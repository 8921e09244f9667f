// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixheader.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/theme/pills.h"

#include <QHelpEvent>
#include <QPainter>

namespace gavel {
namespace {

constexpr int narrowBelow = 120;
constexpr int narrowMargin = 6;

/// Broken after the hyphen or space that leaves the longer line shortest.
std::pair<QString, QString> inTwoLines(const QString &name)
{
    qsizetype best = name.size();
    for (qsizetype cut = 1; cut < name.size(); ++cut) {
        if ((name[cut - 1] == u'-' || name[cut - 1] == u' ')
            && std::max(cut, name.size() - cut) < std::max(best, name.size() - best))
            best = cut;
    }
    return {name.left(best), name.mid(best)};
}

bool isNarrow(const QRect &cell)
{
    return cell.width() < narrowBelow;
}

} // namespace

int marginIn(const QRect &cell)
{
    return isNarrow(cell) ? narrowMargin : 12;
}

MatrixHeader::MatrixHeader(const MatrixModel *matrix) : QHeaderView(Qt::Horizontal), m_matrix(matrix)
{
    setAccessibleName(Tr::tr("Reviewers"));
}

QString MatrixHeader::panelAt(int section) const
{
    const ReviewerState *reviewer = m_matrix->reviewerAt(section);
    if (!reviewer)
        return {};
    const QString &name = reviewer->report.reviewer;
    for (const PanelState &panel : m_matrix->review().panels) {
        const QString kind = wireName(panel.options.kind);
        if (name.startsWith(kind + u'/')
            || std::ranges::any_of(panel.seats, [&](const SeatState &state) { return state.seat.name == name; }))
            return label(panel.options.kind);
    }
    return {};
}

QString MatrixHeader::nameAt(int section) const
{
    const QString name = m_matrix->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
    return panelAt(section).isEmpty() ? name : name.section(u'/', -1);
}

int MatrixHeader::leastWidth(int section) const
{
    const auto [first, second] = inTwoLines(nameAt(section));
    return std::min(std::max(textWidth(first, Face::Pill), textWidth(second, Face::Pill)) + narrowMargin + 4,
                    narrowBelow - 1);
}

int MatrixHeader::fullWidth(int section) const
{
    const int standing = textWidth(standingOf(*m_matrix->reviewerAt(section)).text, Face::Small);
    return std::clamp(std::max(textWidth(nameAt(section), Face::Strong), standing) + 28, narrowBelow + 20, 280);
}

int MatrixHeader::leftOf(int section) const
{
    if (section == 0)
        return 0;
    const int scrolled = sectionViewportPosition(section);
    return section == count() - 1 ? std::min(scrolled, viewport()->width() - sectionSize(section)) : scrolled;
}

bool MatrixHeader::viewportEvent(QEvent *event)
{
    // The sections beneath the two that stay put are hidden, and so are their tips.
    if (event->type() == QEvent::ToolTip) {
        const int x = static_cast<QHelpEvent *>(event)->x();
        if (x < sectionSize(0) || x >= leftOf(count() - 1))
            return true;
    }
    return QHeaderView::viewportEvent(event);
}

int MatrixHeader::bandHeight() const
{
    for (int section = 1; section < count(); ++section) {
        if (!panelAt(section).isEmpty())
            return lineHeight(Face::Caption) + 6;
    }
    return 0;
}

void MatrixHeader::fitHeight()
{
    setFixedHeight(bandHeight() + lineHeight(Face::Strong) + lineHeight(Face::Small) + 20);
}

QRect MatrixHeader::rectOf(int section) const
{
    return {leftOf(section), 0, sectionSize(section), height()};
}

void MatrixHeader::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colour(Tone::Pane));
    if (count() == 0)
        return;
    for (int section = 1; section < count(); ++section)
        paintName(painter, section);
    paintPanels(painter);
    for (const int fixed : {0, count() - 1}) {
        painter.fillRect(rectOf(fixed), colour(Tone::Pane));
        paintName(painter, fixed);
    }
    paintHairlines(painter, viewport()->rect(), Qt::BottomEdge);
}

void MatrixHeader::paintName(QPainter &painter, int section) const
{
    const QRect cell = rectOf(section);
    const QString name = nameAt(section);
    const ReviewerState *reviewer = m_matrix->reviewerAt(section);
    const QRect both = cell.adjusted(reviewer ? marginIn(cell) : 12, bandHeight() + 9, -4, -9);
    if (!reviewer) {
        paintText(painter, both, name, Face::Strong, Tone::Text);
        return;
    }
    const QRect upper = both.adjusted(0, 0, 0, -both.height() / 2);
    const QRect lower = both.adjusted(0, both.height() / 2, 0, 0);
    const Pill standing = standingOf(*reviewer);
    const bool usual = standing.tone == Tone::Neutral;
    if (!isNarrow(cell) || textWidth(name, Face::Strong) <= both.width()) {
        paintText(painter, upper, name, Face::Strong, Tone::Text);
        paintText(painter, lower, standing.text, Face::Small, usual ? Tone::Muted : standing.tone);
        return;
    }
    const auto [first, second] =
        textWidth(name, Face::Pill) <= both.width() ? std::pair(name, QString()) : inTwoLines(name);
    paintText(painter, upper, first, Face::Pill, usual ? Tone::Text : standing.tone);
    if (!second.isEmpty())
        paintText(painter, lower, second, Face::Pill, usual ? Tone::Text : standing.tone);
    else if (!usual || reviewer->exclusion)
        paintText(painter, lower, standing.text, Face::Small, standing.tone);
}

void MatrixHeader::paintPanels(QPainter &painter) const
{
    for (int first = 1, last = 1; first < count(); first = ++last) {
        const QString panel = panelAt(first);
        if (panel.isEmpty())
            continue;
        while (panelAt(last + 1) == panel)
            ++last;
        const int left = std::max(rectOf(first).left(), sectionSize(0)) + marginIn(rectOf(first));
        const QRect band(QPoint(left, 5), QPoint(rectOf(last).right() - 4, bandHeight() + 2));
        if (band.isValid()) {
            paintText(painter, band, panel, Face::Caption, Tone::Muted);
            paintHairlines(painter, band, Qt::BottomEdge);
        }
    }
}

} // namespace gavel
