// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/flattext.h"
#include "evidence/language.h"
#include "evidence/quotelines.h"

#include <map>
#include <optional>

namespace gavel::evidence {

/// One thing that a line of a quote may stand for, flattened.
struct Spelling {
    std::string text;
    /// What was cut off as a remark began so. If the file goes on in the same way, it was code.
    std::string cutAt;
    bool mustEndLine = false;
};

struct Piece {
    std::vector<Spelling> spellings;
    bool afterEllipsis = false;
    bool beforeEllipsis = false;
    bool isOptional = false; ///< it may be a remark, a bare line number, or a bracket that the reviewer closed
};

/// Pieces that must be found in this order. At least one is not optional.
using Pattern = std::vector<Piece>;

/// A quote, with the patterns that are made from it on first use.
class QuotedCode {
public:
    explicit QuotedCode(const QString &text);

    /// Whether there is nothing in it to look for.
    [[nodiscard]] bool isEmpty() const;
    /// Whether it reads as sentences and not as code.
    [[nodiscard]] bool isProse() const;
    /// The length of its code without spacing: a short quote fits by chance.
    [[nodiscard]] size_t weight() const { return m_plain.size(); }
    /// The whole text, flattened and otherwise untouched.
    [[nodiscard]] const std::string &plain() const { return m_plain; }
    [[nodiscard]] const QString &text() const { return m_text; }

    /// One for each reading that makes sense at this leniency.
    [[nodiscard]] const std::vector<Pattern> &patterns(Leniency leniency, const Language &language) const;
    /// For each reading, the words and pairs of words that a match holds.
    [[nodiscard]] std::vector<std::vector<size_t>> requiredWords() const;

private:
    [[nodiscard]] const QList<QuoteLines> &readings() const;

    QString m_text;
    std::string m_plain;
    mutable std::optional<QList<QuoteLines>> m_readings;
    mutable std::map<std::pair<Leniency, const Language *>, std::vector<Pattern>> m_patterns;
};

} // namespace gavel::evidence
