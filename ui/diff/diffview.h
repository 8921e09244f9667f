// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/rowpainter.h"

#include <QAbstractScrollArea>

namespace gavel {

/// A unified diff that paints only the rows in view. Cards are painted too, except the open one, which is a widget.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    DiffView(Highlighter &highlighter, bool withHeaders);

    void setFiles(const QList<DiffFile> &files);
    /// Takes `openCard`, which may be null, and shows it in place of the card with `openKey`.
    void setCards(const QList<DiffCard> &cards, const QString &openKey, QWidget *openCard);

    void setLabels(const DiffLabels &labels);
    void revealOpenCard();
    /// Unfolds and marks those lines, and scrolls to them.
    void reveal(const Anchor &place);
    /// Goes to the next run of changes in a direction. False if there is none.
    bool stepHunk(int direction);
    /// Goes to the first or the last run of changes.
    void enterFrom(int direction);

    /// The selected lines of code: on the new side, unless all of them are removed ones. Else the marked lines.
    [[nodiscard]] std::optional<Anchor> selectedLines() const;

    [[nodiscard]] const DiffContent &content() const { return m_content; }
    [[nodiscard]] const QList<DiffRow> &rows() const { return m_rows; }
    /// In the viewport.
    [[nodiscard]] QRect rowRect(int row) const;

signals:
    void cardActivated(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void rebuildRows();
    void measureRows();
    void placeOpenCard();
    [[nodiscard]] int rowAt(int y) const;
    [[nodiscard]] bool isMarked(const DiffRow &row) const;
    void moveCursor(int row, bool extend = false);
    /// Brings the rows into view with some code above them, unless they are in view already.
    void scrollToRows(int first, int last);
    void activate(int row);
    void copySelection() const;

    DiffContent m_content;
    RowPainter m_painter;
    QList<DiffRow> m_rows;
    QList<int> m_tops{0}; ///< of each row, and then the end
    QString m_openKey;
    QWidget *m_openCard = nullptr;
    int m_openRow = -1;
    Anchor m_marked;
    int m_cursor = -1;
    int m_selectionStart = -1;
};

} // namespace gavel
