// SPDX-License-Identifier: MIT
#include "ui/theme/titles.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/shapedlines.h"

#include <QPainter>
#include <QRegularExpression>

namespace gavel {
namespace {

struct Span {
    QString text;
    bool isCode = false;
};

/// As in Markdown, a run of backticks is closed by one of the same length, and one that is not closed is text.
QList<Span> spansOf(const QString &title)
{
    static const QRegularExpression code(u"(?<!`)(`+)(?!`)(.+?)(?<!`)\\1(?!`)"_s);
    QList<Span> spans;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : code.globalMatch(title)) {
        spans.append({title.mid(done, match.capturedStart() - done)});
        spans.append({match.captured(2), true});
        done = match.capturedEnd();
    }
    spans.append({title.mid(done)});
    return spans;
}

QFont codeFontBeside(Face face)
{
    QFont font = fontFor(Face::Code);
    font.setPointSizeF(fontFor(face).pointSizeF() * 12 / 13);
    font.setWeight(fontFor(face).weight());
    return font;
}

} // namespace

QString plainTitle(const QString &title)
{
    QString plain;
    for (const Span &span : spansOf(title))
        plain += span.text;
    return plain;
}

QString inCodeFont(const QString &html, const QFont &code)
{
    // Any letter spacing turns ligatures off.
    return u"<span style=\"font-family:'%1';font-size:%2pt;letter-spacing:0.01px\">%3</span>"_s.arg(
        code.family(), QString::number(code.pointSizeF()), html);
}

QString titleHtml(const QString &title, Face face)
{
    const QFont code = codeFontBeside(face);
    QString html;
    for (const Span &span : spansOf(visibleText(title))) {
        html += span.isCode ? inCodeFont(span.text.toHtmlEscaped(), code) : span.text.toHtmlEscaped();
    }
    return u"<div style='white-space:pre-wrap'>%1</div>"_s.arg(html);
}

int paintTitle(QPainter &painter, const QRect &rect, const QString &title, Face face, Tone tone)
{
    if (!title.contains(u'`'))
        return paintText(painter, rect, title, face, tone);

    const QFontMetrics metrics(fontFor(face));
    const int baseline = rect.y() + (rect.height() - metrics.height()) / 2 + metrics.ascent();
    const QList<Span> spans = spansOf(visibleLine(title));
    painter.setPen(colour(tone));
    int used = 0;
    for (const Span &span : spans) {
        const QTextLayout &fitted = *shapedLine(span.text, span.isCode ? codeFontBeside(face) : fontFor(face),
                                                rect.width() - used, Qt::ElideRight);
        fitted.draw(&painter, QPointF(rect.x() + used, baseline - fitted.lineAt(0).ascent()));
        used += widthOf(fitted);
        if (fitted.text() != span.text)
            break;
    }
    return used;
}

} // namespace gavel
