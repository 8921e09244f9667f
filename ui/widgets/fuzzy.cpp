// SPDX-License-Identifier: MIT
#include "ui/widgets/fuzzy.h"

namespace gavel {
namespace {

constexpr int atStart = 100;
constexpr int atWord = 80;
constexpr int withinWord = 40;
constexpr int inHint = 30;
constexpr int wholeWordBonus = 10;

bool startsWord(QStringView text, qsizetype at)
{
    return at == 0 || at == text.size() || !text[at - 1].isLetterOrNumber() || !text[at].isLetterOrNumber()
           || (text[at].isUpper() && text[at - 1].isLower());
}

/// Prefers a place where a word starts.
qsizetype placeOf(QStringView word, QStringView text)
{
    const qsizetype first = text.indexOf(word, 0, Qt::CaseInsensitive);
    for (qsizetype at = first; at >= 0; at = text.indexOf(word, at + 1, Qt::CaseInsensitive)) {
        if (startsWord(text, at))
            return at;
    }
    return first;
}

/// From `from` on, takes each letter from the rest of the word that it is in, or else from the start of a later word.
QList<int> abbreviationFrom(QStringView word, QStringView text, qsizetype from)
{
    QList<int> letters{static_cast<int>(from)};
    bool inSameWord = true;
    for (qsizetype at = from + 1; at < text.size() && letters.size() < word.size(); ++at) {
        const bool starts = startsWord(text, at);
        inSameWord = inSameWord && !starts;
        if ((inSameWord || starts) && text[at].toCaseFolded() == word[letters.size()]) {
            letters.append(static_cast<int>(at));
            inSameWord = true;
        }
    }
    return letters.size() == word.size() ? letters : QList<int>();
}

QList<int> abbreviation(QStringView word, QStringView text)
{
    for (qsizetype at = text.indexOf(word[0], 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(word[0], at + 1, Qt::CaseInsensitive)) {
        if (QList<int> letters = startsWord(text, at) ? abbreviationFrom(word, text, at) : QList<int>();
            !letters.isEmpty())
            return letters;
    }
    return {};
}

} // namespace

FuzzyQuery::FuzzyQuery(const QString &query)
    : m_words(query.simplified().toCaseFolded().split(u' ', Qt::SkipEmptyParts))
{
}

std::optional<FuzzyMatch> FuzzyQuery::match(QStringView text, QStringView hint) const
{
    FuzzyMatch found;
    for (const QString &word : m_words) {
        if (const qsizetype at = placeOf(word, text); at >= 0) {
            found.score += at == 0 ? atStart : startsWord(text, at) ? atWord : withinWord;
            found.score += startsWord(text, at + word.size()) ? wholeWordBonus : 0;
            for (qsizetype letter = at; letter < at + word.size(); ++letter)
                found.letters.append(static_cast<int>(letter));
        } else if (hint.contains(word, Qt::CaseInsensitive)) {
            found.score += inHint;
        } else if (const QList<int> letters = abbreviation(word, text); !letters.isEmpty()) {
            found.exact = false;
            found.score -= letters.last() - letters.first();
            found.letters += letters;
        } else {
            return std::nullopt;
        }
    }
    return found;
}

} // namespace gavel
