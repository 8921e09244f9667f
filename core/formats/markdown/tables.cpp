// SPDX-License-Identifier: MIT
#include "formats/markdown/tables.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"
#include "formats/markdown/rating.h"

namespace gavel::formats {
namespace {

template <class Predicate>
bool mostCells(const Node &table, qsizetype column, Predicate fits)
{
    constexpr std::ptrdiff_t sample = 12;
    const std::ptrdiff_t rows = std::min(std::ssize(table.children) - 1, sample);
    const auto first = table.children.begin() + 1;
    return 2 * std::count_if(first, first + rows, [&](const Node &row) { return fits(row.cells.value(column)); })
           > rows;
}

/// For a column whose heading says nothing known, in this or another language.
std::optional<FieldKind> kindByContent(const Node &table, qsizetype column)
{
    if (mostCells(table, column, isOnlyPlaces))
        return FieldKind::Location;
    if (mostCells(table, column, [](const QString &cell) { return wholeRating(cell).severity.has_value(); }))
        return FieldKind::Severity;
    return std::nullopt;
}

} // namespace

FindingTable::FindingTable(const Node &table)
{
    static const auto problem =
        anyCase(uR"(\b(?:finding|issue|problem|bug|defect|concern|vulnerability|violation)s?\b)"_s);
    const auto isWordy = [](const QString &cell) { return wordsOf(cell).size() >= 2 || cell.size() > 12; };
    const auto isNumber = [](const QString &cell) { return wordsOf(cell).size() <= 1 && cell.size() <= 12; };
    std::optional<qsizetype> firstWordy;
    for (const QString &cell : table.children.front().cells) {
        const qsizetype column = m_labels.size();
        m_labels.append(plainText(cell));
        std::optional<FieldKind> kind = fieldKindOf(m_labels.last());
        if (!kind && m_labels.last().contains(problem))
            kind = FieldKind::Problem;
        if ((kind == FieldKind::Title || kind == FieldKind::Problem) && mostCells(table, column, isNumber))
            kind = FieldKind::Id;
        if (!kind)
            kind = kindByContent(table, column);
        if ((!kind || kind == FieldKind::Description) && !firstWordy && mostCells(table, column, isWordy))
            firstWordy = column;
        m_kinds.append(kind.value_or(FieldKind::Other));
    }
    m_namesProblems = has(FieldKind::Title) || has(FieldKind::Problem);
    if (const qsizetype described = m_kinds.indexOf(FieldKind::Description); !m_namesProblems && firstWordy)
        m_kinds[described >= 0 ? described : *firstWordy] = FieldKind::Title;
}

bool FindingTable::canHoldFindings() const
{
    static const auto tally = anyCase(uR"(^(?:count|total|number|score|rating|grade|# of .*|findings|issues)$)"_s);
    return (has(FieldKind::Title) || has(FieldKind::Problem))
           && (has(FieldKind::Location) || m_labels.filter(tally).isEmpty());
}

bool FindingTable::plainlyHoldsFindings() const
{
    const bool placed = has(FieldKind::Location) || has(FieldKind::Line);
    return has(FieldKind::Severity) ? m_namesProblems || placed || has(FieldKind::Id) : m_namesProblems && placed;
}

QList<Field> FindingTable::fieldsOf(const Node &row) const
{
    QList<Field> fields;
    for (qsizetype column = 0; column < m_kinds.size(); ++column)
        fields.append({m_kinds[column], m_labels[column], row.cells.value(column)});
    return fields;
}

} // namespace gavel::formats
