// SPDX-License-Identifier: MIT
#include "evidence/sourcefile.h"

#include <algorithm>

namespace gavel::evidence {
namespace {

constexpr int excerptLines = 12;
constexpr qsizetype excerptLineLength = 1000;

} // namespace

SourceFile::SourceFile(QString text, const Language &language) : m_text(std::move(text)), m_language(language)
{
    for (qsizetype start = 0; start < m_text.size();) {
        m_starts.push_back(start);
        const qsizetype end = m_text.indexOf(u'\n', start);
        start = end < 0 ? m_text.size() : end + 1;
    }
    m_starts.push_back(m_text.size());
}

QStringView SourceFile::line(int number) const
{
    if (number < 1 || number > lineCount())
        return {};
    QStringView text = QStringView(m_text).first(m_starts[number]).sliced(m_starts[number - 1]);
    for (const char16_t end : {u'\n', u'\r'}) {
        if (text.endsWith(end))
            text.chop(1);
    }
    return text;
}

qsizetype SourceFile::offsetOf(int line) const
{
    return m_starts[std::clamp(line - 1, 0, lineCount())];
}

int SourceFile::lineAt(qsizetype offset) const
{
    return std::min(lineCount(), static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()));
}

LineRange SourceFile::clamped(LineRange lines) const
{
    const int first = std::min(lines.first, lineCount());
    return first < 1 ? LineRange{} : LineRange{first, std::clamp(lines.last, first, lineCount())};
}

const FlatText &SourceFile::flat(Leniency leniency) const
{
    std::optional<FlatText> &flat = m_flat.at(static_cast<size_t>(leniency));
    if (!flat) {
        flat.emplace().reserve(m_text.size(), lineCount());
        for (int number = 1; number <= lineCount(); ++number) {
            if (leniency == Leniency::Code)
                flat->appendLine(withoutComments(line(number), m_language), leniency);
            else
                flat->appendLine(line(number), leniency);
        }
    }
    return *flat;
}

std::string_view SourceFile::flatLine(int number) const
{
    if (const std::optional<FlatText> &whole = m_flat[static_cast<size_t>(Leniency::Exact)])
        return whole->text({number, number});
    if (m_flatLine.first != number)
        m_flatLine = {number, flatten(line(number), Leniency::Exact)};
    return m_flatLine.second;
}

const WordIndex &SourceFile::words() const
{
    if (!m_words) {
        m_words.emplace();
        for (int number = 1; number <= lineCount(); ++number)
            m_words->add(number, wordsOf(flat().text({number, number})));
    }
    return *m_words;
}

std::vector<size_t> SourceFile::lineHashes() const
{
    std::vector<size_t> hashes(lineCount());
    for (int number = 1; number <= lineCount(); ++number)
        hashes[number - 1] = std::hash<std::string_view>{}(flat().text({number, number}));
    return hashes;
}

QString SourceFile::excerpt(LineRange lines) const
{
    if (lines.first == lines.last && line(lines.first).size() <= excerptLineLength)
        return line(lines.first).toString();
    QString shown;
    for (int number = lines.first; number <= std::min(lines.last, lines.first + excerptLines - 1); ++number) {
        if (number > lines.first)
            shown += u'\n';
        shown += line(number).left(excerptLineLength);
        if (line(number).size() > excerptLineLength)
            shown += u'\u2026';
    }
    return shown;
}

ContentHash SourceFile::keyOf(LineRange lines) const
{
    if (lines.first < 1)
        return {};
    ContentHash &key = m_keys[{lines.first, lines.last}];
    if (key.isNull()) {
        const std::string_view code = lines.first == lines.last ? flatLine(lines.first) : flat().text(lines);
        key = hashOf(QByteArray::fromRawData(code.data(), static_cast<qsizetype>(code.size())));
    }
    return key;
}

} // namespace gavel::evidence
