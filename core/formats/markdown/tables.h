// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/fields.h"
#include "formats/markdown/node.h"

namespace gavel::formats {

/// A table whose columns have been matched to the fields of a finding.
class FindingTable {
public:
    explicit FindingTable(const Node &table);

    /// False for a table of counts or scores, and for one that has no column for what is wrong.
    [[nodiscard]] bool canHoldFindings() const;
    /// Whether its columns alone show that its rows are findings, wherever it stands.
    [[nodiscard]] bool plainlyHoldsFindings() const;
    [[nodiscard]] QList<Field> fieldsOf(const Node &row) const;

private:
    [[nodiscard]] bool has(FieldKind kind) const { return m_kinds.contains(kind); }

    QStringList m_labels;
    QList<FieldKind> m_kinds;
    bool m_namesProblems = false;
};

} // namespace gavel::formats
