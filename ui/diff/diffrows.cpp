// SPDX-License-Identifier: MIT
#include "ui/diff/diffrows.h"

#include "ui/diff/diffwords.h"

#include <QMap>

#include <algorithm>
#include <limits>

namespace gavel {
namespace {

constexpr int contextLines = 3;
constexpr int contextAroundCard = 5;
/// A fold takes a row itself, so it has to hide more than that.
constexpr int shortestFold = 3;
/// A card follows the last of its lines, unless that would take it far from the first.
constexpr int longestCardRange = 8;
constexpr int mostCardsOnALine = 4;
constexpr int cardsBeforeMore = 2;
constexpr int hugeChange = 5000;
constexpr qint64 hugeBytes = 4LL * 1024 * 1024;

/// The unchanged lines of one side that are to be shown.
class WantedLines {
public:
    void add(int first, int last) { m_runs.emplace_back(first, last); }
    void sort() { std::ranges::sort(m_runs); }

    /// How many lines from `line` on are not wanted. Ask in rising order.
    int gapAt(int line)
    {
        while (m_next < m_runs.size() && m_runs[m_next].second < line)
            ++m_next;
        return m_next < m_runs.size() ? std::max(0, m_runs[m_next].first - line) : std::numeric_limits<int>::max();
    }

private:
    std::vector<std::pair<int, int>> m_runs;
    size_t m_next = 0;
};

Folding foldingOf(const FileLayout &file)
{
    const FileEntry &entry = file.entry;
    if (entry.choices.folded == false)
        return Folding::None;
    if (entry.reviewed)
        return Folding::Reviewed;
    if (entry.choices.folded)
        return Folding::ByUser;
    if (!entry.inChange || entry.hunks.isEmpty())
        return Folding::None;
    if (entry.facts && entry.facts->generated != Generated::No)
        return Folding::Generated;
    const bool isLarge = entry.facts && std::max(entry.facts->before.bytes, entry.facts->after.bytes) > hugeBytes;
    return isLarge || file.added + file.removed > hugeChange ? Folding::Huge : Folding::None;
}

void countLines(FileLayout &file)
{
    const FileEntry &entry = file.entry;
    if (entry.facts) {
        file.oldLines = entry.facts->before.lines;
        file.newLines = entry.facts->after.lines;
        return;
    }
    if (entry.change.path.isEmpty() || entry.change.content == FileContent::Binary
        || entry.change.content == FileContent::Submodule)
        return;
    const int growth = file.added - file.removed;
    if (!entry.hunks.isEmpty())
        file.newLines = entry.hunks.last().newStart + entry.hunks.last().newCount - 1;
    if (entry.change.status == FileStatus::Modified || entry.change.status == FileStatus::Renamed) {
        for (const CardSpot &card : std::as_const(file.cards))
            file.newLines = std::max(file.newLines, card.line + (card.side == Side::Old ? growth : 0));
    }
    file.oldLines = file.newLines - growth;
}

/// Fills in a file's rows, and sorts its cards into their order.
class RowBuilder {
public:
    explicit RowBuilder(FileLayout &file)
        : m_file(file), m_entry(file.entry), m_cards(std::exchange(file.cards, {})), m_old{.end = file.oldLines + 1},
          m_new{.end = file.newLines + 1}
    {
    }

