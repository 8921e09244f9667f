// SPDX-License-Identifier: MIT
#include "ui/reports/calibrationtable.h"

#include "model/calibrationwords.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace gavel {
namespace {

enum Column { Name, Findings, FirstMeasure, Cost = FirstMeasure + allMeasures.size(), Reading, ColumnCount };
enum Role { SortRole = Qt::UserRole, ShareRole, ExplanationRole };

constexpr double unknown = -1;
constexpr int margin = 8;

Tone toneOf(Measure measure)
{
    constexpr std::array tones{Tone::Bad, Tone::Good, Tone::Warning, Tone::Accent};
    return tones.at(static_cast<std::size_t>(measure));
}

Pill pillOf(Merit merit)
{
    if (merit < Merit::TooFew)
        return {label(merit), Tone::Bad, Mark::Cross};
    if (merit >= Merit::Reliable)
        return {label(merit), Tone::Good, Mark::Check};
    return {label(merit), merit == Merit::TooFew ? Tone::Neutral : Tone::Warning};
}

class Cell : public QStandardItem {
public:
    Cell(const QHeaderView *headings, const QString &text, double order) : QStandardItem(text), m_headings(headings)
    {
        setEditable(false);
        setData(order, SortRole);
    }

    /// What is unknown comes last in either direction, since it is neither high nor low.
    bool operator<(const QStandardItem &other) const override
    {
        if (column() == Name)
            return text().localeAwareCompare(other.text()) < 0;
        const double own = data(SortRole).toDouble();
        const double others = other.data(SortRole).toDouble();
        const bool ascending = m_headings->sortIndicatorOrder() == Qt::AscendingOrder;
        return ascending && (own < 0 || others < 0) ? own > others : own < others;
    }

private:
    const QHeaderView *m_headings;
};

QList<QStandardItem *> cellsOf(const QHeaderView *headings, const QString &name, const Tally &tally, Merit merit,
                               const QString &explanation)
{
    QList<QStandardItem *> cells{new Cell(headings, visibleText(name), 0),
                                 new Cell(headings, QString::number(tally.findings), tally.findings)};
    cells[Name]->setData(Tr::tr("%1: %2").arg(name, explanation), ExplanationRole);
    cells[Name]->setToolTip(plainTip(name));
    for (const Measure measure : allMeasures) {
        const Share share = shareOf(tally, measure);
        auto *cell =
            new Cell(headings, percentText(share) + u' ' + countText(share), share.fraction().value_or(unknown));
        cell->setData(QPoint(share.part, share.whole), ShareRole);
        cell->setAccessibleText(Tr::tr("%1: %2").arg(label(measure), cell->text()));
        cells.append(cell);
    }
    cells << new Cell(headings, {}, unknown) << new Cell(headings, label(merit), static_cast<int>(merit));
    return cells;
}

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->fillRect(option.rect,
                          colour(option.state.testFlag(QStyle::State_Selected) ? Tone::Selection : Tone::Background));
        paintHairlines(*painter, option.rect, Qt::BottomEdge);
        const QRect rect = option.rect.adjusted(margin, 0, -margin, 0);
        const int column = index.column();
        const double order = index.data(SortRole).toDouble();
        if (column == Reading)
            paintPill(*painter, rect, pillOf(static_cast<Merit>(static_cast<int>(order))));
        else if (column >= FirstMeasure && column < Cost)
            paintShare(*painter, rect, index.data(ShareRole).toPoint(), allMeasures.at(column - FirstMeasure));
        else
            paintText(*painter, rect, index.data().toString(),
                      column == Name && !index.parent().isValid() ? Face::Strong : Face::Body,
                      order < 0 ? Tone::Muted : Tone::Text);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, lineHeight(Face::Body) + 20};
    }

private:
    static void paintShare(QPainter &painter, const QRect &rect, QPoint counts, Measure measure)
    {
        const Share share{counts.x(), counts.y()};
        if (share.whole == 0) {
            paintText(painter, rect, percentText(share), Face::Body, Tone::Muted);
            return;
        }
        const QRect line(rect.x(), rect.y() + 5, rect.width(), lineHeight(Face::Body));
        const int used = paintText(painter, line, percentText(share), Face::Body, Tone::Text);
        paintText(painter, line.adjusted(used + 4, 0, 0, 0), countText(share), Face::Small, Tone::Muted,
                  Qt::AlignRight);
        paintBar(painter, {rect.x(), line.bottom() + 3, rect.width(), 5}, share, toneOf(measure));
    }
};

class Headings : public QHeaderView {
public:
    Headings() : QHeaderView(Qt::Horizontal)
    {
        setAccessibleName(Tr::tr("Columns"));
        setFixedHeight(controlHeight());
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        painter->fillRect(rect, colour(Tone::Pane));
        paintHairlines(*painter, rect, Qt::BottomEdge);
        const bool sorts = section == sortIndicatorSection();
        const QString arrow = sortIndicatorOrder() == Qt::AscendingOrder ? u" ↑"_s : u" ↓"_s;
        const QString text = model()->headerData(section, Qt::Horizontal).toString();
        paintText(*painter, rect.adjusted(margin, 0, 0, 0), sorts ? text + arrow : text, Face::Small,
                  sorts ? Tone::Text : Tone::Muted);
    }
};

} // namespace

