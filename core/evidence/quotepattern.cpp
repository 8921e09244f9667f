// SPDX-License-Identifier: MIT
#include "evidence/quotepattern.h"

#include "evidence/wordindex.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gavel::evidence {
namespace {

bool hasWord(std::string_view flat)
{
    return std::ranges::any_of(flat, [](char byte) { return isWordByte(byte) || (byte & 0x80) != 0; });
}

/// Where a remark of the reviewer's may start. They use the comment markers of any language, arrows and emoji.
QList<qsizetype> remarkStarts(const QString &line)
{
    static const QList<QStringView> markers{u"//", u"#", u"/*", u" -- ", u"<!--", u"<--", u" <- ", u"<<< ", u"  ; "};
    static const QRegularExpression symbol(
        uR"([\x{2190}-\x{21FF}\x{2600}-\x{27BF}\x{2B00}-\x{2BFF}\x{1F300}-\x{1FAFF}]|\s\x{2014}\s)"_s);
    static const QRegularExpression directive(
        uR"(^#(?:\s*(?:include|define|undef|ifn?def|if|elif|else|endif|pragma)\b|\S))"_s);
    constexpr qsizetype mostStarts = 4;
    QList<qsizetype> starts;
    for (qsizetype start = line.contains(directive) ? 1 : 0;
         starts.size() < mostStarts && (start = findMarker(line, markers, start)) >= 0; start += 2)
        starts.append(start);
    if (const qsizetype start = line.indexOf(symbol); start >= 0)
        starts.append(start);
    return starts;
}

void addCodeSpellings(Piece &piece, const QString &written, const Language &language)
{
    const QString code = withoutComments(written, language);
    const auto add = [&](Spelling spelling) {
        if (spelling.text.size() > 1 && spelling.text.ends_with(';'))
            piece.spellings.push_back({spelling.text.substr(0, spelling.text.size() - 1), {}, true});
        piece.spellings.push_back(std::move(spelling));
    };
    add({flatten(code, Leniency::Code)});
    for (const qsizetype start : remarkStarts(code)) {
        const QStringView marker = QStringView(code).sliced(start).trimmed().left(1);
        add({flatten(QStringView(code).first(start), Leniency::Code), flatten(marker, Leniency::Code)});
    }
}

Piece pieceOf(const QuoteLine &line, Leniency leniency, const Language &language)
{
    Piece piece{.afterEllipsis = line.afterEllipsis, .beforeEllipsis = line.beforeEllipsis};
    for (const QString &written : line.spellings) {
        if (leniency == Leniency::Code)
            addCodeSpellings(piece, written, language);
        else
            piece.spellings.push_back({flatten(written, leniency)});
    }
    piece.isOptional = std::ranges::any_of(piece.spellings, [&](const Spelling &spelling) {
        return leniency == Leniency::Code ? !hasWord(spelling.text) : spelling.text.empty();
    });
    std::erase_if(piece.spellings, [](const Spelling &spelling) { return spelling.text.empty(); });
    return piece;
}

Pattern patternOf(const QuoteLines &lines, Leniency leniency, const Language &language)
{
    Pattern pattern;
    bool afterEllipsis = false;
    for (const QuoteLine &line : lines) {
        Piece piece = pieceOf(line, leniency, language);
        // A line that is all comment often stands in for the code that was left out.
        piece.afterEllipsis = piece.afterEllipsis || afterEllipsis;
        afterEllipsis =
            piece.isOptional && (piece.afterEllipsis || (leniency == Leniency::Code && piece.spellings.empty()));
        if (!piece.spellings.empty())
            pattern.push_back(std::move(piece));
    }
    return pattern;
}

/// The words of the barest spelling, less those at its ends that may be cut short.
std::vector<size_t> certainWords(const Piece &piece)
{
    const std::string &text =
        std::ranges::min_element(piece.spellings, {}, [](const Spelling &one) { return one.text.size(); })->text;
    std::vector<size_t> words = wordsOf(text);
    if (words.size() > 1 && isWordByte(text.back()))
        words.pop_back();
    if (words.size() > 1 && isWordByte(text.front()))
        words.erase(words.begin());
    return words;
}

} // namespace

QuotedCode::QuotedCode(const QString &text) : m_text(text), m_plain(flatten(text, Leniency::Exact)) {}

bool QuotedCode::isEmpty() const
{
    return !hasWord(m_plain) || readings().isEmpty();
}

bool QuotedCode::isProse() const
{
    static const QRegularExpression sentence(uR"((?:\pL+[,.]?\s+){4}\pL|[\p{Han}\p{Hiragana}\p{Hangul}]{6})"_s);
    static const QRegularExpression code(uR"([=<{}+|&]|\w[(\[]|\S\s*>)"_s);
    return !m_text.contains(code) && m_text.contains(sentence);
}

const std::vector<Pattern> &QuotedCode::patterns(Leniency leniency, const Language &language) const
{
    const auto [entry, isNew] = m_patterns.try_emplace({leniency, leniency == Leniency::Code ? &language : nullptr});
    if (isNew && (leniency != Leniency::Words || isProse())) {
        for (const QuoteLines &lines : readings()) {
            Pattern pattern = patternOf(lines, leniency, language);
            if (!std::ranges::all_of(pattern, &Piece::isOptional))
                entry->second.push_back(std::move(pattern));
        }
    }
    return entry->second;
}

std::vector<std::vector<size_t>> QuotedCode::requiredWords() const
{
    const QString anyPath;
    const Language &anyLanguage = Language::of(anyPath);
    const std::vector<Pattern> &code = patterns(Leniency::Code, anyLanguage);
    std::vector<std::vector<size_t>> lists;
    for (const Pattern &pattern : code.empty() ? patterns(Leniency::Exact, anyLanguage) : code) {
        std::vector<size_t> &words = lists.emplace_back();
        for (const Piece &piece : pattern) {
            if (!piece.isOptional)
                std::ranges::copy(withPairs(certainWords(piece)), std::back_inserter(words));
        }
    }
    return lists;
}

const QList<QuoteLines> &QuotedCode::readings() const
{
    if (!m_readings)
        m_readings = readingsOf(m_text);
    return *m_readings;
}

} // namespace gavel::evidence
