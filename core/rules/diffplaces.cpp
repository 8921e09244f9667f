// SPDX-License-Identifier: MIT
#include "rules/diffplaces.h"

#include "model/text.h"
#include "model/tr.h"

#include <algorithm>
#include <ranges>

namespace gavel {

namespace {

/// Those of the lines that the diff shows, as far as they are in one hunk.
QList<ForgeLine> shownOf(const ShownDiff &diff, Side side, int first, int last)
{
    QList<ForgeLine> lines;
    for (const ForgeLine &line : diff.lines) {
        const int number = side == Side::New ? line.newLine : line.oldLine;
        if (number >= first && number <= last && (lines.isEmpty() || lines.first().hunk == line.hunk))
            lines.append(line);
    }
    return lines;
}

DiffPlace placeOf(const QString &path, const ShownDiff &diff, const QList<ForgeLine> &lines)
{
    const ForgeLine &last = lines.last();
    if (last.newLine == 0)
        return {path, diff.oldPath, Side::Old, lines.first().oldLine, last.oldLine};
    return {path, diff.oldPath, Side::New, lines.first().newLine, last.newLine, last.oldLine};
}

int lastLineOf(const TextEdit &edit)
{
    return std::max(edit.startLine, edit.endColumn == 1 ? edit.endLine - 1 : edit.endLine);
}

/// The lines after the edits, which lie within them. Empty if the edits overlap or their columns are in doubt.
std::optional<QStringList> edited(const QList<ForgeLine> &lines, QList<TextEdit> edits)
{
    QString text;
    QList<qsizetype> starts{0};
    for (const ForgeLine &line : lines)
        starts.append(text.append(line.text + u'\n').size());
    const bool isAscii = std::ranges::all_of(text, [](QChar character) { return character.unicode() < 128; });
    const auto offsetOf = [&](int line, int column) {
        const qsizetype index = line - lines.first().newLine;
        const qsizetype end = index < lines.size() ? starts.at(index + 1) - 1 : text.size();
        return column < 1 ? end : std::min(starts.at(index) + column - 1, end);
    };

    std::ranges::stable_sort(edits, {},
                             [](const TextEdit &edit) { return std::pair(edit.startLine, edit.startColumn); });
    QString result;
    qsizetype done = 0;
    for (const TextEdit &edit : std::as_const(edits)) {
        const qsizetype from = offsetOf(edit.startLine, std::max(edit.startColumn, 1));
        const qsizetype to = offsetOf(std::max(edit.startLine, edit.endLine), edit.endColumn);
        if (from < done || to < from || (!isAscii && edit.unit != ColumnUnit::Utf16))
            return std::nullopt;
        result += text.sliced(done, from - done) + edit.text;
        done = to;
    }
    result += text.sliced(done);
    if (result == text || (!result.isEmpty() && !result.endsWith(u'\n')))
        return std::nullopt;
    return splitLines(result);
}

void suggestFix(PlannedFinding &planned, const Fix &fix, const ShownDiff &diff)
{
    const DiffPlace place = *planned.place;
    const auto isHere = [&](const TextEdit &edit) { return edit.path == place.path && edit.startLine > 0; };
    if (place.side != Side::New || fix.edits.isEmpty() || !std::ranges::all_of(fix.edits, isHere))
        return;
    const int first = std::ranges::min(fix.edits, {}, &TextEdit::startLine).startLine;
    const int last = lastLineOf(std::ranges::max(fix.edits, {}, lastLineOf));
    const QList<ForgeLine> lines = shownOf(diff, Side::New, first, last);
    if (lines.size() != qsizetype{last} - first + 1 || last < place.firstLine || first > place.lastLine)
        return;
    planned.suggestion = edited(lines, fix.edits);
    if (planned.suggestion)
        planned.place = placeOf(place.path, diff, lines);
}

} // namespace

void placeInDiff(PlannedFinding &planned, const ShownDiff &diff)
{
    const Finding &finding = planned.state->finding;
    const std::optional<Anchor> &anchor = finding.evidence.anchor;
    if (!anchor || anchor->line < 1 || finding.evidence.state == EvidenceState::Outdated)
        return;
    QList<ForgeLine> lines = shownOf(diff, anchor->side, anchor->line, std::max(anchor->line, anchor->endLine));
    if (anchor->side == Side::Old) {
        // The review's base need not be the forge's, so the same number must also be the same code.
        lines.removeIf([&](const ForgeLine &line) { return !finding.evidence.code.contains(line.text.trimmed()); });
        if (std::ranges::count(lines, 0, &ForgeLine::newLine) > 0)
            lines.removeIf([](const ForgeLine &line) { return line.newLine > 0; });
    }
    if (lines.isEmpty())
        return;
    planned.place = placeOf(anchor->path, diff, lines);
    if (planned.state->fixable && finding.claim.fix)
        suggestFix(planned, *finding.claim.fix, diff);
}

} // namespace gavel
