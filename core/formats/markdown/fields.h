// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <optional>

namespace gavel::formats {

enum class FieldKind {
    Id,
    Title,
    Location,
    Line,
    Severity,
    Score,
    Rule,
    Problem,     ///< what is wrong
    Description, ///< more about it
    Code,        ///< existing code
    Evidence,    ///< existing code, or the output of something
    Remedy,      ///< what ought to be there
    Example,     ///< input, output, or a way to reproduce
    Other,
};

/// A labelled part of a finding: "**Location:** a.py:3".
struct Field {
    FieldKind kind = FieldKind::Other;
    QString label;
    QString value;
};

/// Whether it is one of the three parts of a persona's finding, which is free text to the end of its line.
[[nodiscard]] bool isOfCritique(const Field &field);

/// What a field's label or a column's heading means. Empty for one that findings do not usually have.
[[nodiscard]] std::optional<FieldKind> fieldKindOf(const QString &label);
/// The field that the text is, if its label is a known one.
[[nodiscard]] std::optional<Field> fieldOf(const QString &markdown);
/// The same for a line that has several: "**File:** a.py | **Severity:** High".
[[nodiscard]] QList<Field> fieldsOf(const QString &markdown);

} // namespace gavel::formats