void paintBar(QPainter &painter, const QRect &rect, Share share, Tone tone)
{
    paintBox(painter, rect, colour(Tone::Hairline), colour(Tone::Hairline), 2);
    if (share.part == 0)
        return;
    const QColor fill = share.whole < leastTellingCount ? mix(Tone::Background, tone, 0.55F) : colour(tone);
    const int width = std::max(3, static_cast<int>(rect.width() * share.fraction().value_or(0)));
    paintBox(painter, {rect.topLeft(), QSize(width, rect.height())}, fill, fill, 2);
}

CalibrationTable::CalibrationTable(const QList<ReviewerRecord> &reviewers)
{
    setAccessibleName(Tr::tr("Reviewers and their rules"));
    setAccessibleDescription(Tr::tr("The keys 1 to 8 sort by a column. Right unfolds a reviewer into its rules."));
    setHeader(new Headings);
    setItemDelegate(new CellPainter(this));
    setUniformRowHeights(true);

    auto *rows = new QStandardItemModel(0, ColumnCount, this);
    setModel(rows);
    const auto define = [this, rows](int column, const QString &name, const QString &tip, const QString &widest) {
        rows->setHeaderData(column, Qt::Horizontal, name);
        rows->setHeaderData(column, Qt::Horizontal, plainTip(tip), Qt::ToolTipRole);
        setColumnWidth(column, std::max(textWidth(widest, Face::Body), textWidth(name + u" ↓"_s, Face::Small) - margin)
                                   + (2 * margin));
    };
    define(Name, Tr::tr("Reviewer"), Tr::tr("Unfold a reviewer to see its rules."), {});
    define(Findings, Tr::tr("Findings"), Tr::tr("Those in scope, each once however many cycles raised it."),
           Tr::tr("Findings") + u'↓');
    int most = 100;
    QString cost;
    QString reading;
    const auto keepLonger = [](QString &longest, const QString &text) {
        longest = text.size() > longest.size() ? text : longest;
    };
    for (const ReviewerRecord &reviewer : reviewers) {
        most = std::max(most, reviewer.tally.findings);
        keepLonger(cost, costText(reviewer.spending));
        keepLonger(reading, label(reviewer.merit));
        for (const RuleRecord &rule : reviewer.rules)
            keepLonger(reading, label(rule.merit));
    }
    for (const Measure measure : allMeasures)
        define(FirstMeasure + static_cast<int>(measure), label(measure), explain(measure),
               u"100% "_s + countText({most, most}));
    define(Cost, Tr::tr("Cost"), Tr::tr("Of the model calls that Gavel made. That of an imported report is unknown."),
           cost);
    define(Reading, Tr::tr("Reading"), Tr::tr("What the counts show, with 95% confidence."), reading + u"MM"_s);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);

    for (const ReviewerRecord &reviewer : reviewers) {
        const QList<QStandardItem *> cells =
            cellsOf(header(), reviewer.reviewer, reviewer.tally, reviewer.merit, explain(reviewer));
        const std::optional<qint64> spent = reviewer.spending.usage.microdollars;
        cells[Cost]->setText(costText(reviewer.spending));
        cells[Cost]->setData(spent ? static_cast<double>(*spent) : unknown, SortRole);
        cells[Cost]->setToolTip(plainTip(cells[Cost]->text()));
        for (const RuleRecord &rule : reviewer.rules)
            cells[Name]->appendRow(
                cellsOf(header(), ruleName(rule), rule.tally, rule.merit, explain(rule.merit, rule.tally)));
        rows->appendRow(cells);
    }
    header()->setSortIndicator(Findings, Qt::DescendingOrder);
    setSortingEnabled(true);
    setCurrentIndex(rows->index(0, Name));
}

QString CalibrationTable::explanation() const
{
    return currentIndex().siblingAtColumn(Name).data(ExplanationRole).toString();
}

void CalibrationTable::keyPressEvent(QKeyEvent *event)
{
    const int column = event->key() - Qt::Key_1;
    if (column < 0 || column >= ColumnCount) {
        QTreeView::keyPressEvent(event);
        return;
    }
    const bool isDescending =
        header()->sortIndicatorSection() == column && header()->sortIndicatorOrder() == Qt::DescendingOrder;
    sortByColumn(column, isDescending ? Qt::AscendingOrder : Qt::DescendingOrder);
}

void CalibrationTable::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QTreeView::drawRow(painter, option, index);
    if (hasFocus() && currentIndex().siblingAtColumn(0) == index.siblingAtColumn(0))
        paintFocusRing(*painter, {0, option.rect.y(), viewport()->width(), option.rect.height()}, 3);
}

void CalibrationTable::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    painter->fillRect(rect, colour(selectionModel()->isSelected(index) ? Tone::Selection : Tone::Background));
    paintHairlines(*painter, rect, Qt::BottomEdge);
    if (model()->hasChildren(index))
        paintMark(*painter, rect.adjusted(6, 0, 0, 0), isExpanded(index) ? Mark::Down : Mark::Right, Tone::Muted);
}

} // namespace gavel
