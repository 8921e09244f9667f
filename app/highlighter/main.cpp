// SPDX-License-Identifier: MIT
// Colours whole files for the window: requests on standard input, spans on standard output, until the input ends.
#include "highlightprotocol.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QCoreApplication>
#include <QFile>
#include <QStringList>
#include <QtEndian>

#include <cstdio>
#include <vector>

namespace gavel {
namespace {

using KSyntaxHighlighting::Theme;

/// Grammars are regular expressions, and minified code can keep them busy for minutes.
constexpr int longestColouredLine = 2000;

SyntaxStyle styleFor(Theme::TextStyle style)
{
    switch (style) {
    case Theme::Keyword:
    case Theme::ControlFlow:
    case Theme::Import:
    case Theme::Preprocessor: return SyntaxStyle::Keyword;
    case Theme::DataType:
    case Theme::Attribute:
    case Theme::Extension: return SyntaxStyle::Type;
    case Theme::Function:
    case Theme::BuiltIn:
    case Theme::Variable: return SyntaxStyle::Function;
    case Theme::Char:
    case Theme::String:
    case Theme::VerbatimString:
    case Theme::SpecialString: return SyntaxStyle::String;
    case Theme::DecVal:
    case Theme::BaseN:
    case Theme::Float:
    case Theme::Constant:
    case Theme::SpecialChar: return SyntaxStyle::Number;
    case Theme::Comment:
    case Theme::Documentation:
    case Theme::Annotation:
    case Theme::CommentVar: return SyntaxStyle::Comment;
    default: return SyntaxStyle::Plain;
    }
}

class SpanWriter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    void write(const QStringList &lines, QDataStream &reply)
    {
        KSyntaxHighlighting::State state;
        for (const QString &line : lines) {
            m_spans.clear();
            if (line.size() <= longestColouredLine && definition().isValid())
                state = highlightLine(line, state);
            reply << static_cast<qint32>(m_spans.size());
            for (const SyntaxSpan &span : m_spans)
                reply << span;
        }
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        const SyntaxStyle style = styleFor(format.textStyle());
        if (length > 0 && style != SyntaxStyle::Plain)
            m_spans.push_back({offset, length, style});
    }

private:
    std::vector<SyntaxSpan> m_spans;
};

QByteArray answer(const KSyntaxHighlighting::Repository &grammars, const QByteArray &request)
{
    QDataStream in(request);
    in.setVersion(highlightStreamVersion);
    QString path;
    QStringList lines;
    in >> path >> lines;

    QByteArray reply;
    QDataStream out(&reply, QIODevice::WriteOnly);
    out.setVersion(highlightStreamVersion);
    SpanWriter writer;
    writer.setDefinition(grammars.definitionForFileName(path));
    writer.write(lines, out);
    return reply;
}

/// Not through QFile, which takes a pipe that is empty for the moment to have ended.
bool readRequest(QByteArray &request)
{
    qint32 size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1 || qFromBigEndian(size) < 0)
        return false;
    request.resize(qFromBigEndian(size));
    return std::fread(request.data(), request.size(), 1, stdin) == 1;
}

int serve()
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly))
        return 1;
    QDataStream replies(&output);
    replies.setVersion(highlightStreamVersion);

    const KSyntaxHighlighting::Repository grammars;
    for (QByteArray request; readRequest(request);) {
        replies << answer(grammars, request);
        if (!output.flush())
            return 1;
    }
    return 0;
}

} // namespace
} // namespace gavel

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return gavel::serve();
}
