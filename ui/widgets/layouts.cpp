// SPDX-License-Identifier: MIT
#include "ui/widgets/layouts.h"

#include "ui/widgets/access.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QScrollBar>
#include <QSplitter>

namespace gavel {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<Part> parts, int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    append(layout, parts);
    return layout;
}

/// Unaligned, a widget of fixed width makes Qt measure its column's wrapped text at that width, and clip other text.
Qt::Alignment alignmentIn(const QBoxLayout &layout, const QWidget &widget)
{
    const bool grows = widget.sizePolicy().horizontalPolicy() != QSizePolicy::Fixed
                       && widget.sizePolicy().horizontalPolicy() != QSizePolicy::Maximum;
    return layout.direction() == QBoxLayout::TopToBottom && !grows ? Qt::AlignLeft : Qt::Alignment();
}

} // namespace

Part spring()
{
    return {static_cast<QWidget *>(nullptr), 1};
}

QBoxLayout *row(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout *column(std::initializer_list<Part> parts, int spacing)
{
    return box(QBoxLayout::TopToBottom, parts, spacing);
}

void append(QBoxLayout *layout, std::initializer_list<Part> parts)
{
    for (const Part &part : parts) {
        if (part.widget)
            layout->addWidget(part.widget, part.stretch, alignmentIn(*layout, *part.widget));
        else if (part.layout)
            layout->addLayout(part.layout, part.stretch);
        else if (part.stretch > 0)
            layout->addStretch(part.stretch);
    }
}

QBoxLayout *padded(QBoxLayout *layout, int horizontal, int vertical)
{
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget *boxed(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *swapIn(QWidget *old, QWidget *fresh)
{
    delete old->parentWidget()->layout()->replaceWidget(old, fresh);
    old->hide();
    old->deleteLater();
    fresh->show();
    return fresh;
}

QSplitter *panes(std::initializer_list<std::pair<QWidget *, int>> widths)
{
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto &[widget, width] : widths) {
        widget->setMinimumWidth(240);
        splitter->addWidget(widget);
        sizes.append(width);
    }
    splitter->setSizes(sizes);
    return splitter;
}

Strip::Strip(QLayout *content, Tone fill, Qt::Edges edges) : m_fill(fill), m_edges(edges)
{
    setLayout(content);
}

void Strip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colour(m_fill));
    paintHairlines(painter, rect(), m_edges);
}

Strip *paneBar(QBoxLayout *content, Tone fill)
{
    const int height = controlHeight() + 15;
    auto *bar = new Strip(padded(content, 14, 0), fill, Qt::BottomEdge);
    bar->setMinimumHeight(height);
    // Only a bar that wraps is ever taller.
    if (!content->hasHeightForWidth())
        bar->setFixedHeight(height);
    return bar;
}

Card::Card(QLayout *content, Tone border) : m_border(border)
{
    // Content that paints its own ground must stay clear of the round corners.
    content->setContentsMargins(content->contentsMargins() | QMargins(3, 3, 3, 3));
    setLayout(content);
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), colour(Tone::Background), colour(m_border), 8);
    if (m_border == Tone::Accent)
        paintBox(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, colour(m_border), 7);
}

Card *ruledCard(const QList<QBoxLayout *> &lines)
{
    QBoxLayout *strips = column({}, 0);
    for (QBoxLayout *line : lines)
        strips->addWidget(
            new Strip(padded(line, 8, 8), Tone::Background, strips->count() == 0 ? Qt::Edges() : Qt::TopEdge));
    return new Card(padded(strips, 6, 2));
}

ScrollPane::ScrollPane(const QString &name)
{
    setAccessibleName(name);
    ringWhenFocused(this);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ScrollPane::setContent(QBoxLayout *content, const QString &subject)
{
    // One with no name is only a frame for its controls.
    if (accessibleName().isEmpty() && focusPolicy() != Qt::NoFocus)
        setFocusPolicy(Qt::ClickFocus);
    const int position = subject == m_subject ? verticalScrollBar()->value() : 0;
    m_subject = subject;
    if (isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
        setFocus();
    // The click that led here may have come from a button in the old content.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    QWidget *fresh = boxed(content);
    fresh->setMinimumWidth(1);
    setWidget(fresh);
    verticalScrollBar()->setValue(position);
}

QBoxLayout *emptyState(const QString &title, const QString &explanation, QWidget *action, Tone tone)
{
    Label *heading = paragraph(title, Face::Title, tone);
    Label *text = paragraph(explanation, Face::Body, Tone::Muted);
    heading->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    return padded(column({spring(), heading, text, row({spring(), action, spring()}), spring()}, 10), 32, 24);
}

} // namespace gavel
