// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/flattext.h"
#include "evidence/language.h"
#include "evidence/wordindex.h"
#include "model/id.h"

#include <array>
#include <map>
#include <optional>

namespace gavel::evidence {

/// A decoded text file, with the views of it that are built on first use.
class SourceFile {
public:
    SourceFile(QString text, const Language &language);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const Language &language() const { return m_language; }
    [[nodiscard]] int lineCount() const { return static_cast<int>(m_starts.size()) - 1; }
    /// Without its line end. Empty outside the file.
    [[nodiscard]] QStringView line(int number) const;
    /// In UTF-16 units.
    [[nodiscard]] qsizetype offsetOf(int line) const;
    [[nodiscard]] int lineAt(qsizetype offset) const;
    /// The part of the range that the file has, or else its last line.
    [[nodiscard]] LineRange clamped(LineRange lines) const;

    [[nodiscard]] const FlatText &flat(Leniency leniency = Leniency::Exact) const;
    /// One line of flat(), without making the rest. Valid until the next call.
    [[nodiscard]] std::string_view flatLine(int number) const;
    /// Its items are line numbers.
    [[nodiscard]] const WordIndex &words() const;
    /// One for each line, equal for lines that differ only in spacing.
    [[nodiscard]] std::vector<size_t> lineHashes() const;

    /// The first twelve of the lines, for display.
    [[nodiscard]] QString excerpt(LineRange lines) const;
    [[nodiscard]] ContentHash keyOf(LineRange lines) const;

private:
    QString m_text;
    const Language &m_language;
    std::vector<qsizetype> m_starts;
    mutable std::array<std::optional<FlatText>, 3> m_flat;
    mutable std::pair<int, std::string> m_flatLine;
    mutable std::optional<WordIndex> m_words;
    mutable std::map<std::pair<int, int>, ContentHash> m_keys;
};

} // namespace gavel::evidence