    void build()
    {
        add({RowKind::FileHeader});
        for (int note = 0; note < m_file.notes.size(); ++note)
            add({.kind = RowKind::Note, .index = note});
        if (m_file.folding != Folding::None) {
            m_file.cards = m_cards;
            m_file.cardRows.fill(static_cast<int>(m_file.rows.size()), m_cards.size());
            add({RowKind::FoldedFile});
            return;
        }
        addCards(placeCards(), 0, 0);
        for (const LineRun &run : m_entry.choices.unfolded)
            side(run.side).wanted.add(run.first, run.last);
        for (const Hunk &hunk : m_entry.hunks)
            m_new.wanted.add(hunk.newStart - contextLines, hunk.newStart + hunk.newCount + contextLines - 1);
        m_old.wanted.sort();
        m_new.wanted.sort();
        for (m_hunk = 0; m_hunk < m_entry.hunks.size(); ++m_hunk)
            addHunk(m_entry.hunks[m_hunk]);
        addUnchangedUpTo(m_new.end);
        // Hunks that disagree with the text must not cost a finding its card.
        QList<int> stranded;
        for (const SideState *state : {&m_old, &m_new}) {
            for (const QList<int> &cards : state->cards)
                stranded += cards;
        }
        addCards(stranded, m_old.end, m_new.end);
    }

private:
    struct SideState {
        int end = 1;
        int next = 1;
        WantedLines wanted;
        QMap<int, QList<int>> cards; ///< by the line that they stand under
    };

    SideState &side(Side which) { return which == Side::Old ? m_old : m_new; }
    void add(const DiffRow &row) { m_file.rows.append(row); }

    /// Gives those that have no line to stand under.
    QList<int> placeCards()
    {
        QList<int> atTop;
        for (int index = 0; index < m_cards.size(); ++index) {
            const CardSpot &card = m_cards.at(index);
            SideState &state = side(card.side);
            if (card.line < 1 || card.line >= state.end) {
                atTop.append(index);
                continue;
            }
            const int last = std::clamp(card.endLine, card.line, state.end - 1);
            const int under = last - card.line < longestCardRange ? last : card.line;
            state.cards[under].append(index);
            state.wanted.add(card.line - contextAroundCard, under + contextAroundCard);
        }
        return atTop;
    }

    void addHunk(const Hunk &hunk)
    {
        addUnchangedUpTo(std::min(hunk.newStart, m_new.end));
        addLabel(hunk);
        int removed = std::clamp(m_old.end - m_old.next, 0, hunk.oldCount);
        int added = std::clamp(m_new.end - m_new.next, 0, hunk.newCount);
        if (removed + added > 0)
            m_file.hunkRows.append(static_cast<int>(m_file.rows.size()));
        for (; m_file.split && removed > 0 && added > 0; --removed, --added)
            addLine(RowKind::Replaced, m_old.next++, m_new.next++);
        for (; removed > 0; --removed)
            addLine(RowKind::Removed, m_old.next++, 0);
        for (; added > 0; --added)
            addLine(RowKind::Added, 0, m_new.next++);
    }

    void addLabel(const Hunk &hunk)
    {
        if (m_entry.hunkLabels.isEmpty())
            return;
        const QList<Hunk> &own = m_entry.change.hunks;
        const auto after = std::ranges::upper_bound(own, hunk.newStart, std::less{}, &Hunk::newStart);
        const int index = std::max(0, static_cast<int>(after - own.begin()) - 1);
        const QString label = m_entry.hunkLabels.value(index);
        if (std::exchange(m_shownLabel, label) != label && !label.isEmpty())
            add({.kind = RowKind::HunkLabel, .index = index});
    }

    void addUnchangedUpTo(int end)
    {
        while (m_new.next < end) {
            const int hidden =
                std::min({end - m_new.next, m_new.wanted.gapAt(m_new.next), m_old.wanted.gapAt(m_old.next)});
            if (hidden >= shortestFold) {
                add({RowKind::Fold, m_old.next, m_new.next, hidden, m_hunk});
                m_old.next += hidden;
                m_new.next += hidden;
            } else {
                addLine(RowKind::Context, m_old.next++, m_new.next++);
            }
        }
    }

    void addLine(RowKind kind, int oldLine, int newLine)
    {
        const QList<int> cards = m_old.cards.take(oldLine) + m_new.cards.take(newLine);
        add({kind, oldLine, newLine, static_cast<int>(cards.size()), m_hunk});
        addCards(cards, oldLine, newLine);
    }

