// SPDX-License-Identifier: MIT
#include "ui/diff/diffsearch.h"

namespace gavel {
namespace {

constexpr qsizetype mostMatches = 100'000;
/// Files are read in batches of about this many lines, which bounds the memory and lets a search be cancelled.
constexpr int linesAtOnce = 100'000;

void searchFile(const FileLayout &file, const SourcePair &text, const CodeQuery &query, QList<CodeMatch> &matches)
{
    const auto search = [&](Side side, int first, int end, int before) {
        const QStringList &lines = (side == Side::Old ? text.before : text.after).lines;
        for (int line = first; line < end && line <= lines.size() && matches.size() <= mostMatches; ++line) {
            const QString &code = lines[line - 1];
            for (const TextRange &range : query.matchesIn(code, {0, static_cast<int>(code.size())}))
                matches.append({file.path(), side, line, range.start, side == Side::Old ? before : line});
        }
    };
    int next = 1;
    for (const Hunk &hunk : file.entry.hunks) {
        if (!query.changesOnly)
            search(Side::New, next, hunk.newStart, 0);
        search(Side::Old, hunk.oldStart, hunk.oldStart + hunk.oldCount, hunk.newStart);
        next = hunk.newStart + hunk.newCount;
        search(Side::New, hunk.newStart, next, 0);
    }
    if (!query.changesOnly)
        search(Side::New, next, static_cast<int>(text.after.lines.size()) + 1, 0);
}

} // namespace

QList<TextRange> CodeQuery::matchesIn(QStringView line, TextRange part) const
{
    QList<TextRange> ranges;
    if (text.isEmpty())
        return ranges;
    const int length = static_cast<int>(text.size());
    const QStringView upToEnd = line.left(part.end + length - 1);
    const Qt::CaseSensitivity sensitivity = matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
    for (qsizetype at = upToEnd.indexOf(text, std::max(0, part.start - length + 1), sensitivity); at >= 0;
         at = upToEnd.indexOf(text, at + length, sensitivity))
        ranges.append({static_cast<int>(at), static_cast<int>(at) + length});
    return ranges;
}

Result<CodeMatches> searchCode(const CodeRequest &request, const DiffLayout &layout, const CodeQuery &query,
                               const Job &job)
{
    CodeMatches found;
    for (int next = 0; next < layout.fileCount() && !job.isCancelled() && found.matches.size() <= mostMatches;) {
        QList<int> batch;
        QList<ChangedFile> files;
        for (int lines = 0; next < layout.fileCount() && lines < linesAtOnce; ++next) {
            const FileLayout &file = layout.file(next);
            if (file.path().isEmpty() || file.entry.change.content == FileContent::Binary)
                continue;
            lines += file.oldLines + file.newLines;
            batch.append(next);
            files.append(file.entry.change);
        }
        GAVEL_LET(const QList<SourcePair> texts,
                  readSources(request.location, request.beforeTree, request.afterTree, files));
        for (qsizetype index = 0; index < batch.size(); ++index)
            searchFile(layout.file(batch[index]), texts[index], query, found.matches);
    }
    found.hasMore = found.matches.size() > mostMatches;
    if (found.hasMore)
        found.matches.resize(mostMatches);
    return found;
}

} // namespace gavel
