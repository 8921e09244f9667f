// SPDX-License-Identifier: MIT
#include "formats/claims.h"
#include "formats/json/jsonreports.h"
#include "formats/markdown/markdownreport.h"
#include "model/hunkheader.h"

#include <QHash>

namespace gavel::formats {
namespace {

/// A comment's diff hunk ends at the line that it is about.
struct HunkEnd {
    int line = 0;
    QStringList code; ///< the hunk's lines on the side of that last line

    [[nodiscard]] QString lastLines(qsizetype count) const
    {
        return code.mid(std::max<qsizetype>(code.size() - count, 0)).join(u'\n');
    }
};

HunkEnd endOfHunk(const QString &hunk, bool oldSide)
{
    const std::optional<HunkHeader> header = readHunkHeader(hunk);
    if (!header)
        return {};
    QStringList lines = hunk.split(u'\n').sliced(1);
    lines.removeIf([](const QString &line) { return line.isEmpty() || line.startsWith(u'\\'); });
    oldSide = oldSide || (!lines.isEmpty() && lines.last().startsWith(u'-'));
    HunkEnd end;
    for (const QString &line : std::as_const(lines)) {
        if (!line.startsWith(oldSide ? u'+' : u'-'))
            end.code.append(line.sliced(1));
    }
    end.line = (oldSide ? header->oldStart : header->newStart) + static_cast<int>(end.code.size()) - 1;
    return end;
}

Claim claimOf(Json comment)
{
    const bool oldSide = comment["side"].view() == "LEFT";
    const bool wholeFile = comment["subject_type"].view() == "file";
    const bool current = comment["line"].exists();
    const HunkEnd hunk = wholeFile ? HunkEnd{} : endOfHunk(comment["diff_hunk"].text(), oldSide);
    const int last = wholeFile ? 0 : comment.firstOf({"line", "original_line"}).toInt(hunk.line);
    const int first = std::min(comment[current ? "start_line" : "original_start_line"].toInt(last), last);
    const Place place = makePlace(comment["path"].text(), first, last);

    Claim claim = readComment(comment["body"].text().remove(u'\r'), place);
    if (oldSide || (!current && comment["original_line"].exists()))
        claim.fix.reset(); // its lines are not those of the present file
    const QString code = hunk.lastLines(qsizetype{last} - first + 1);
    if (!code.trimmed().isEmpty())
        claim.quotes.prepend({code, QuoteKind::Inline}); // GitHub quoted it, so a miss is no mark against the author
    return claim;
}

QString authorOf(Json comment)
{
    return comment["user"]["login"].text();
}

} // namespace

QString codeAtEndOfHunk(const QString &hunk, bool oldSide, const Place &place)
{
    return endOfHunk(hunk, oldSide).lastLines(qsizetype{place.endLine} - place.line + 1);
}

void readGitHubComments(const QList<Json> &comments, QList<ParsedReport> &reports)
{
    QHash<QString, Json> byId;
    for (const Json &comment : comments)
        byId.insert(comment["id"].text(), comment);
    const auto rootOf = [&](Json comment) {
        const QString parent = comment["in_reply_to_id"].text();
        return !parent.isEmpty() && parent != comment["id"].text() && byId.contains(parent) ? parent : QString();
    };
    QHash<QString, QString> threadOf;
    QHash<QString, QList<Reply>> replies;
    for (const Json &comment : comments) {
        if (const QString parent = rootOf(comment); !parent.isEmpty()) {
            const QString root = threadOf.value(parent, parent);
            threadOf.insert(comment["id"].text(), root);
            replies[root].append({authorOf(comment), comment["body"].text()});
        }
    }
    qsizetype number = 0;
    for (const Json &comment : comments) {
        ++number;
        if (!rootOf(comment).isEmpty() || (!comment["path"].exists() && comment["body"].view().empty()))
            continue;
        Claim claim = claimOf(comment);
        claim.sourceId = comment["id"].text();
        claim.replies = replies.value(claim.sourceId);
        ParsedReport &report = reportOf(reports, authorOf(comment));
        addResult(report, std::move(claim), number);
        report.revisions += comment.firstOf({"original_commit_id", "commit_id"}).texts();
        report.revisions.removeDuplicates();
    }
}

} // namespace gavel::formats
