// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QStringList>

#include <optional>

namespace gavel {

struct FuzzyMatch {
    bool exact = true;  ///< every word is there as it was typed
    int score = 0;      ///< more is better
    QList<int> letters; ///< where in the text the words were found
};

/// Finds lines by a few letters. Each word of the query, in any order and case, must be part of the text or of its
/// hint, or else abbreviate some of the text: "rvag" finds "Review again". Safe on any thread.
class FuzzyQuery {
public:
    explicit FuzzyQuery(const QString &query);

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    [[nodiscard]] std::optional<FuzzyMatch> match(QStringView text, QStringView hint = {}) const;

private:
    QStringList m_words;
};

} // namespace gavel
