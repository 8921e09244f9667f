// SPDX-License-Identifier: MIT
#include "ui/diff/findbar.h"

#include "model/tr.h"
#include "ui/diff/diffview.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>

#include <algorithm>
#include <tuple>

namespace gavel {
namespace {

constexpr qsizetype longestSeed = 200;

/// Orders places in a diff: by file, by the new side's line, and a removed line before that one.
using Order = std::tuple<int, int, int, int, int>;

Order orderOf(const DiffLayout &rows, const CodeMatch &match)
{
    const bool isOld = match.side == Side::Old;
    return {rows.fileIndex(match.path), match.newLine, isOld ? 0 : 1, isOld ? match.line : 0, match.column};
}

Order orderOf(const DiffLayout &rows, int index, Side side, int column)
{
    const int fileIndex = rows.fileOf(index);
    const FileLayout &file = rows.file(fileIndex);
    const DiffRow &row = rows.row(index);
    if (row.isChange() && row.oldLine > 0 && (row.newLine == 0 || file.sideOf(row, side) == Side::Old))
        return {fileIndex, file.entry.hunks[row.index].newStart, 0, row.oldLine, column};
    return {fileIndex, row.newLine, 1, 0, column};
}

bool isBeyondWhitespace(const DiffDocument &document)
{
    return document.input().ignoresWhitespace && !document.input().hunksBeyondWhitespace.isEmpty();
}

} // namespace

FindBar::FindBar(DiffView *view)
    : m_view(view), m_input(lineInput(Tr::tr("Find in the change"), Tr::tr("Find in the change"))),
      m_matchCase(new Button(Tr::tr("Aa", "match case"), ButtonKind::Segment)),
      m_changesOnly(new Button(u"±"_s, ButtonKind::Segment)), m_count(new Label({}, Face::Small, Tone::Muted))
{
    const auto setUpSwitch = [this](Button *button, const QString &name) {
        button->setCheckable(true);
        button->setAutoExclusive(false);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &Button::toggled, this, [this] { search(1); });
    };
    setUpSwitch(m_matchCase, Tr::tr("Match case"));
    setUpSwitch(m_changesOnly, Tr::tr("Only in changed lines"));
    QBoxLayout *controls = row({{m_input, 1},
                                m_count,
                                m_matchCase,
                                m_changesOnly,
                                iconButton(Icon::ChevronUp, Tr::tr("Previous match"), [this] { step(-1); }),
                                iconButton(Icon::ChevronDown, Tr::tr("Next match"), [this] { step(1); }),
                                iconButton(Icon::Close, Tr::tr("Close the search"), [this] { dismiss(); })},
                               4);
    setLayout(column({new Strip(padded(controls, 10, 6), Tone::Pane, Qt::TopEdge)}, 0));
    hide();

    m_typing.setSingleShot(true);
    m_typing.setInterval(120);
    connect(&m_typing, &QTimer::timeout, this, [this] { search(1); });
    connect(m_input, &QLineEdit::textChanged, this, [this] {
        forgetMatches();
        m_typing.start();
    });
    connect(&view->document(), &DiffDocument::changed, this, [this] {
        const bool isOtherCode = m_searchedFiles != m_view->rows().pathsHash()
                                 || m_searchedBeyondWhitespace != isBeyondWhitespace(m_view->document());
        if (!isHidden() && isOtherCode)
            search(0);
    });
}

FindBar::~FindBar()
{
    m_search.cancel();
}

void FindBar::open()
{
    const bool wasHidden = isHidden();
    show();
    const DiffSelection &selection = m_view->selection();
    if (!selection.isEmpty() && !selection.byLine && selection.anchor.row == selection.cursor.row)
        m_input->setText(selection.text(m_view->document()).left(longestSeed));
    if (wasHidden && !m_typing.isActive())
        search(0);
    m_input->setFocus();
    m_input->selectAll();
}

