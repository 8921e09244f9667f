// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

class QSplitter;

namespace gavel {

/// One thing in a row or column. A null widget or layout is left out.
struct Part {
    Part(QWidget *widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    Part(QLayout *layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

/// Takes up the room that is left.
[[nodiscard]] Part spring();

[[nodiscard]] QBoxLayout *row(std::initializer_list<Part> parts, int spacing = 8);
[[nodiscard]] QBoxLayout *column(std::initializer_list<Part> parts, int spacing = 8);
/// A row that goes on in the next line when it has no room. It has no springs.
[[nodiscard]] QLayout *flow(std::initializer_list<Part> parts, int spacing = 8);
void append(QBoxLayout *layout, std::initializer_list<Part> parts);
[[nodiscard]] QBoxLayout *padded(QBoxLayout *layout, int horizontal, int vertical);
[[nodiscard]] QWidget *boxed(QLayout *layout);
/// Puts `fresh` in the place of `old` in its parent's layout, and gives it back. `old` may be handling a click.
[[nodiscard]] QWidget *swapIn(QWidget *old, QWidget *fresh);

/// Panes side by side. They keep the proportions of these widths until the user drags them.
[[nodiscard]] QSplitter *panes(std::initializer_list<std::pair<QWidget *, int>> widths);

/// A flat band, with hairlines at some edges.
class Strip : public QWidget {
public:
    Strip(QLayout *content, Tone fill, Qt::Edges edges);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_fill;
    Qt::Edges m_edges;
};

/// The band at the top of a pane. All have one height, so that their hairlines meet.
[[nodiscard]] Strip *paneBar(QBoxLayout *content, Tone fill = Tone::Background);

/// A box with round corners.
class Card : public QWidget {
public:
    explicit Card(QLayout *content, Tone border = Tone::Hairline);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_border;
};

/// The lines on a card, with hairlines between them.
[[nodiscard]] Card *ruledCard(const QList<QBoxLayout *> &lines);

/// Scrolls content that is built afresh whenever its subject changes.
class ScrollPane : public QScrollArea {
public:
    /// With a `name`, the keyboard can stop at it to scroll.
    explicit ScrollPane(const QString &name = {});

    /// The scroll position is kept while `subject` stays the same.
    void setContent(QBoxLayout *content, const QString &subject = {});

private:
    QString m_subject;
};

/// What a pane says when it has nothing to show.
[[nodiscard]] QBoxLayout *emptyState(const QString &title, const QString &explanation, QWidget *action = nullptr,
                                     Tone tone = Tone::Text);

} // namespace gavel
