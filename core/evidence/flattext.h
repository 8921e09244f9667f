// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace gavel::evidence {

/// What a comparison overlooks. Ordered from strict to lenient.
enum class Leniency {
    Exact, ///< spacing and line breaks
    Code,  ///< also comments, commas, line continuations and the style of quotation marks
    Words, ///< all but letters and digits, and their case: for prose
};

/// Lines, 1-based and inclusive. Line 0 means none.
struct LineRange {
    int first = 0;
    int last = 0;

    /// 0 if the two overlap.
    [[nodiscard]] int distanceTo(LineRange other) const;

    friend bool operator==(LineRange, LineRange) = default;
};

[[nodiscard]] constexpr bool isWordByte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

/// UTF-8 without layout: the only space left is one between two words. Comments are the caller's to remove.
[[nodiscard]] std::string flatten(QStringView text, Leniency leniency);

/// A file flattened into one string, which remembers where its lines were.
class FlatText {
public:
    void reserve(size_t bytes, size_t lines);
    void appendLine(QStringView line, Leniency leniency);

    [[nodiscard]] std::string_view text() const { return m_text; }
    [[nodiscard]] std::string_view text(LineRange lines) const;
    /// The offset at which a line starts. Lines outside the file give its start or its end.
    [[nodiscard]] size_t startOf(int line) const;
    [[nodiscard]] int lineAt(size_t offset) const;
    [[nodiscard]] bool startsLine(size_t offset) const;
    /// Whether nothing but a semicolon or an opening brace lies between the offset and the next line.
    [[nodiscard]] bool endsLine(size_t offset) const;
    [[nodiscard]] bool splitsWord(size_t offset) const;

private:
    std::string m_text;
    std::vector<size_t> m_starts;
};

} // namespace gavel::evidence
