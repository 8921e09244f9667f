// SPDX-License-Identifier: MIT
#include "formats/export/htmlstyle.h"
#include "formats/export/writers.h"
#include "model/text.h"
#include "model/tr.h"

#include <QCryptographicHash>

namespace gavel::doc {

using namespace Qt::StringLiterals;

namespace {

QString escaped(const QString &text)
{
    return visibleText(text).toHtmlEscaped();
}

QString attribute(const char *name, const QString &value)
{
    return value.isEmpty() ? QString() : u" %1=\"%2\""_s.arg(QLatin1StringView(name), escaped(value));
}

QString element(const QString &tag, const QString &html, const QString &attributes = {})
{
    return u'<' + tag + attributes + u'>' + html + u"</"_s + tag + u'>';
}

QString classOf(Tint tint)
{
    constexpr std::array names{"none", "good", "warning", "bad", "person"};
    return QString::fromLatin1(names.at(static_cast<std::size_t>(tint)));
}

QString looking(const Span &span)
{
    QString text = escaped(span.text);
    switch (span.look) {
    case Look::Strong: return element(u"strong"_s, text);
    case Look::Muted: return element(u"span"_s, text, attribute("class", u"muted"_s));
    case Look::Code: return element(u"code"_s, text);
    case Look::Badge: return element(u"span"_s, text, attribute("class", u"badge "_s + classOf(span.tint)));
    case Look::Break: return u"<br>"_s;
    case Look::Plain: break;
    }
    return text;
}

QString written(const Line &line)
{
    QString html;
    for (const Span &span : line) {
        if (!span.link.isEmpty())
            html += element(u"a"_s, looking(span), attribute("href", u'#' + span.link));
        else if (!span.anchor.isEmpty())
            html += element(u"span"_s, looking(span), attribute("id", span.anchor));
        else
            html += looking(span);
    }
    return html;
}

class PageWriter {
public:
    QString write(const Blocks &blocks)
    {
        QString html;
        for (const Block &block : blocks)
            html += std::visit([this](const auto &content) { return this->write(content); }, block.content()) + u'\n';
        return html;
    }

    [[nodiscard]] const QStringList &contents() const { return m_contents; }

private:
    QString write(const Heading &heading)
    {
        QString id;
        if (!heading.entry.isEmpty()) {
            id = heading.entry.toLower().replace(u' ', u'-');
            m_contents.append(written({{.text = heading.entry, .link = id}}));
        }
        return element(u'h' + QString::number(heading.level), written(heading.line), attribute("id", id));
    }

    static QString write(const Paragraph &paragraph) { return element(u"p"_s, written(paragraph.line)); }

    static QString write(const Listing &listing)
    {
        const QStringList lines = splitLines(listing.code);
        if (listing.firstLine == 0)
            return element(u"pre"_s, escaped(lines.join(u'\n')));
        QString html;
        int number = listing.firstLine;
        for (const QString &line : lines)
            html += element(u"span"_s, escaped(line) + u'\n', attribute("data-line", QString::number(number++)));
        return element(u"pre"_s, html);
    }

    QString write(const Bullets &bullets)
    {
        QString html;
        for (const Item &item : bullets.items)
            html += element(u"li"_s, written(item.line) + write(item.details)) + u'\n';
        return element(u"ul"_s, html);
    }

    static QString write(const Table &table)
    {
        QString head;
        for (const QString &name : table.head)
            head += element(u"th"_s, escaped(name), attribute("scope", u"col"_s));
        QString body;
        for (const Row &row : table.rows) {
            QString cells;
            for (const Line &cell : row.cells)
                cells += element(u"td"_s, written(cell));
            body += element(u"tr"_s, cells, attribute("class", row.nested ? u"nested"_s : QString())) + u'\n';
        }
        const QString parts = element(u"thead"_s, element(u"tr"_s, head)) + element(u"tbody"_s, body);
        return element(u"div"_s, element(u"table"_s, parts), attribute("class", u"table"_s));
    }

    /// A bar is a drawing, because the page's policy allows no style attribute.
    static QString write(const Figures &figures)
    {
        QString html;
        for (const Figure &figure : figures.figures) {
            const QString bar =
                figure.percent
                    ? uR"(<svg aria-hidden="true"><rect width="%1%" height="6"/></svg>)"_s.arg(*figure.percent)
                    : QString();
            html += element(u"div"_s,
                            element(u"dt"_s, escaped(figure.name))
                                + element(u"dd"_s, escaped(figure.value), attribute("class", u"value"_s))
                                + element(u"dd"_s, bar + escaped(figure.note)),
                            attribute("class", classOf(figure.tint)));
        }
        return element(u"dl"_s, html);
    }

    QString write(const Group &group)
    {
        if (group.frame == Frame::Quote)
            return element(u"blockquote"_s, write(group.blocks));
        const QString frame = group.frame == Frame::Notice ? u"notice "_s
                              : group.frame == Frame::Card ? u"card "_s
                                                           : u"columns "_s;
        return element(u"div"_s, write(group.blocks), attribute("class", frame + classOf(group.tint)));
    }

    QStringList m_contents;
};

} // namespace

QString toHtml(const Document &document)
{
    const QString style = htmlStyle();
    const QByteArray styleHash = QCryptographicHash::hash(style.toUtf8(), QCryptographicHash::Sha256).toBase64();
    PageWriter writer;
    const QString body = writer.write(document.blocks);
    return uR"(<!DOCTYPE html>
<html lang="%6">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'sha256-%1'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>%3</style>
</head>
<body>
<nav>%4</nav>
<main>
%5</main>
</body>
</html>
)"_s.arg(QString::fromLatin1(styleHash), escaped(document.title), style, writer.contents().join(u'\n'), body,
         Tr::tr("en", "the code of this language"));
}

} // namespace gavel::doc
