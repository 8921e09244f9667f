// SPDX-License-Identifier: MIT
#include "ui/diff/diffselection.h"

namespace gavel {

TextRange DiffSelection::within(int row, int length) const
{
    if (byLine || isEmpty())
        return {0, length};
    return {row == first().row ? std::min(first().column, length) : 0,
            row == last().row ? std::min(last().column, length) : length};
}

QString DiffSelection::text(const DiffDocument &document) const
{
    if (cursor.row < 0)
        return {};
    const DiffLayout &rows = document.rows();
    const int file = rows.fileOf(cursor.row);
    QStringList parts;
    for (int index = first().row; index <= last().row; ++index) {
        const DiffRow &row = rows.row(index);
        const Side shown = rows.file(file).sideOf(row, side);
        if (row.kind == RowKind::Fold) {
            for (int hidden = 0; hidden < row.count; ++hidden)
                parts.append(document.line(file, shown, row.line(shown) + hidden));
        } else if (row.isCode() && row.line(shown) > 0) {
            const QString line = document.line(file, shown, row.line(shown));
            const TextRange range = within(index, static_cast<int>(line.size()));
            parts.append(line.mid(range.start, range.end - range.start));
        }
    }
    return parts.join(u'\n');
}

std::optional<Anchor> DiffSelection::lines(const DiffLayout &rows) const
{
    if (cursor.row < 0)
        return std::nullopt;
    const FileLayout &file = rows.file(rows.fileOf(cursor.row));
    const bool prefersOld = file.split && side == Side::Old;
    for (const Side tried : {prefersOld ? Side::Old : Side::New, prefersOld ? Side::New : Side::Old}) {
        std::optional<Anchor> place;
        for (int index = first().row; index <= last().row; ++index) {
            const DiffRow &row = rows.row(index);
            if (const int line = row.isCode() ? row.line(tried) : 0; line > 0)
                place = Anchor{file.path(), tried, place ? place->line : line, line};
        }
        if (place)
            return place;
    }
    return std::nullopt;
}

} // namespace gavel
