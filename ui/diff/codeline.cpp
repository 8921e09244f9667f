// SPDX-License-Identifier: MIT
#include "ui/diff/codeline.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/diff/linewrap.h"
#include "ui/theme/painting.h"

#include <QFontMetricsF>

namespace gavel {
namespace {

/// Laying out a minified file's single line would freeze the window.
constexpr qsizetype longestShownLine = 5000;

QString shown(const QString &line)
{
    if (line.size() <= longestShownLine)
        return visibleText(line);
    return visibleText(line.left(longestShownLine))
           + Tr::tr(" … and %n more character(s)", nullptr, line.size() - longestShownLine);
}

} // namespace

Tone toneOf(SyntaxStyle style)
{
    switch (style) {
    case SyntaxStyle::Keyword: return Tone::CodeKeyword;
    case SyntaxStyle::Type: return Tone::CodeType;
    case SyntaxStyle::Function: return Tone::CodeFunction;
    case SyntaxStyle::String: return Tone::CodeString;
    case SyntaxStyle::Number: return Tone::CodeNumber;
    case SyntaxStyle::Comment: return Tone::Muted;
    case SyntaxStyle::Plain: break;
    }
    return Tone::Text;
}

int codeRowHeight(Face face)
{
    return lineHeight(face) + 3;
}

std::unique_ptr<QTextLayout> layOutCode(const QString &line, const LineSpans &spans, Face face,
                                        std::optional<int> width)
{
    auto layout = std::make_unique<QTextLayout>(shown(line), fontFor(face));
    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(width ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTabStopDistance(tabColumns * QFontMetricsF(layout->font()).horizontalAdvance(u' '));
    layout->setTextOption(option);

    // Spelling out a hidden character shifts the offsets, and that line is better seen plain.
    if (layout->text().size() == line.size()) {
        QList<QTextLayout::FormatRange> formats;
        for (const SyntaxSpan &span : spans) {
            formats.append({span.start, span.length, {}});
            formats.last().format.setForeground(colour(toneOf(span.style)));
        }
        layout->setFormats(formats);
    }

    layout->beginLayout();
    for (QTextLine part = layout->createLine(); part.isValid(); part = layout->createLine()) {
        const int indent = part.lineNumber() > 0 ? 12 : 0;
        part.setLineWidth(width ? std::max(40, *width - indent) : 0);
        part.setPosition(QPointF(indent, part.lineNumber() * codeRowHeight(face) + 1));
    }
    layout->endLayout();
    return layout;
}

} // namespace gavel