    void addCards(QList<int> cards, int oldLine, int newLine)
    {
        if (cards.isEmpty())
            return;
        std::ranges::stable_sort(cards, std::greater{}, [this](int card) { return m_cards.at(card).severity; });
        const int count = static_cast<int>(cards.size());
        const int more = m_entry.choices.moreCards.value({oldLine, newLine});
        const int shown = count <= mostCardsOnALine + more ? count : cardsBeforeMore + more;
        for (int at = 0; at < count; ++at) {
            if (at <= shown)
                add({at < shown ? RowKind::Card : RowKind::MoreCards, oldLine, newLine, at < shown ? 0 : count - shown,
                     static_cast<int>(m_file.cards.size())});
            m_file.cards.append(m_cards.at(cards[at]));
            m_file.cardRows.append(static_cast<int>(m_file.rows.size()) - 1);
        }
    }

    FileLayout &m_file;
    const FileEntry &m_entry;
    QList<CardSpot> m_cards;
    SideState m_old;
    SideState m_new;
    int m_hunk = 0;
    QString m_shownLabel;
};

/// How many rows of text the row takes: more than one where a line wraps.
int depthOf(const FileLayout &file, const DiffRow &row)
{
    if (!row.isCode() || file.wrapColumns() == 0)
        return 1;
    const Wrapping &text = file.entry.wrapping;
    qsizetype depth = std::max<qsizetype>(1, wrapLine(text.after.value(row.newLine - 1), file.wrapColumns()).size());
    if (file.sideOf(row, Side::Old) == Side::Old)
        depth = std::max(depth, wrapLine(text.before.value(row.oldLine - 1), file.wrapColumns()).size());
    return static_cast<int>(depth);
}

} // namespace

int RowHeights::of(RowKind kind) const
{
    switch (kind) {
    case RowKind::FileHeader: return header;
    case RowKind::Card:
    case RowKind::FoldedFile: return card;
    case RowKind::Note:
    case RowKind::HunkLabel:
    case RowKind::MoreCards:
    case RowKind::Fold: return band;
    default: return code;
    }
}

int FileLayout::cardIndex(const QString &key) const
{
    const auto found = std::ranges::find(cards, key, &CardSpot::key);
    return found == cards.end() ? -1 : static_cast<int>(found - cards.begin());
}

int FileLayout::rowOfLine(Side side, int line) const
{
    const auto found = std::ranges::find_if(rows, [&](const DiffRow &row) {
        return row.kind == RowKind::Fold ? line < row.line(side) + row.count : row.isCode() && line <= row.line(side);
    });
    return static_cast<int>(std::min(found, rows.end() - 1) - rows.begin());
}

Side FileLayout::sideOf(const DiffRow &row, Side wanted) const
{
    if (split)
        return wanted;
    return row.kind == RowKind::Removed ? Side::Old : Side::New;
}

FileLayout layOutFile(const FileEntry &entry, const RowHeights &heights)
{
    FileLayout file{
        .entry = entry, .added = entry.change.added(), .removed = entry.change.removed(), .cards = entry.cards};
    file.hasGuest = entry.guest && file.cardIndex(entry.guest->key) < 0;
    if (file.hasGuest)
        file.cards.append(*entry.guest);
    if (!entry.cards.isEmpty())
        file.worst = std::ranges::max_element(entry.cards, std::less{}, &CardSpot::severity)->severity;
    countLines(file);
    file.folding = foldingOf(file);
    file.split = entry.split && !entry.hunks.isEmpty() && entry.change.status != FileStatus::Added
                 && entry.change.status != FileStatus::Deleted;
    file.notes = notesOn(entry);
    RowBuilder(file).build();

    file.tops.reserve(file.rows.size() + 1);
    file.tops.append(0);
    for (const DiffRow &row : std::as_const(file.rows))
        file.tops.append(file.tops.constLast() + heights.of(row.kind) * depthOf(file, row));
    return file;
}

} // namespace gavel
