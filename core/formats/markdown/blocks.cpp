// SPDX-License-Identifier: MIT
#include "formats/markdown/node.h"

#include "formats/claims.h"
#include "formats/markdown/fields.h"
#include "formats/markdown/inlinetext.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>

namespace gavel::formats {
namespace {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;
using Nodes = std::vector<Node>;

Tree parse(const QByteArray &utf8)
{
    static cmark_syntax_extension *const tables = [] {
        cmark_gfm_core_extensions_ensure_registered();
        return cmark_find_syntax_extension("table");
    }();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                             cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), tables);
    cmark_parser_feed(parser.get(), utf8.constData(), utf8.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

QString sourceOf(cmark_node *node)
{
    // cmark leaves the content of an empty node uninitialised.
    return cmark_node_first_child(node) ? QString::fromUtf8(cmark_node_get_string_content(node)).trimmed() : QString();
}

/// Blanks layout tags line for line, so that the Markdown between them is parsed and keeps its line numbers.
/// A `<summary>` and a `</details>` become headings that start with a private-use mark.
constexpr char16_t summaryMark = 0xE000;
constexpr char16_t closingMark = 0xE001;

QByteArray prepared(const QStringList &lines)
{
    static const QRegularExpression fence(uR"(^[\s>]*+(?:(?:[-*]|\d+\.) )?(`{3,}+|~{3,}+)([^`]*)$)"_s);
    static const QRegularExpression html(uR"(^[\s>]*+<)"_s);
    static const QRegularExpression bullet(uR"(^(\s*+)[•◦▪●] )"_s);
    QString open;
    QStringList result;
    for (QString line : lines) {
        if (const QRegularExpressionMatch match = fence.match(line); match.hasMatch()) {
            if (open.isEmpty())
                open = match.captured(1);
            else if (match.captured(1).startsWith(open) && match.capturedView(2).trimmed().isEmpty())
                open.clear();
        } else if (open.isEmpty() && line.contains(html)) {
            const QString indent = line.left(line.indexOf(u'<'));
            if (line.contains(u"<summary"))
                line = indent + u"# "_s + QChar(summaryMark) + withoutTags(line.sliced(indent.size()));
            else if (line.contains(u"</details>"))
                line = indent + u"# "_s + QChar(closingMark);
            else
                line = indent + withoutTags(line.sliced(indent.size())).trimmed();
        } else if (open.isEmpty()) {
            line.replace(bullet, u"\\1- "_s);
        }
        result.append(line);
    }
    return result.join(u'\n').toUtf8();
}

class BlockReader {
public:
    explicit BlockReader(const QStringList &lines) : m_lines(lines) {}

    void addChildren(cmark_node *parent, Nodes &nodes, int depth) const
    {
        for (cmark_node *child = cmark_node_first_child(parent); child; child = cmark_node_next(child))
            add(child, nodes, depth);
    }

private:
    void add(cmark_node *block, Nodes &nodes, int depth) const
    {
        constexpr int deepest = 24;
        const int line = cmark_node_get_start_line(block);
        if (depth > deepest)
            return;
        switch (cmark_node_get_type(block)) {
        case CMARK_NODE_HEADING: addHeading(block, nodes); break;
        case CMARK_NODE_PARAGRAPH:
            // A paragraph that runs straight into a table loses its position to that table.
            addText(sourceOf(block), line > 0 ? line : cmark_node_get_start_line(cmark_node_next(block)), nodes);
            break;
        case CMARK_NODE_HTML_BLOCK:
            addText(QString::fromUtf8(cmark_node_get_literal(block)).trimmed(), line, nodes);
            break;
        case CMARK_NODE_CODE_BLOCK: addCode(block, nodes); break;
        case CMARK_NODE_THEMATIC_BREAK: addBreak(line, nodes); break;
        case CMARK_NODE_LIST: addChildren(block, nodes, depth + 1); break;
        case CMARK_NODE_ITEM: addItem(block, nodes, depth); break;
        case CMARK_NODE_BLOCK_QUOTE: {
            const std::size_t first = nodes.size();
            addChildren(block, nodes, depth + 1);
            std::for_each(nodes.begin() + first, nodes.end(), [](Node &node) { node.quoted = true; });
            break;
        }
        default:
            if (qstrcmp(cmark_node_get_type_string(block), "table") == 0)
                addTable(block, nodes);
        }
    }

    static void addBreak(int line, Nodes &nodes, int level = 0)
    {
        nodes.push_back({.kind = NodeKind::Break, .level = level, .line = line, .endLine = line});
    }

    void addHeading(cmark_node *block, Nodes &nodes) const
    {
        constexpr qsizetype longestUnderlined = 60;
        QString text = sourceOf(block);
        const int line = cmark_node_get_start_line(block);
        const bool underlined = !text.startsWith(QChar(summaryMark)) && !m_lines.value(line - 1).contains(u"# ");
        if (text.startsWith(QChar(closingMark))) {
            addBreak(line, nodes, detailsLevel);
        } else if (underlined && (text.contains(u'\n') || text.size() > longestUnderlined || text.contains(u':'))) {
            // A rule with no blank line above it, which by the letter makes a heading of the paragraph.
            addText(text, line, nodes);
            addBreak(line + static_cast<int>(text.count(u'\n')) + 1, nodes);
        } else {
            const int level = text.startsWith(QChar(summaryMark)) ? detailsLevel : cmark_node_get_heading_level(block);
            text.remove(QChar(summaryMark));
            nodes.push_back({.kind = NodeKind::Heading, .text = text, .level = level, .line = line, .endLine = line});
        }
    }

    static void addText(const QString &paragraph, int line, Nodes &nodes)
    {
        bool startsAfresh = true;
        for (const QString &text : paragraph.split(u'\n')) {
            const std::optional<Field> field =
                text.contains(u':') || text.startsWith(u'*') ? fieldOf(text) : std::nullopt;
            const bool follows = !startsAfresh && !text.isEmpty() && text[0].isLower() && !text.contains(u':');
            const bool lead = !field && !follows && isLead(text) && (startsAfresh || endsThought(nodes.back().text));
            if (startsAfresh || field || lead)
                nodes.push_back({.text = text.trimmed(), .line = line});
            else
                nodes.back().text += u'\n' + text.trimmed();
            nodes.back().endLine = line++;
            const QString whole = text.trimmed();
            startsAfresh =
                (lead && (whole.endsWith(u"**") || whole.endsWith(u':')))
                || (field && field->kind <= FieldKind::Rule && !field->value.isEmpty() && !whole.endsWith(u','));
        }
    }

    /// False where a wrapped sentence merely goes on with a place or a word in bold.
    static bool endsThought(const QString &text)
    {
        static const QRegularExpression goesOn(
            uR"((?:,|\(|\b(?:a|an|and|at|by|from|in|is|of|on|or|see|the|to|with))$)"_s);
        return !text.right(8).contains(goesOn);
    }

    static void addCode(cmark_node *block, Nodes &nodes)
    {
        QString code = QString::fromUtf8(cmark_node_get_literal(block));
        if (code.endsWith(u'\n') && code.size() > 1)
            code.chop(1);
        nodes.push_back({.kind = NodeKind::Code,
                         .text = code,
                         .language = QString::fromUtf8(cmark_node_get_fence_info(block)),
                         .line = cmark_node_get_start_line(block),
                         .endLine = cmark_node_get_end_line(block)});
    }

    void addItem(cmark_node *block, Nodes &nodes, int depth) const
    {
        const int line = cmark_node_get_start_line(block);
        Node item{.kind = NodeKind::Item,
                  .numbered = cmark_node_get_list_type(cmark_node_parent(block)) == CMARK_ORDERED_LIST,
                  .line = line,
                  .endLine = line};
        Nodes &parts = item.children;
        addChildren(block, parts, depth + 1);
        if (!parts.empty() && (parts.front().kind == NodeKind::Text || parts.front().kind == NodeKind::Heading)) {
            item.text = parts.front().text;
            item.endLine = parts.front().endLine;
            parts.erase(parts.begin());
        }
        // "**Minor:**" at the margin, straight under a list, belongs to its last item only by the letter.
        const auto outside = std::ranges::find_if(parts, [&](const Node &part) {
            return part.kind == NodeKind::Text && m_lines.value(part.line - 1).startsWith(part.text.left(2))
                   && !fieldOf(part.text) && isLead(part.text);
        });
        const Nodes hoisted(outside, parts.end());
        parts.erase(outside, parts.end());
        nodes.push_back(std::move(item));
        nodes.insert(nodes.end(), hoisted.begin(), hoisted.end());
    }

    static void addTable(cmark_node *block, Nodes &nodes)
    {
        Node table{.kind = NodeKind::Table};
        for (cmark_node *row = cmark_node_first_child(block); row; row = cmark_node_next(row)) {
            const int line = cmark_node_get_start_line(row);
            Node entry{.kind = NodeKind::Row, .line = line, .endLine = line};
            for (cmark_node *cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell))
                entry.cells.append(sourceOf(cell));
            table.children.push_back(std::move(entry));
        }
        if (table.children.size() < 2)
            return;
        Node &header = table.children.front();
        table.line = table.endLine = header.line = header.endLine = table.children[1].line - 2;
        const auto isField = [](const Node &row) {
            const std::optional<FieldKind> kind = fieldKindOf(row.cells.value(0));
            return row.cells.size() == 2 && (kind == FieldKind::Location || kind == FieldKind::Severity);
        };
        if (std::none_of(table.children.begin() + 1, table.children.end(), isField)) {
            nodes.push_back(std::move(table));
            return;
        }
        for (const Node &row : table.children) { // one finding's fields, a row each
            const QString text = u"**%1:** %2"_s.arg(plainText(row.cells[0]).remove(u':'), row.cells[1]);
            nodes.push_back({.text = text, .line = row.line, .endLine = row.line});
        }
    }

    const QStringList &m_lines;
};

} // namespace

std::vector<Node> parseBlocks(const QStringList &lines)
{
    Nodes nodes;
    BlockReader(lines).addChildren(parse(prepared(lines)).get(), nodes, 0);
    return nodes;
}

} // namespace gavel::formats
