// SPDX-License-Identifier: MIT
#include "workflow/phrasebook.h"

#include "model/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype keyLength = 3;
constexpr int deepestNesting = 3;
constexpr qsizetype mostSentencesInPhrase = 5;
/// A phrase with fewer letters of its own, such as "%1 and %2", fits anybody's prose.
constexpr qsizetype tellingLetters = 10;

const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(u"%L?([1-9n])"_s);
    return pattern;
}

qsizetype lettersIn(QStringView text)
{
    return std::ranges::count_if(text, [](QChar character) { return character.isLetter(); });
}

/// What stands between the literals, if the text has them all in order.
std::optional<QList<QStringView>> valuesIn(QStringView text, const QStringList &literals)
{
    const qsizetype end = text.size() - literals.last().size();
    qsizetype from = literals.first().size();
    if (from > end || !text.startsWith(literals.first()) || !text.endsWith(literals.last()))
        return std::nullopt;
    QList<QStringView> values;
    for (qsizetype index = 1; index + 1 < literals.size(); ++index) {
        const qsizetype at = text.first(end).indexOf(literals[index], from);
        if (at < 0)
            return std::nullopt;
        values.append(text.sliced(from, at - from));
        from = at + literals[index].size();
    }
    values.append(text.sliced(from, end - from));
    return values;
}

/// A name, a path or a number, or a list of those.
bool isNames(QStringView value)
{
    return value.count(u' ') == value.count(u", ");
}

/// A heading such as "Nobody looked at %1" is no reading of a sentence, whose full stop would land in the blank.
bool swallowsFullStop(const QStringList &literals, QStringView text)
{
    const QString before = literals[literals.size() - 2].trimmed();
    return literals.last().isEmpty() && text.endsWith(u'.') && !before.isEmpty() && before.back().isLetter();
}

/// In one pass, so that a value which itself holds "%2" stays as it is.
QString filled(const QString &pattern, const QHash<int, QString> &values)
{
    QString text;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(pattern)) {
        text += pattern.sliced(from, match.capturedStart() - from) + values.value(match.captured(1).toInt());
        from = match.capturedEnd();
    }
    return text + pattern.sliced(from);
}

/// Where sentences start, and one past the end of the text. One character of space comes before each.
QList<qsizetype> sentenceStarts(QStringView text)
{
    QList<qsizetype> starts{0};
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (text[at] == u'\n' || (text[at] == u' ' && QStringView(u".?!:;").contains(text[at - 1])))
            starts.append(at + 1);
    }
    starts.append(text.size() + 1);
    return starts;
}

} // namespace

void Phrasebook::read(const QByteArray &catalogue)
{
    QXmlStreamReader xml(catalogue);
    QString source;
    QString comment;
    bool isEnglish = false;
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"TS") {
            isEnglish = xml.attributes().value(u"language"_s).startsWith(u"en");
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute(u"numerus"_s);
            comment.clear();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation" && !isPlural) {
            add(source, comment, source, false);
        } else if (xml.name() == u"numerusform" && isEnglish) {
            add(source, comment, xml.readElementText(), true);
        }
    }
}

void Phrasebook::add(const QString &source, const QString &comment, const QString &english, bool isPlural)
{
    Phrase phrase{.source = source.toUtf8(), .comment = comment.toUtf8(), .isPlural = isPlural};
    phrase.literals = english.split(placeholder());
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(english))
        phrase.blanks.append(match.captured(1).toInt());
    phrase.letters = lettersIn(phrase.literals.join(u' '));
    if (phrase.letters == 0)
        return;
    if (phrase.blanks.isEmpty()) {
        if (comment.isEmpty() || !m_plain.contains(english))
            m_plain.insert(english, phrase);
    } else if (phrase.literals.first().size() >= keyLength) {
        m_byStart[phrase.literals.first().first(keyLength)].append(phrase);
    } else if (phrase.literals.last().size() >= keyLength) {
        m_byEnd[phrase.literals.last().last(keyLength)].append(phrase);
    } else {
        m_open.append(phrase);
    }
}

