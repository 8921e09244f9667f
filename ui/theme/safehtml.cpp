// SPDX-License-Identifier: MIT
#include "ui/theme/safehtml.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/titles.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace gavel {
namespace {

QString fragmentHtml(const QTextFragment &fragment, bool inCodeBlock)
{
    const QTextCharFormat format = fragment.charFormat();
    QString text = format.isImageFormat() ? Tr::tr("[image not shown]") : fragment.text();
    if (format.isAnchor() && !format.anchorHref().endsWith(text))
        text += u" (%1)"_s.arg(format.anchorHref());
    // Markdown takes the end of "vector<std::string>" for an address, and drops its brackets.
    else if (format.isAnchor() && format.anchorHref() == text && !text.contains(u"://"_s))
        text = u'<' + text + u'>';
    const QString html = visibleText(text).toHtmlEscaped();
    if (inCodeBlock || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies))
        return inCodeFont(html, fontFor(Face::SmallCode));
    if (format.fontWeight() > QFont::Normal)
        return u"<b>%1</b>"_s.arg(html);
    return format.fontItalic() ? u"<i>%1</i>"_s.arg(html) : html;
}

bool isCode(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

} // namespace

QString safeHtml(const QString &source)
{
    QTextDocument parsed;
    parsed.setMarkdown(visibleText(source), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                                | QTextDocument::MarkdownNoHTML);
    QString html;
    for (QTextBlock block = parsed.begin(); block.isValid(); block = block.next()) {
        QString inside;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            inside += fragmentHtml(part.fragment(), isCode(block));
        if (inside.isEmpty())
            continue;
        // Reports list their fields as "- **Impact:** …", and a bold label sets an item off well enough.
        if (const QTextList *list = block.textList(); list && !isCode(block) && !inside.startsWith(u"<b>"_s)) {
            const bool numbered = list->format().style() == QTextListFormat::ListDecimal;
            inside.prepend(numbered ? u"%1. "_s.arg(list->itemNumber(block) + 1) : u"• "_s);
        }
        const bool joined = html.isEmpty() || (isCode(block) && isCode(block.previous()));
        html += u"<div style='white-space:pre-wrap;margin-top:%1px'>%2</div>"_s.arg(joined ? u"0"_s : u"6"_s, inside);
    }
    return html;
}

} // namespace gavel
