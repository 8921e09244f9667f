// SPDX-License-Identifier: MIT
#include "ui/diff/difflayout.h"

#include <algorithm>

namespace gavel {
namespace {

/// The last of the rising values that is not above `value`.
int floorIndex(const QList<int> &values, int value)
{
    const auto after = std::ranges::upper_bound(values, value);
    return std::clamp(static_cast<int>(after - values.begin()) - 1, 0, static_cast<int>(values.size()) - 2);
}

int findIn(const FileLayout &file, const RowSpot &spot)
{
    const DiffRow &was = spot.row;
    if (const int card = spot.cardKey.isEmpty() ? -1 : file.cardIndex(spot.cardKey); card >= 0)
        return file.cardRows[card];
    if (was.newLine > 0)
        return file.rowOfLine(Side::New, was.newLine);
    if (was.oldLine > 0)
        return file.rowOfLine(Side::Old, was.oldLine);
    const auto same = std::ranges::find_if(
        file.rows, [&](const DiffRow &row) { return row.kind == was.kind && row.index == was.index; });
    return static_cast<int>(same == file.rows.end() ? std::min(file.notes.size() + 1, file.rows.size() - 1)
                                                    : same - file.rows.begin());
}

} // namespace

FileEntry DiffInput::entryFor(const ChangedFile &change, bool inChange, const QList<CardSpot> &cards) const
{
    const QString &path = change.path;
    FileEntry entry{.change = change,
                    .inChange = inChange,
                    .hunks = ignoresWhitespace ? hunksBeyondWhitespace.value(path, change.hunks) : change.hunks,
                    .cards = cards,
                    .guest = path == openPath ? openCard : std::nullopt,
                    .choices = choices.value(path),
                    .wrapping = wrappings.value(path),
                    .reviewed = inChange && reviewed.contains(path),
                    .partial = partial,
                    .split = split};
    if (const auto known = facts.constFind(path); known != facts.cend())
        entry.facts = *known;
    for (int hunk = 0; !labels.hunks.isEmpty() && hunk < change.hunks.size(); ++hunk)
        entry.hunkLabels.append(labels.hunks.value({path, hunk}));
    return entry;
}

DiffLayout::DiffLayout(const DiffInput &input, const CardsByPath &cards)
    : m_changedFiles(static_cast<int>(input.files.size()))
{
    for (const ChangedFile &change : input.files)
        append(layOutFile(input.entryFor(change, true, cards.value(change.path)), input.heights));

    QStringList others = cards.keys() + input.otherPaths.values();
    if (input.openCard)
        others.append(input.openPath);
    std::ranges::sort(others, std::less{}, [](const QString &path) { return std::pair(path.isEmpty(), path); });
    for (const QString &path : std::as_const(others)) {
        if (!m_indexes.contains(path))
            append(
                layOutFile(input.entryFor({.path = path, .oldPath = path}, false, cards.value(path)), input.heights));
    }
}

void DiffLayout::append(FileLayout file)
{
    m_indexes.insert(file.path(), fileCount());
    m_pathsHash = qHashMulti(m_pathsHash, file.path(), file.entry.inChange);
    m_firstRows.append(rowCount() + static_cast<int>(file.rows.size()));
    m_tops.append(height() + file.tops.constLast());
    m_mostLines = std::max({m_mostLines, file.oldLines, file.newLines});
    if (!file.entry.facts && !file.path().isEmpty())
        m_unsurveyed.append(file.entry.change);
    m_files.append(std::make_shared<const FileLayout>(std::move(file)));
}

void DiffLayout::update(int index, const DiffInput &input)
{
    const FileLayout &before = file(index);
    const FileEntry &entry = before.entry;
    auto after = std::make_shared<const FileLayout>(
        layOutFile(input.entryFor(entry.change, entry.inChange, entry.cards), input.heights));
    const int moreRows = static_cast<int>(after->rows.size() - before.rows.size());
    const int moreHeight = after->tops.constLast() - before.tops.constLast();
    m_files[index] = std::move(after);
    for (int later = index + 1; later <= fileCount(); ++later) {
        m_firstRows[later] += moreRows;
        m_tops[later] += moreHeight;
    }
}

int DiffLayout::fileOf(int row) const
{
    return floorIndex(m_firstRows, row);
}

const DiffRow &DiffLayout::row(int row) const
{
    const int index = fileOf(row);
    return file(index).rows[row - m_firstRows[index]];
}

int DiffLayout::top(int row) const
{
    if (row >= rowCount())
        return height();
    const int index = fileOf(row);
    return m_tops[index] + file(index).tops[row - m_firstRows[index]];
}

int DiffLayout::rowAt(int y) const
{
    const int index = floorIndex(m_tops, y);
    return m_firstRows[index] + floorIndex(file(index).tops, y - m_tops[index]);
}

RowSpot DiffLayout::spotOf(int index) const
{
    const FileLayout &around = file(fileOf(index));
    const DiffRow &found = row(index);
    const bool isCard = found.kind == RowKind::Card || found.kind == RowKind::MoreCards;
    return {around.path(), found, isCard ? around.cards[found.index].key : QString()};
}

int DiffLayout::find(const RowSpot &spot) const
{
    const int index = fileIndex(spot.path);
    return index < 0 ? -1 : m_firstRows[index] + findIn(file(index), spot);
}

QList<std::optional<Severity>> DiffLayout::worstBySlice(int slices) const
{
    QList<std::optional<Severity>> worst(slices);
    for (int index = 0; index < fileCount(); ++index) {
        const FileLayout &around = file(index);
        for (qsizetype card = 0; card < around.cards.size(); ++card) {
            const qint64 y = m_tops[index] + around.tops[around.cardRows[card]];
            std::optional<Severity> &slice = worst[y * slices / height()];
            slice = std::max(slice.value_or(Severity::Info), around.cards[card].severity);
        }
    }
    return worst;
}

} // namespace gavel