QString Phrasebook::translate(const QString &english) const
{
    return readSentences(english, 0).text;
}

/// Of all ways to cut the text between sentences, takes the one in which the catalogue accounts for most letters.
Phrasebook::Reading Phrasebook::readSentences(QStringView text, int depth) const
{
    const QList<qsizetype> starts = sentenceStarts(text);
    QList<Reading> upTo(starts.size());
    for (qsizetype end = 1; end < starts.size(); ++end) {
        for (qsizetype first = end - 1; first >= std::max<qsizetype>(0, end - mostSentencesInPhrase); --first) {
            const Reading last = readWhole(text.sliced(starts[first], starts[end] - starts[first] - 1), depth);
            if (first < end - 1 && upTo[first].letters + last.letters <= upTo[end].letters)
                continue;
            const QString before = first == 0 ? QString() : upTo[first].text + text[starts[first] - 1];
            upTo[end] = {before + last.text, upTo[first].letters + last.letters};
        }
    }
    return upTo.last();
}

Phrasebook::Reading Phrasebook::readWhole(QStringView text, int depth) const
{
    Reading best{text.toString()};
    if (const auto plain = m_plain.constFind(best.text); plain != m_plain.cend())
        return {Tr::tr(plain->source.constData(), plain->comment.constData(), plain->isPlural ? 1 : -1),
                plain->letters};
    const QList<Phrase> starting = m_byStart.value(best.text.left(keyLength));
    const QList<Phrase> ending = m_byEnd.value(best.text.right(keyLength));
    for (const QList<Phrase> *phrases : {&starting, &ending, &m_open}) {
        for (const Phrase &phrase : *phrases) {
            if (auto reading = readAs(phrase, text, depth); reading && reading->letters > best.letters)
                best = std::move(*reading);
        }
    }
    return best;
}

Phrasebook::Reading Phrasebook::readValue(QStringView value, bool isQuoted, int depth) const
{
    // A word in lower case may be a file or a branch.
    if (depth > deepestNesting || value.isEmpty() || (!value.contains(u' ') && !value.first().isUpper()))
        return {value.toString()};
    if (!isQuoted)
        return readSentences(value, depth);
    // What stands in quotes is somebody's own, unless it is a long sentence of Gavel's from end to end.
    Reading whole = value.endsWith(u'.') ? readWhole(value, depth) : Reading();
    if (whole.letters < 2 * tellingLetters)
        return {value.toString()};
    return whole;
}

std::optional<Phrasebook::Reading> Phrasebook::readAs(const Phrase &phrase, QStringView text, int depth) const
{
    const auto found = valuesIn(text, phrase.literals);
    if (!found || swallowsFullStop(phrase.literals, text))
        return std::nullopt;
    Reading reading{.letters = phrase.letters};
    QHash<int, QString> values;
    int count = phrase.isPlural ? 1 : -1;
    for (qsizetype index = 0; index < found->size(); ++index) {
        const QStringView value = found->at(index);
        if (phrase.blanks[index] == 0) {
            bool isNumber = false;
            count = value.toInt(&isNumber);
            if (!isNumber)
                return std::nullopt;
            continue;
        }
        const bool isQuoted = phrase.literals[index].endsWith(u'"') || phrase.literals[index].endsWith(u'`');
        const Reading inner = readValue(value, isQuoted, depth + 1);
        if (phrase.letters < tellingLetters && !isQuoted && inner.letters < tellingLetters && !isNames(value))
            return std::nullopt;
        values.insert(phrase.blanks[index], inner.text);
        reading.letters += inner.letters;
    }
    reading.text = filled(Tr::tr(phrase.source.constData(), phrase.comment.constData(), count), values);
    return reading;
}

} // namespace gavel
