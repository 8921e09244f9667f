// SPDX-License-Identifier: MIT
#include "rules/lensvocabulary.h"

#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

/// Without case, accents or punctuation. In a script that has no spaces each character is a word.
QStringList wordsIn(const QString &text)
{
    static const QRegularExpression accents(uR"([\x{0300}-\x{036F}'’])"_s);
    static const QRegularExpression word(
        uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}](?<=[\p{L}\p{M}])|(?:(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])[\p{L}\p{M}\p{N}])+)"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match :
         word.globalMatch(text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded()))
        words.append(match.captured());
    return words;
}

bool isFormOf(const QString &said, const QString &word)
{
    static const QStringList endings{u"s"_s, u"es"_s, u"d"_s, u"ed"_s, u"ing"_s};
    constexpr qsizetype shortestInflected = 3;
    const auto inflects = [](const QString &longer, const QString &stem) {
        return stem.size() >= shortestInflected && longer.startsWith(stem)
               && endings.contains(longer.sliced(stem.size()));
    };
    return said == word || inflects(said, word) || inflects(word, said);
}

/// The whole of a short phrase, or five words in a row of a longer one.
bool echoes(const QStringList &said, const QStringList &phrase)
{
    const qsizetype length = std::min<qsizetype>(phrase.size(), 5);
    for (qsizetype start = 0; length > 0 && start + length <= phrase.size(); ++start) {
        if (!std::ranges::search(said, phrase.sliced(start, length), isFormOf).empty())
            return true;
    }
    return false;
}

} // namespace

bool usesVocabulary(const QString &objection, const Persona &persona)
{
    // An entry may hold several terms, or a term and its meaning.
    static const QRegularExpression betweenTerms(uR"([,;:"()“”«»、，\n]|\s[-–—/]\s)"_s);
    static const QRegularExpression betweenSentences(uR"([.?!:;](?:\s|$)|["“”«»。？！\n])"_s);
    constexpr qsizetype shortestSentence = 3;
    if (persona.vocabulary.isEmpty() && persona.objections.isEmpty())
        return true;

    QList<QStringList> phrases;
    for (const QString &entry : persona.vocabulary) {
        for (const QString &term : entry.split(betweenTerms))
            phrases.append(wordsIn(term));
    }
    for (const QString &stock : persona.objections) {
        phrases.append(wordsIn(stock));
        for (const QString &sentence : stock.split(betweenSentences)) {
            if (const QStringList words = wordsIn(sentence); words.size() >= shortestSentence)
                phrases.append(words);
        }
    }
    const QStringList said = wordsIn(objection);
    return std::ranges::any_of(phrases, [&](const QStringList &phrase) { return echoes(said, phrase); });
}

} // namespace gavel
