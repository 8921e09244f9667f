// SPDX-License-Identifier: MIT
#include "evidence/terms.h"

#include <QSet>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

constexpr qsizetype longestText = 600;

bool isStopWord(QStringView word)
{
    static const QString list =
        u"about after all also an and any are as at be because been before being both but by can cannot could did do "
        "does doesn don due each for from had has have here how if in instead into is isn it its just like may might "
        "more must no not now of on only or other same should since so some still such than that the their them then "
        "there these they this those to too use used uses using via was we were what when where which while will with "
        "without would you your cause causes causing lead leads leading potential potentially possible consider"_s;
    static const QList<QStringView> words = QStringView(list).split(u' ');
    static const QSet<QStringView> stopWords(words.begin(), words.end());
    return stopWords.contains(word);
}

QStringView stemOf(QStringView word)
{
    constexpr qsizetype shortestStem = 3;
    constexpr qsizetype longestStem = 6;
    for (const QStringView ending :
         {QStringView(u"ying"), {u"ing"}, {u"ies"}, {u"ied"}, {u"ed"}, {u"es"}, {u"s"}, {u"e"}, {u"y"}}) {
        if (word.size() >= ending.size() + shortestStem && word.back() == ending.back() && word.endsWith(ending)
            && !word.endsWith(u"ss"))
            return word.chopped(ending.size()).left(longestStem);
    }
    return word.left(longestStem);
}

/// Scripts without spaces between words.
bool isUnspaced(QChar character)
{
    constexpr char16_t firstIdeographic = 0x2E80;
    return character.unicode() >= firstIdeographic && character.isLetter();
}

bool startsPart(QStringView name, qsizetype index)
{
    return name[index].isUpper()
           && (!name[index - 1].isUpper() || (index + 2 < name.size() && name[index + 1].isLower()));
}

using Letters = QVarLengthArray<QChar, 128>;

/// Without underscores.
void appendLowerCase(Letters &letters, QStringView part)
{
    if (!std::ranges::all_of(part, [](QChar letter) { return letter.unicode() < 0x80; })) {
        const QString lower = part.toString().remove(u'_').toLower();
        letters.append(lower.constData(), lower.size());
        return;
    }
    for (const QChar letter : part) {
        if (letter != u'_')
            letters.append(letter.isUpper() ? QChar(letter.unicode() | 0x20) : letter);
    }
}

void addName(Terms &terms, QStringView name)
{
    Letters whole;
    int parts = 0;
    for (qsizetype start = 0, index = 1; index <= name.size(); ++index) {
        if (index < name.size() && name[index] != u'_' && !startsPart(name, index))
            continue;
        const qsizetype before = whole.size();
        appendLowerCase(whole, name.sliced(start, index - start));
        const QStringView part = QStringView(whole).sliced(before);
        start = index;
        parts += part.isEmpty() ? 0 : 1;
        if (part.size() > 1 && !isStopWord(part))
            terms.push_back(qHash(stemOf(part)));
    }
    if (parts > 1)
        terms.push_back(qHash(QStringView(whole)));
}

} // namespace

Terms termsOf(QStringView text)
{
    constexpr qsizetype lettersToAWord = 4;
    Terms terms;
    terms.reserve(text.size() / lettersToAWord);
    qsizetype start = 0;
    for (qsizetype index = 0; index <= text.size(); ++index) {
        const QChar character = index < text.size() ? text[index] : u' ';
        if ((character.isLetterOrNumber() && !isUnspaced(character)) || character == u'_')
            continue;
        if (index > start)
            addName(terms, text.sliced(start, index - start));
        start = index + 1;
        if (isUnspaced(character) && start < text.size() && isUnspaced(text[start]))
            terms.push_back(qHash(text.sliced(index, 2)));
    }
    std::ranges::sort(terms);
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    return terms;
}

Terms termsOf(const Claim &claim)
{
    QString text = claim.title.left(longestText) + u' ' + claim.body.left(longestText);
    // All findings in a file may name it, and that makes none of them alike.
    if (const QString path = claim.places.value(0).path; path.contains(u'.')) {
        if (const QStringView name = QStringView(path).sliced(path.lastIndexOf(u'/') + 1); text.contains(name))
            text.remove(path).remove(name.toString());
    }
    return termsOf(text);
}

Terms placeTermsOf(const Evidence &evidence)
{
    return termsOf(QString(evidence.function + u' ' + evidence.code.left(longestText)));
}

double similarity(const Terms &one, const Terms &other, const Terms &place)
{
    constexpr double placeWeight = 0.25;
    const auto weigh = [&](const Terms &terms) {
        double sum = 0;
        for (const size_t term : terms)
            sum += std::ranges::binary_search(place, term) ? placeWeight : 1;
        return sum;
    };
    Terms shared;
    std::ranges::set_intersection(one, other, std::back_inserter(shared));
    return shared.empty() ? 0 : weigh(shared) / std::sqrt(weigh(one) * weigh(other));
}

} // namespace gavel::evidence
