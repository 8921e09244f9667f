// SPDX-License-Identifier: MIT
#include "formats/export/writers.h"
#include "formats/markdown/fences.h"
#include "model/text.h"
#include "model/unicode.h"

#include <QRegularExpression>

namespace gavel::doc {

using namespace Qt::StringLiterals;

namespace {

class LineWriter {
public:
    explicit LineWriter(bool inTable = false) : m_inTable(inTable) {}

    QString write(const Line &line)
    {
        // Neighbours are written as one, so that no address comes together from two harmless halves.
        QString pending;
        for (const Span &span : line) {
            const QString text = visibleText(wellFormed(span.text)).replace(u'\n', u' ').replace(u'\t', u' ');
            if (span.look != Look::Code && span.look != Look::Strong && span.look != Look::Break) {
                pending += text;
                continue;
            }
            addText(std::exchange(pending, {}));
            if (span.look == Look::Code)
                addCode(text);
            else if (span.look == Look::Strong)
                addStrong(text);
            else
                m_out += m_inTable ? u"; "_s : u"\\\n"_s;
        }
        addText(pending);
        return m_out.trimmed();
    }

private:
    void addStrong(const QString &text)
    {
        m_out += u"**"_s;
        addText(text.trimmed());
        m_out += u"**"_s;
    }

    /// A forge links addresses, mentions and issue numbers however they are escaped, but never within code.
    void addText(const QString &text)
    {
        static const QRegularExpression linkable(uR"(://|www\.|@[\w.+-]|#\d)"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
        const QStringList words = text.split(u' ');
        for (qsizetype index = 0; index < words.size(); ++index) {
            if (index > 0 && !atLineStart())
                m_out += u' ';
            if (words[index].contains(linkable))
                addCode(words[index]);
            else
                addWord(words[index]);
        }
    }

    void addWord(const QString &word)
    {
        static const QRegularExpression blockMarker(uR"(^(?:\d+[.)]$|[-+=/:]))"_s);
        constexpr QStringView special = u"\\`*_[]<>&|~#${}";
        const qsizetype marker = atLineStart() ? blockMarker.match(word).capturedEnd() - 1 : -1;
        for (qsizetype at = 0; at < word.size(); ++at) {
            const bool withinName = word[at] == u'_' && at > 0 && at + 1 < word.size()
                                    && word[at - 1].isLetterOrNumber() && word[at + 1].isLetterOrNumber();
            if (at == marker || (special.contains(word[at]) && !withinName))
                m_out += u'\\';
            m_out += word[at];
        }
    }

    void addCode(QString text)
    {
        if (m_out.endsWith(u'`'))
            m_out += u' '; // two fences that touch would be one
        const QString fence = formats::fenceFor(text, 1);
        const QString room = fence.size() > 1 ? u" "_s : QString();
        m_out += fence + room + (m_inTable ? text.replace(u'|', u"\\|"_s) : text) + room + fence;
    }

    [[nodiscard]] bool atLineStart() const { return m_out.isEmpty() || m_out.endsWith(u'\n'); }

    bool m_inTable;
    QString m_out;
};

QString written(const Blocks &blocks);

QString prefixed(const QString &text, const QString &prefix)
{
    QStringList lines = text.split(u'\n');
    for (QString &line : lines)
        line = line.isEmpty() ? prefix.trimmed() : prefix + line;
    return lines.join(u'\n');
}

QString written(const Heading &heading)
{
    return QString(heading.level + 1, u'#') + u' ' + LineWriter().write(heading.line);
}

QString written(const Paragraph &paragraph)
{
    return LineWriter().write(paragraph.line);
}

QString written(const Listing &listing)
{
    const QString fence = formats::fenceFor(listing.code);
    return fence + u'\n' + visibleText(splitLines(listing.code).join(u'\n')) + u'\n' + fence;
}

QString written(const Bullets &bullets)
{
    QStringList items;
    for (const Item &item : bullets.items) {
        QString text = LineWriter().write(item.line);
        if (!item.details.empty())
            text +=
                (std::holds_alternative<Bullets>(item.details.front()) ? u"\n"_s : u"\n\n"_s) + written(item.details);
        items.append(u"- "_s + prefixed(text, u"  "_s).mid(2));
    }
    return items.join(u'\n');
}

QString written(const Table &table)
{
    const auto rowOf = [](const QStringList &cells) { return u"| "_s + cells.join(u" | "_s) + u" |"_s; };
    QStringList head;
    for (const QString &name : table.head)
        head.append(LineWriter(true).write(plain(name)));
    QStringList lines{rowOf(head), rowOf(QStringList(head.size(), u"---"_s))};
    for (const Row &row : table.rows) {
        QStringList cells;
        for (const Line &cell : row.cells)
            cells.append(LineWriter(true).write(cell));
        if (row.nested)
            cells.first().prepend(u"↳ "_s);
        lines.append(rowOf(cells));
    }
    return lines.join(u'\n');
}

QString written(const Figures &figures)
{
    Bullets bullets;
    for (const Figure &figure : figures.figures) {
        const QString note = figure.note.isEmpty() ? QString() : u" (%1)"_s.arg(figure.note);
        bullets.items.push_back({plain(figure.name + u": "_s + figure.value + note)});
    }
    return written(bullets);
}

QString written(const Group &group)
{
    const bool isSetOff = group.frame == Frame::Quote || group.frame == Frame::Notice;
    return isSetOff ? prefixed(written(group.blocks), u"> "_s) : written(group.blocks);
}

QString written(const Blocks &blocks)
{
    QStringList parts;
    for (const Block &block : blocks)
        parts.append(std::visit([](const auto &content) { return written(content); }, block.content()));
    parts.removeAll(QString());
    return parts.join(u"\n\n"_s);
}

} // namespace

QString toMarkdown(const Document &document)
{
    return written(document.blocks) + u'\n';
}

} // namespace gavel::doc
