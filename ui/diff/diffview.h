// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/rowpainter.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace gavel {

/// A whole change as one diff, of which only the rows in view are painted. Cards are painted too, except the open one,
/// which is a widget. The header of the file at the top is scrolled out of view, for a bar above to name that file.
class DiffView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DiffView(Highlighter &highlighter);
    ~DiffView() override;

    [[nodiscard]] DiffDocument &document() { return m_document; }
    [[nodiscard]] const DiffDocument &document() const { return m_document; }
    void setLabels(const DiffLabels &labels) { m_document.setLabels(labels); }
    /// Takes the widget that stands in for the open card. Headers get a box to mark their file as reviewed.
    void setUpCards(QWidget *openCard, const std::function<DiffCard(const QString &key)> &wording);
    void setOpenCard(const QString &path, const std::optional<CardSpot> &card);
    void setWrapped(bool wrapped);
    void setSearch(const CodeQuery &query, const std::optional<CodeMatch> &match);
    /// After the user has ticked or unticked `chosen`, which fold or unfold accordingly.
    void setReviewed(const QSet<QString> &reviewed, const QStringList &chosen);

    /// These three unfold what they need to, and wait for the rows if they must. Until the user moves on, they keep
    /// their target in view.
    void revealOpenCard();
    void reveal(const Anchor &place);
    void revealMatch(const CodeMatch &match);
    /// Drops the cursor and the position, and whatever was unfolded.
    void forget();

    void stepHunk(int direction);
    void stepFile(int direction);
    void goToFile(int file);
    void toggleFolded(int file);
    /// Unfolds all of the file's unchanged lines, or if there are none left folds them again.
    void toggleWholeFile(int file);
    void copy() const;
    /// What a click or Enter does to the row.
    void activate(int index, RowPart part = RowPart::Whole);
    void moveCursorTo(int row) { moveCursor({row}, false); }

    /// The file at the top, and the one with the cursor if that is in view. -1 if there is no file.
    [[nodiscard]] int shownFile() const;
    [[nodiscard]] int currentFile() const;
    /// The cursor's row if it is in view, or else the top one.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] const DiffSelection &selection() const { return m_look.selection; }
    /// The selected lines or the cursor's, or else those that the user was led to.
    [[nodiscard]] std::optional<Anchor> selectedLines() const;

    [[nodiscard]] const DiffLayout &rows() const { return m_document.rows(); }
    [[nodiscard]] int rowCount() const { return rows().rowCount(); }
    [[nodiscard]] const DiffRow &row(int index) const { return rows().row(index); }
    /// These two are -1 if there is none.
    [[nodiscard]] int cursorRow() const { return m_look.selection.cursor.row; }
    [[nodiscard]] int openRow() const { return m_openRow; }
    [[nodiscard]] QWidget *openCard() const { return m_openCard; }
    /// A row's code, a card's title, or what any other row says. Code is empty until its file has been near the view.
    [[nodiscard]] QString textOf(int index) const;
    /// The row for a screen reader.
    [[nodiscard]] QString spoken(int index) const;
    /// In the viewport.
    [[nodiscard]] QRect rowRect(int row) const;
    /// The nearest row to a height in the viewport. There must be rows.
    [[nodiscard]] int rowAt(int y) const;
    /// Where that column of a row of code starts.
    [[nodiscard]] QPoint pointOf(int row, int column, Side side = Side::New) const;
    [[nodiscard]] int layoutsBuilt() const { return m_lines.layoutsBuilt(); }

signals:
    void cardActivated(const QString &key);
    void reviewedToggled(const QString &path);
    /// The user wants to add a finding on the selected lines.
    void findingWanted();
    /// The view has scrolled, or its rows have changed.
    void moved();

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Where the view and the cursor are, in terms that outlast a change of rows.
    struct Bookmark {
        RowSpot top;
        int offset = 0;
        std::optional<RowSpot> anchor;
        std::optional<RowSpot> cursor;
        bool cursorWasInView = false;
    };
    /// What the user was last led to.
    struct Goal {
        std::optional<Anchor> place; ///< without one, the open card
        std::optional<int> column;
        bool underPointer = false; ///< it was clicked, so it should not jump away
    };

    // diffview.cpp
    void leaveBookmark();
    void returnToBookmark();
    void measureOpenCard();
    void fitOpenCard();
    void settle();
    void fetchTextInView();
    void scrollTo(int y);
    [[nodiscard]] int topOf(int row) const;
    [[nodiscard]] int bodyTopOf(int file) const { return topOf(rows().firstRow(file) + 1); }
    [[nodiscard]] bool isInView(int row) const;

    // diffnavigation.cpp
    void pursueGoal();
    /// Brings the rows into view with some code above them, and their file to the top, unless that is so already.
    void scrollToRows(int first, int last);
    void ensureRowInView(int row);
    void ensureCaretInView();
    void unfold(int index, RowPart part);
    void announceCursor();

    // diffinput.cpp
    void moveCursor(Caret to, bool extend);
    void moveSideways(int direction, bool byWord, bool extend);
    void moveVertically(int row, bool extend);
    void selectFile();
    void moveByPage(int direction, bool extend);
    bool handleFoldKey(const QKeyEvent &event);
    void dragTo(const QPoint &point);
    void hover(const std::optional<QPoint> &point);
    [[nodiscard]] Caret caretAt(const QPoint &point) const;
    [[nodiscard]] QString tipAt(const QPoint &point) const;

    DiffDocument m_document;
    DiffLook m_look;
    LineCache m_lines;
    RowPainter m_painter;
    QWidget *m_openCard = nullptr;
    int m_openRow = -1;
    int m_openExtra = 0; ///< how much taller than its row the open card is
    QString m_activatedKey;
    std::optional<Bookmark> m_bookmark;
    std::optional<Goal> m_goal;
    bool m_scrollsItself = false;
    bool m_wraps = false;
    std::optional<QPoint> m_dragged;
    bool m_dragAdds = false; ///< it began on a line's button
    QTimer m_dragTimer;
};

} // namespace gavel
