// SPDX-License-Identifier: MIT
#include "formats/export/document.h"

#include "model/text.h"

#include <QRegularExpression>

namespace gavel::doc {

using namespace Qt::StringLiterals;

namespace {

/// Splits the text at the pattern, whose last group gets the look. `rest` makes spans of what lies between.
template <class Rest>
Line marked(const QString &text, const QRegularExpression &pattern, Look look, const Rest &rest)
{
    Line line;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        line += rest(text.sliced(done, match.capturedStart() - done));
        line.append({match.captured(match.lastCapturedIndex()), look});
        done = match.capturedEnd();
    }
    return line + rest(text.sliced(done));
}

const QRegularExpression &codeSpan()
{
    static const QRegularExpression pattern(u"(?<!`)(`{1,3})(?!`)(.{1,400}?)(?<!`)\\1(?!`)"_s);
    return pattern;
}

Line emphasised(const QString &text)
{
    static const QRegularExpression bold(uR"((?<![\w*])\*\*(\w[^*]{0,200})(?<! )\*\*(?![\w*]))"_s);
    return marked(text, bold, Look::Strong, plain);
}

/// Gathers lines into paragraphs and listings.
class QuoteReader {
public:
    Blocks read(const QString &text)
    {
        for (const QString &line : splitLines(text))
            take(line);
        endBlock();
        return std::move(m_blocks);
    }

private:
    void take(const QString &line)
    {
        static const QRegularExpression fence(uR"(^\s*(`{3,}|~{3,})([\w+#-]*)\s*$)"_s);
        static const QRegularExpression ownLine(uR"(^(?:\s|[-*+>|#]|\d+[.)] |[\w ]{1,24}: ))"_s);
        const QRegularExpressionMatch match = fence.match(line);
        const bool inCode = !m_fence.isEmpty();
        if (match.hasMatch() && (!inCode || (match.captured(1).startsWith(m_fence) && match.captured(2).isEmpty()))) {
            endBlock();
            m_fence = inCode ? QString() : match.captured(1);
        } else if (!inCode && line.trimmed().isEmpty()) {
            endBlock();
        } else if (inCode || m_lines.isEmpty() || line.contains(ownLine)) {
            m_lines.append(line);
        } else {
            m_lines.last() += u' ' + line;
        }
    }

    void endBlock()
    {
        const QStringList lines = std::exchange(m_lines, {});
        if (lines.isEmpty())
            return;
        if (!m_fence.isEmpty()) {
            m_blocks.emplace_back(Listing{lines.join(u'\n')});
            return;
        }
        Line paragraph;
        for (const QString &line : lines) {
            if (!paragraph.isEmpty())
                paragraph.append({.look = Look::Break});
            paragraph += marked(line.trimmed(), codeSpan(), Look::Code, emphasised);
        }
        m_blocks.emplace_back(Paragraph{paragraph});
    }

    Blocks m_blocks;
    QStringList m_lines;
    QString m_fence;
};

Line spanOf(const QString &text, Look look, Tint tint = Tint::None)
{
    return text.isEmpty() ? Line() : Line{{text, look, tint}};
}

} // namespace

Line plain(const QString &text)
{
    return spanOf(text, Look::Plain);
}

Line strong(const QString &text)
{
    return spanOf(text, Look::Strong);
}

Line muted(const QString &text)
{
    return spanOf(text, Look::Muted);
}

Line code(const QString &text)
{
    return spanOf(text, Look::Code);
}

Line badge(const QString &text, Tint tint)
{
    return spanOf(text, Look::Badge, tint);
}

Line joined(const QList<Line> &lines, const QString &separator)
{
    Line all;
    for (const Line &line : lines) {
        if (!all.isEmpty() && !line.isEmpty())
            all += plain(separator);
        all += line;
    }
    return all;
}

Line prose(const QString &text)
{
    return marked(text, codeSpan(), Look::Code, plain);
}

void addQuote(Blocks &blocks, const QString &text)
{
    if (Blocks quoted = QuoteReader().read(text); !quoted.empty())
        blocks.emplace_back(Group{.frame = Frame::Quote, .blocks = std::move(quoted)});
}

void append(Blocks &blocks, Blocks more)
{
    std::ranges::move(more, std::back_inserter(blocks));
}

} // namespace gavel::doc
