// SPDX-License-Identifier: MIT
#include "formats/markdown/rating.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"
#include "rules/severity.h"

namespace gavel::formats {
namespace {

constexpr qsizetype reach = 200;

struct Found {
    Rating rating;
    qsizetype words = 0;
};

QStringList wordsAsWritten(const QString &markdown)
{
    static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
    return plainText(markdown.left(reach)).split(gap, Qt::SkipEmptyParts);
}

/// Tries "nice to have" before "nice".
Found ratingAt(const QStringList &words, qsizetype index)
{
    for (qsizetype count = std::min<qsizetype>(3, words.size() - index); count > 0; --count) {
        const QString label = words.sliced(index, count).join(u' ');
        std::optional<Severity> severity = severityOfWord(label);
        if (!severity && label.endsWith(u's', Qt::CaseInsensitive))
            severity = severityOfWord(label.chopped(1));
        if (severity)
            return {{label, severity}, count};
    }
    return {};
}

} // namespace

Rating leadingRating(const QString &markdown)
{
    const QStringList words = wordsAsWritten(markdown);
    const Rating unknown{words.value(0), std::nullopt};
    return ratingAt(words, 0).rating.orElse(words.size() <= 3 ? ratingAmong(markdown) : unknown).orElse(unknown);
}

Rating wholeRating(const QString &markdown)
{
    static const auto filler = anyCase(
        u"^(?:severity|priority|risk|impact|issue|bug|finding|concern|security|correctness|performance|confidence|"
        u"fix|cvss|\\d+)$"_s);
    const QStringList words = wordsAsWritten(markdown);
    Rating first;
    for (qsizetype index = 0; index < words.size();) {
        const Found found = ratingAt(words, index);
        if (found.words == 0 && !words[index].contains(filler))
            return {};
        first = first.orElse(found.rating);
        index += std::max<qsizetype>(found.words, 1);
    }
    return words.join(u' ').endsWith(u" confidence", Qt::CaseInsensitive) ? Rating{} : first;
}

Rating ratingAmong(const QString &markdown)
{
    static const auto otherSense = anyCase(
        uR"(\b(?:errors?\b(?! *(?:$|\())|style|notes?|none|information\b|(?:high|low)[- ](?:level|confidence)|critical path|)"
        uR"((?:no|non)[- ](?:critical|major)))"_s);
    const QStringList words = wordsAsWritten(markdown.left(reach).remove(otherSense));
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (const Found found = ratingAt(words, index); found.words > 0)
            return found.rating;
    }
    return {};
}

Rating colourRating(const QString &markdown)
{
    using enum Severity;
    static const QList<Rating> marks{
        {u"🔴"_s, Critical}, {u"🟠"_s, Major}, {u"🟡"_s, Minor}, {u"🟢"_s, Minor}, {u"🔵"_s, Info}};
    for (const Rating &mark : marks) {
        if (QStringView(markdown).left(reach).contains(mark.label))
            return mark;
    }
    return {};
}

Rating scoreRating(const QString &markdown)
{
    static const auto score = anyCase(uR"((?<![\d.v]|CVSS:)(?:10\.0|\d\.\d)(?![\d/:]))"_s);
    const QString label = score.match(markdown).captured();
    return label.isEmpty() ? Rating{} : Rating{label, severityOfScore(label.toDouble())};
}

} // namespace gavel::formats
