// SPDX-License-Identifier: MIT
#include "ui/findings/codeblock.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/diff/codeline.h"
#include "ui/theme/painting.h"
#include "ui/workbench/workbench.h"

#include <QPainter>

namespace gavel {
namespace {

constexpr int padding = 10;
constexpr qsizetype mostLines = 40;

int sharedIndent(const QStringList &lines)
{
    std::optional<int> least;
    for (const QString &line : lines) {
        const auto text = std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); });
        if (const int indent = text - line.begin(); text != line.end())
            least = std::min(indent, least.value_or(indent));
    }
    return least.value_or(0);
}

/// The blocks that a finding presents as existing code, or else those that it quotes in passing.
QString quotedCode(const Finding &finding)
{
    QStringList blocks;
    QStringList spans;
    for (const Quote &quote : finding.claim.quotes)
        (quote.kind == QuoteKind::Block ? blocks : spans).append(quote.text);
    return (blocks.isEmpty() ? spans : blocks).join(u'\n');
}

} // namespace

CodeBlock::CodeBlock(Highlighter &highlighter, QString heading, const QString &code)
    : m_highlighter(highlighter), m_heading(std::move(heading)), m_lines(splitLines(code)),
      m_indent(sharedIndent(m_lines))
{
    if (const qsizetype more = m_lines.size() - mostLines; more > 0) {
        m_lines.resize(mostLines);
        m_lines.append(QString(m_indent, u' ') + Tr::tr("… and %n more line(s)", nullptr, more));
    }
    setAccessibleName(m_heading.isEmpty() ? Tr::tr("Code") : visibleText(m_heading));
    setAccessibleDescription(visibleText(code));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&highlighter, &Highlighter::coloured, this, qOverload<>(&QWidget::update));
}

CodeBlock *CodeBlock::quoted(Workbench &bench, const QString &heading, const QString &code, const QString &path)
{
    auto *block = new CodeBlock(bench.code.highlighter(), heading, code);
    block->m_colouredFrom = {.blob = {hashOf(code.toUtf8()).hex}, .path = path, .lines = block->m_lines};
    return block;
}

CodeBlock *CodeBlock::real(Workbench &bench, const QString &heading, const QString &code, const Anchor &place)
{
    auto *block = new CodeBlock(bench.code.highlighter(), heading, code);
    block->m_place = place;
    const CodeRequest request = requestFile(bench.session.location(), bench.review(), place.path);
    for (int line = place.line; line < place.line + block->m_lines.size(); ++line)
        block->m_changed.append(request.files.constFirst().touches(place.side, line, line));
    bench.code.load(request, block, [block](const Result<QList<DiffFile>> &files) {
        if (!files)
            return;
        const SourcePair &text = files->constFirst().text;
        block->m_colouredFrom = block->m_place.side == Side::Old ? text.before : text.after;
        block->update();
    });
    return block;
}

int CodeBlock::top() const
{
    return m_heading.isEmpty() ? 6 : lineHeight(Face::Small) + 12;
}

int CodeBlock::gutter() const
{
    if (m_place.line == 0)
        return padding;
    return padding + textWidth(QString::number(m_place.line + m_lines.size()) + u" + "_s, Face::SmallCode);
}

std::unique_ptr<QTextLayout> CodeBlock::layOut(qsizetype line, LineSpans spans, int width) const
{
    for (SyntaxSpan &span : spans) {
        span.length -= std::max(0, m_indent - span.start);
        span.start = std::max(0, span.start - m_indent);
    }
    return layOutCode(m_lines[line].mid(m_indent), spans, Face::SmallCode, width - gutter() - padding);
}

QSize CodeBlock::sizeHint() const
{
    return {240, heightForWidth(240)};
}

int CodeBlock::heightForWidth(int width) const
{
    int rows = 0;
    for (qsizetype line = 0; line < m_lines.size(); ++line)
        rows += layOut(line, {}, width)->lineCount();
    return top() + rows * codeRowHeight(Face::SmallCode) + 6;
}

void CodeBlock::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), colour(Tone::Pane), colour(Tone::Hairline));
    paintText(painter, QRect(padding, 2, width() - 2 * padding, top() - 2), m_heading, Face::Small, Tone::Muted);
    const FileSpans spans = m_highlighter.spansOf(m_colouredFrom).value_or(FileSpans());
    const int rowHeight = codeRowHeight(Face::SmallCode);
    const bool removed = m_place.side == Side::Old;
    int y = top();
    for (qsizetype line = 0; line < m_lines.size(); ++line) {
        const auto layout = layOut(line, spans.value(std::max(0, m_place.line - 1) + line), width());
        const int height = layout->lineCount() * rowHeight;
        if (m_changed.value(line))
            painter.fillRect(1, y, width() - 2, height, colour(removed ? Tone::RemovedLine : Tone::AddedLine));
        if (m_place.line > 0) {
            const QString sign = !m_changed.value(line) ? u"   "_s : removed ? u" - "_s : u" + "_s;
            paintText(painter, QRect(0, y, gutter(), rowHeight - 1), QString::number(m_place.line + line) + sign,
                      Face::SmallCode, Tone::Muted, Qt::AlignRight);
        }
        painter.setPen(colour(Tone::Text));
        layout->draw(&painter, QPointF(gutter(), y));
        y += height;
    }
}

CodeBlock *claimedCode(Workbench &bench, const Finding &finding, const QString &heading)
{
    const QString code = quotedCode(finding);
    return code.isEmpty() ? nullptr : CodeBlock::quoted(bench, heading, code, finding.claim.places.value(0).path);
}

CodeBlock *foundCode(Workbench &bench, const Finding &finding, const QString &heading)
{
    const Evidence &evidence = finding.evidence;
    if (evidence.code.isEmpty())
        return nullptr;
    if (!evidence.place() || evidence.state == EvidenceState::Outdated)
        return CodeBlock::quoted(bench, Tr::tr("The code as it was"), evidence.code,
                                 finding.claim.places.value(0).path);
    return CodeBlock::real(bench, heading, evidence.code, *evidence.place());
}

} // namespace gavel
