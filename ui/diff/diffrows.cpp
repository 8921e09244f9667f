// SPDX-License-Identifier: MIT
#include "ui/diff/diffrows.h"

#include "model/text.h"
#include "model/tr.h"

#include <QMultiMap>

#include <algorithm>
#include <vector>

namespace gavel {
namespace {

constexpr int contextLines = 3;
constexpr int contextAroundCard = 5;
/// A fold takes a row itself, so it has to hide more than that.
constexpr int shortestFold = 3;
/// A card follows the last of its lines, unless that would take it far from the first.
constexpr int longestCardRange = 8;

QString noteOn(const DiffFile &file)
{
    const ChangedFile &change = file.change;
    if (change.path.isEmpty())
        return {};
    if (change.content == FileContent::Submodule)
        return Tr::tr("This is a submodule. Its content is not shown.");
    if (change.content == FileContent::Binary || file.text.before.binary || file.text.after.binary)
        return Tr::tr("This is a binary file. Its content is not shown.");
    if (change.content == FileContent::Symlink)
        return Tr::tr("This is a symbolic link.");
    if (change.status == FileStatus::Renamed)
        return Tr::tr("Renamed from %1.").arg(change.oldPath);
    if (change.status == FileStatus::Deleted)
        return Tr::tr("This file is deleted.");
    if (file.text.before.blob.isNull() && file.text.after.blob.isNull())
        return Tr::tr("There is no such file in this revision.");
    if (!change.hunks.isEmpty())
        return {};
    return change.status == FileStatus::Added ? Tr::tr("This file is new, and empty.")
                                              : Tr::tr("No line of this file is changed.");
}

/// Lays out one file.
class FileRows {
public:
    FileRows(const DiffContent &content, int file, QList<DiffRow> &rows)
        : m_content(content), m_file(content.files[file]), m_index(file), m_rows(rows),
          m_old{.wanted = std::vector<bool>(m_file.text.before.lines.size() + 1)},
          m_new{.wanted = std::vector<bool>(m_file.text.after.lines.size() + 1)}
    {
    }

    void build()
    {
        if (m_content.withHeaders)
            m_rows.append({RowKind::FileHeader, m_index});
        if (!noteOn(m_file).isEmpty())
            m_rows.append({RowKind::Note, m_index});
        placeCards();
        for (const Anchor &range : m_content.unfolded) {
            if (range.path == m_file.change.path)
                side(range.side).want(range.line, std::max(range.line, range.endLine));
        }
        for (const Hunk &hunk : m_file.change.hunks)
            m_new.want(hunk.newStart - contextLines, hunk.newStart + hunk.newCount + contextLines - 1);
        QString shownLabel;
        for (int index = 0; index < m_file.change.hunks.size(); ++index) {
            const Hunk &hunk = m_file.change.hunks[index];
            addUnchangedUpTo(std::min(hunk.newStart, m_new.end()));
            const QString label = m_content.labels.hunks.value({m_file.change.path, index});
            if (std::exchange(shownLabel, label) != label && !label.isEmpty())
                m_rows.append({.kind = RowKind::HunkLabel, .file = m_index, .hunk = index});
            for (int count = 0; count < hunk.oldCount && m_old.next < m_old.end(); ++count)
                addLine(RowKind::Removed, m_old.next++, 0);
            for (int count = 0; count < hunk.newCount && m_new.next < m_new.end(); ++count)
                addLine(RowKind::Added, 0, m_new.next++);
        }
        addUnchangedUpTo(m_new.end());
    }

private:
    struct SideState {
        std::vector<bool> wanted; ///< by line
        QMultiMap<int, int> cards;
        int next = 1;

        [[nodiscard]] int end() const { return static_cast<int>(wanted.size()); }
        [[nodiscard]] bool wants(int line) const { return line < end() && wanted[line]; }
        void want(int first, int last)
        {
            for (int line = std::max(1, first); line <= std::min(last, end() - 1); ++line)
                wanted[line] = true;
        }
    };

    SideState &side(Side which) { return which == Side::Old ? m_old : m_new; }

    void placeCards()
    {
        for (int card = 0; card < m_content.cards.size(); ++card) {
            const Anchor &place = m_content.cards[card].place;
            if (place.path != m_file.change.path)
                continue;
            SideState &state = side(place.side);
            if (place.line < 1 || place.line >= state.end()) {
                m_rows.append({.kind = RowKind::Card, .file = m_index, .card = card});
                continue;
            }
            const int last = std::clamp(place.endLine, place.line, state.end() - 1);
            const int under = last - place.line < longestCardRange ? last : place.line;
            state.cards.insert(state.cards.upperBound(under), under, card);
            state.want(place.line - contextAroundCard, under + contextAroundCard);
        }
    }

    void addUnchangedUpTo(int end)
    {
        while (m_new.next < end) {
            int hidden = 0;
            while (m_new.next + hidden < end && !m_new.wants(m_new.next + hidden) && !m_old.wants(m_old.next + hidden))
                ++hidden;
            if (hidden >= shortestFold) {
                m_rows.append({RowKind::Fold, m_index, m_old.next, m_new.next, hidden});
                m_old.next += hidden;
                m_new.next += hidden;
            } else {
                addLine(RowKind::Context, m_old.next++, m_new.next++);
            }
        }
    }

    void addLine(RowKind kind, int oldLine, int newLine)
    {
        m_rows.append({kind, m_index, oldLine, newLine});
        addCards(m_old, oldLine);
        addCards(m_new, newLine);
    }

    void addCards(const SideState &state, int line)
    {
        QList<int> cards = state.cards.values(line);
        std::ranges::sort(cards);
        for (const int card : std::as_const(cards))
            m_rows.append({.kind = RowKind::Card, .file = m_index, .card = card});
    }

    const DiffContent &m_content;
    const DiffFile &m_file;
    int m_index;
    QList<DiffRow> &m_rows;
    SideState m_old;
    SideState m_new;
};

} // namespace

QList<DiffRow> DiffContent::rows() const
{
    QList<DiffRow> all;
    for (int file = 0; file < files.size(); ++file)
        FileRows(*this, file, all).build();
    return all;
}

const SourceText &DiffContent::sourceOf(const DiffRow &row) const
{
    return row.kind == RowKind::Removed ? files[row.file].text.before : files[row.file].text.after;
}

QString DiffContent::textOf(const DiffRow &row) const
{
    switch (row.kind) {
    case RowKind::FileHeader: return files[row.file].change.path;
    case RowKind::Note: return noteOn(files[row.file]);
    case RowKind::HunkLabel: return labels.hunks.value({files[row.file].change.path, row.hunk});
    case RowKind::Fold: return Tr::tr("%n unchanged line(s)", nullptr, row.folded);
    case RowKind::Card: return cards[row.card].title;
    case RowKind::Removed: return sourceOf(row).lines[row.oldLine - 1];
    case RowKind::Added:
    case RowKind::Context: break;
    }
    return sourceOf(row).lines[row.newLine - 1];
}

QString DiffContent::spoken(const DiffRow &row) const
{
    QString text = visibleText(textOf(row));
    switch (row.kind) {
    case RowKind::Added: return Tr::tr("Added, line %1: %2").arg(QString::number(row.newLine), text);
    case RowKind::Removed: return Tr::tr("Removed, line %1: %2").arg(QString::number(row.oldLine), text);
    case RowKind::Context: return Tr::tr("Line %1: %2").arg(QString::number(row.newLine), text);
    case RowKind::Card: return Tr::tr("%1 finding: %2").arg(cards[row.card].lead.text, text);
    default: return text;
    }
}

} // namespace gavel
