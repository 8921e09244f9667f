// SPDX-License-Identifier: MIT
#include "ui/diff/diffaccess.h"
#include "ui/diff/diffview.h"

#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <limits>

// The part of DiffView that goes to places and unfolds them.

namespace gavel {
namespace {

constexpr int contextAroundPlace = 5;
constexpr int linesPerUnfolding = 20;
constexpr int cardsPerUnfolding = 20;

/// Where stepping through changes stops in a file, by its own rows.
QList<int> stopsIn(const FileLayout &file)
{
    if (!file.hunkRows.isEmpty())
        return file.hunkRows;
    return file.entry.inChange && !file.entry.reviewed ? QList{1} : QList<int>();
}

} // namespace

void DiffView::revealOpenCard()
{
    const DiffInput &input = m_document.input();
    if (!input.openCard)
        return;
    m_look.marked = {input.openPath, input.openCard->side, input.openCard->line, input.openCard->endLine};
    m_goal = Goal{.underPointer = std::exchange(m_activatedKey, {}) == input.openCard->key};
    m_document.keepUnfolded(input.openPath);
    horizontalScrollBar()->setValue(0);
    pursueGoal();
}

void DiffView::reveal(const Anchor &place)
{
    m_goal.reset();
    m_look.marked = place;
    horizontalScrollBar()->setValue(0);
    m_document.include(place.path);
    if (place.line > 0) {
        m_document.choose(place.path, [&](FileChoices &choices) {
            choices.folded = false;
            choices.unfolded.append({place.side, place.line - contextAroundPlace,
                                     std::max(place.line, place.endLine) + contextAroundPlace});
        });
    }
    m_goal = Goal{place};
    pursueGoal();
}

void DiffView::revealMatch(const CodeMatch &match)
{
    m_goal.reset();
    const int index = rows().fileIndex(match.path);
    if (index < 0)
        return;
    const FileLayout &file = rows().file(index);
    if (!file.rows[file.rowOfLine(match.side, match.line)].isCode()) {
        m_document.choose(match.path, [&](FileChoices &choices) {
            choices.folded = false;
            choices.unfolded.append({match.side, match.line - contextAroundPlace, match.line + contextAroundPlace});
        });
    }
    m_goal = Goal{Anchor{match.path, match.side, match.line, match.line}, match.column};
    pursueGoal();
}

void DiffView::pursueGoal()
{
    if (!m_goal)
        return;
    const Goal goal = *m_goal;
    const int index = rows().fileIndex(goal.place ? goal.place->path : m_document.input().openPath);
    if (index < 0 || (!goal.place && m_openRow < 0))
        return;
    const int start = rows().firstRow(index);
    Caret caret{m_openRow, goal.column.value_or(0)};
    if (goal.place)
        caret.row =
            start + (goal.place->line > 0 ? rows().file(index).rowOfLine(goal.place->side, goal.place->line) : 1);
    m_look.selection = {caret, caret, goal.place ? goal.place->side : Side::New};

    if (goal.underPointer) {
        ensureRowInView(caret.row);
    } else if (goal.place && goal.place->line == 0) {
        scrollTo(bodyTopOf(index));
    } else {
        // A card is read with its code, which other cards may stand between.
        int first = caret.row;
        while (first > start + 1 && first > caret.row - 6 && !row(first).isCode())
            --first;
        scrollToRows(std::max(start + 1, first - 2), caret.row);
    }
    if (goal.column)
        ensureCaretInView();
    settle();
    announceCursor();
}

void DiffView::scrollToRows(int first, int last)
{
    const int room = viewport()->height();
    const int file = rows().fileOf(first);
    if (rowRect(first).top() >= 0 && rowRect(last).bottom() < room && shownFile() == file)
        return;
    const int spare = room - (topOf(last + 1) - topOf(first));
    const int wanted = spare >= 0 ? topOf(first) - spare / 3 : std::min(topOf(last + 1) - room, topOf(last));
    scrollTo(std::max(bodyTopOf(file), wanted));
}

void DiffView::ensureRowInView(int row)
{
    scrollTo(std::min(topOf(row), std::max(verticalScrollBar()->value(), topOf(row + 1) - viewport()->height())));
}

void DiffView::ensureCaretInView()
{
    const DiffSelection &selection = m_look.selection;
    const int at = selection.cursor.row;
    const RowPainter::Cell cell = m_painter.cellOf(rowRect(at), at, selection.side);
    const ShownLine *line = m_painter.lineIn(cell, at, selection.cursor.column);
    if (!line)
        return;
    const int step = m_document.input().heights.code;
    if (const int y = topOf(at) + line->row() * step; line->row() > 0) {
        scrollTo(std::min(y, std::max(verticalScrollBar()->value(), y + step - viewport()->height())));
        fitOpenCard();
    }
    if (rows().file(rows().fileOf(at)).wrapColumns() > 0 && line->text().size() <= longestWrappedLine) {
        const QScopedValueRollback own(m_scrollsItself, true);
        horizontalScrollBar()->setValue(0);
        return;
    }
    const int x = qRound(line->xOf(selection.cursor.column));
    // A match is shown with what follows it.
    const int margin = m_goal ? cell.codeWidth() / 2 : cell.codeWidth() / 8;
    const int shown = x - m_look.scrolledBy;
    const int needed = m_goal ? qRound(line->xOf(selection.cursor.column + int(m_look.query.text.size()))) - x : 4;
    if (shown >= 0 && shown + needed <= cell.codeWidth())
        return;
    const int wanted = x + needed <= cell.codeWidth() ? 0 : x - (shown < 0 ? margin : cell.codeWidth() - margin);
    const QScopedValueRollback own(m_scrollsItself, true);
    horizontalScrollBar()->setMaximum(std::max(wanted, horizontalScrollBar()->maximum()));
    horizontalScrollBar()->setValue(wanted);
}

void DiffView::stepHunk(int direction)
{
    if (rowCount() == 0)
        return;
    const bool fromCursor = currentRow() == cursorRow();
    const int from = currentRow() - (!fromCursor && direction > 0 ? 1 : 0);
    for (int index = rows().fileOf(currentRow()); index >= 0 && index < rows().fileCount(); index += direction) {
        const QList<int> stops = stopsIn(rows().file(index));
        const int start = rows().firstRow(index);
        const qsizetype next = direction > 0 ? std::ranges::upper_bound(stops, from - start) - stops.begin()
                                             : std::ranges::lower_bound(stops, from - start) - stops.begin() - 1;
        if (next >= 0 && next < stops.size()) {
            const int stop = start + stops[next];
            scrollToRows(std::max(start + 1, stop - 2), std::min(stop + 5, rows().firstRow(index + 1) - 1));
            moveCursor({stop}, false);
            return;
        }
    }
}

void DiffView::stepFile(int direction)
{
    if (rowCount() > 0)
        goToFile(std::clamp(currentFile() + direction, 0, rows().fileCount() - 1));
}

void DiffView::goToFile(int file)
{
    scrollTo(bodyTopOf(file));
    horizontalScrollBar()->setValue(0);
    moveCursor({rows().firstRow(file) + 1}, false);
}

void DiffView::toggleFolded(int file)
{
    m_goal.reset();
    const bool wasOnTop = shownFile() == file;
    const bool folds = rows().file(file).folding == Folding::None;
    m_document.choose(QString(rows().file(file).path()), [folds](FileChoices &choices) { choices.folded = folds; });
    if (wasOnTop) {
        scrollTo(bodyTopOf(file));
        settle();
    }
    announceCursor();
}

void DiffView::toggleWholeFile(int file)
{
    const FileLayout &before = rows().file(file);
    const bool unfolds =
        before.folding != Folding::None || std::ranges::count(before.rows, RowKind::Fold, &DiffRow::kind);
    m_document.choose(QString(before.path()), [unfolds](FileChoices &choices) {
        choices.folded = false;
        choices.unfolded.clear();
        if (unfolds)
            choices.unfolded.append({Side::New, 1, std::numeric_limits<int>::max()});
    });
}

void DiffView::activate(int index, RowPart part)
{
    const int file = rows().fileOf(index);
    const QString path = rows().file(file).path();
    const DiffRow chosen = row(index);
    m_goal.reset();
    if (part == RowPart::Reviewed) {
        emit reviewedToggled(path);
    } else if (chosen.kind == RowKind::FileHeader || chosen.kind == RowKind::FoldedFile) {
        toggleFolded(file);
    } else if (chosen.kind == RowKind::Fold) {
        unfold(index, part);
    } else if (chosen.kind == RowKind::MoreCards) {
        m_document.choose(path, [&](FileChoices &choices) {
            choices.moreCards[{chosen.oldLine, chosen.newLine}] += cardsPerUnfolding;
        });
        announceCursor();
    } else if (chosen.kind == RowKind::Card) {
        m_activatedKey = rows().file(file).cards[chosen.index].key;
        emit cardActivated(QString(m_activatedKey));
    }
}

void DiffView::unfold(int index, RowPart part)
{
    const int file = rows().fileOf(index);
    const DiffRow fold = row(index);
    LineRun run{Side::New, fold.newLine, fold.newLine + fold.count - 1};
    if (part == RowPart::UnfoldDown)
        run.last = std::min(run.last, run.first + linesPerUnfolding - 1);
    else if (part == RowPart::UnfoldUp)
        run.first = std::max(run.first, run.last - linesPerUnfolding + 1);
    m_document.choose(QString(rows().file(file).path()), [&](FileChoices &choices) { choices.unfolded.append(run); });
    // The cursor stays with what is left of the fold, so that the same key goes on.
    const int line = part == RowPart::UnfoldDown ? std::min(run.last + 1, fold.newLine + fold.count - 1) : fold.newLine;
    moveCursor({rows().firstRow(file) + rows().file(file).rowOfLine(Side::New, line)}, false);
}

void DiffView::announceCursor()
{
    const QString said = cursorRow() >= 0 ? spoken(cursorRow()) : QString();
    if (said != accessibleDescription())
        setAccessibleDescription(said);
    announceRow(this);
}

} // namespace gavel