void FindBar::dismiss()
{
    m_view->setFocus();
    hide();
    forgetMatches();
}

CodeQuery FindBar::query() const
{
    return {isHidden() ? QString() : m_input->text(), m_matchCase->isChecked(), m_changesOnly->isChecked()};
}

void FindBar::forgetMatches()
{
    m_search.cancel();
    m_typing.stop();
    m_found.reset();
    m_current = -1;
    m_view->setSearch(query(), std::nullopt);
    showCount();
}

void FindBar::search(int direction)
{
    forgetMatches();
    const DiffDocument &document = m_view->document();
    m_searchedFiles = document.rows().pathsHash();
    m_searchedBeyondWhitespace = isBeyondWhitespace(document);
    if (query().text.isEmpty())
        return;
    const Job search = m_search = {};
    m_errands.start([request = document.request(), rows = document.rows(), wanted = query(),
                     search](const Job &) { return searchCode(request, rows, wanted, search); },
                    this,
                    [this, search, direction](const Result<CodeMatches> &found) {
                        if (search.isCancelled())
                            return;
                        if (!found) {
                            m_count->setTone(Tone::Bad);
                            m_count->setPlainText(found.error().text());
                            return;
                        }
                        m_found = *found;
                        showCount();
                        if (direction != 0)
                            step(direction);
                    });
}

void FindBar::step(int direction)
{
    if (isHidden() && m_input->text().isEmpty()) {
        open();
    } else if (!m_found) {
        show();
        search(direction);
    } else if (!m_found->matches.isEmpty()) {
        goTo(cursorIsAtMatch() ? m_current + direction : matchFromCursor() - (direction < 0 ? 1 : 0));
    }
}

bool FindBar::cursorIsAtMatch() const
{
    if (m_current < 0 || m_view->cursorRow() < 0 || m_view->currentRow() != m_view->cursorRow())
        return false;
    const DiffSelection &selection = m_view->selection();
    return orderOf(m_view->rows(), selection.cursor.row, selection.side, selection.cursor.column)
           == orderOf(m_view->rows(), m_found->matches.at(m_current));
}

qsizetype FindBar::matchFromCursor() const
{
    const DiffLayout &rows = m_view->rows();
    const DiffSelection &selection = m_view->selection();
    const int from = m_view->currentRow();
    if (from < 0)
        return 0;
    const Order start =
        orderOf(rows, from, selection.side, from == selection.first().row ? selection.first().column : 0);
    const QList<CodeMatch> &matches = m_found->matches;
    return std::ranges::partition_point(matches, [&](const CodeMatch &match) { return orderOf(rows, match) < start; })
           - matches.begin();
}

void FindBar::goTo(qsizetype match)
{
    const qsizetype count = m_found->matches.size();
    m_current = (match + count) % count;
    const CodeMatch found = m_found->matches.at(m_current);
    m_view->setSearch(query(), found);
    m_view->revealMatch(found);
    showCount();
}

void FindBar::showCount()
{
    const int count = m_found ? static_cast<int>(m_found->matches.size()) : 0;
    const QLocale locale;
    QString text;
    if (!m_found)
        text = query().text.isEmpty() ? QString() : Tr::tr("Searching…");
    else if (count == 0)
        text = Tr::tr("No matches");
    else if (m_found->hasMore)
        text = Tr::tr("%1 of over %2").arg(locale.toString(m_current + 1), locale.toString(count));
    else if (m_current < 0)
        text = Tr::tr("%n match(es)", nullptr, count);
    else
        text = Tr::tr("%1 of %2", "matches").arg(locale.toString(m_current + 1), locale.toString(count));
    m_count->setTone(m_found && count == 0 ? Tone::Bad : Tone::Muted);
    m_count->setPlainText(text);
    m_input->setAccessibleDescription(
        dotted({text, m_current >= 0 && m_view->cursorRow() >= 0 ? m_view->spoken(m_view->cursorRow()) : QString()}));
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace gavel
