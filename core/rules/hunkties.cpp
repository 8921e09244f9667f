// SPDX-License-Identifier: MIT
#include "rules/hunkties.h"

#include <QHash>
#include <QMap>

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

using FindingIds = QList<FindingId>;

void unite(FindingIds &all, const FindingIds &more)
{
    for (const FindingId &id : more) {
        if (!all.contains(id))
            all.append(id);
    }
}

/// Who wrote and who removed each line of one file.
class Authorship {
public:
    /// Hunks must come from the last to the first, so that their line numbers hold.
    void apply(const Hunk &hunk, FindingIds authors)
    {
        const qsizetype start = hunk.oldStart - 1;
        while (m_lines.size() < start + hunk.oldCount)
            m_lines.append(Line{.original = ++m_originals});
        unite(m_all, authors);
        for (const Line &line : m_lines.mid(start, hunk.oldCount))
            unite(authors, line.authors);
        for (const Line &line : m_lines.mid(start, hunk.oldCount)) {
            if (line.original > 0)
                m_removers.insert(line.original, authors);
        }
        m_lines.remove(start, hunk.oldCount);
        m_lines.insert(start, hunk.newCount, {.authors = authors});
    }

    /// Git may align the whole patch otherwise than its steps, and then all who edited the file are named.
    [[nodiscard]] FindingIds of(const Hunk &hunk) const
    {
        FindingIds findings;
        for (int line = hunk.oldStart; line < hunk.oldStart + hunk.oldCount; ++line)
            unite(findings, m_removers.value(line));
        for (const Line &line : m_lines.mid(hunk.newStart - 1, hunk.newCount))
            unite(findings, line.authors);
        return findings.isEmpty() ? m_all : findings;
    }

private:
    struct Line {
        int original = 0; ///< its number before the first step; 0 for one that a step wrote
        FindingIds authors;
    };

    QList<Line> m_lines; ///< as far as any hunk has reached
    int m_originals = 0;
    QHash<int, FindingIds> m_removers;
    FindingIds m_all;
};

/// In lines; 0 if the edit reaches into the hunk.
int distance(const Place &edit, const Hunk &hunk)
{
    const int last = hunk.oldStart + std::max(hunk.oldCount, 1) - 1;
    return std::max({0, hunk.oldStart - edit.endLine, edit.line - last});
}

} // namespace

DraftStep stepFor(const Change &change, const QList<FindingId> &findings)
{
    DraftStep step{.change = change};
    for (const ChangedFile &file : change.files) {
        for (int hunk = 0; hunk < file.hunks.size(); ++hunk)
            step.ties.append({file.path, hunk, findings});
    }
    return step;
}

DraftStep stepOfFixes(const Change &change, const QList<std::pair<FindingId, Place>> &edits)
{
    DraftStep step = stepFor(change, {});
    for (HunkTie &tie : step.ties) {
        const Hunk &hunk = change.find(tie.path)->hunks[tie.hunk];
        QMap<int, FindingIds> byDistance;
        for (const auto &[finding, place] : edits) {
            if (place.path == tie.path)
                unite(byDistance[distance(place, hunk)], {finding});
        }
        if (!byDistance.isEmpty())
            tie.findings = byDistance.first();
    }
    return step;
}

QList<HunkTie> tiesOf(const Change &whole, const QList<DraftStep> &steps)
{
    QHash<QString, Authorship> files;
    FindingIds all;
    for (const DraftStep &step : steps) {
        for (const ChangedFile &file : step.change.files) {
            if (file.status == FileStatus::Renamed)
                files.insert(file.path, files.value(file.oldPath));
        }
        for (const HunkTie &tie : std::views::reverse(step.ties)) {
            files[tie.path].apply(step.change.find(tie.path)->hunks[tie.hunk], tie.findings);
            unite(all, tie.findings);
        }
    }
    QList<HunkTie> ties = stepFor(whole, all).ties;
    for (HunkTie &tie : ties) {
        if (const FindingIds own = files.value(tie.path).of(whole.find(tie.path)->hunks[tie.hunk]); !own.isEmpty())
            tie.findings = own;
    }
    return ties;
}

std::optional<QStringList> transplant(const QStringList &edited, const QList<Hunk> &edit, QStringList current,
                                      const QList<Hunk> &drift)
{
    for (const Hunk &hunk : std::views::reverse(edit)) {
        qsizetype start = hunk.oldStart - 1;
        for (const Hunk &other : drift) {
            if (other.oldStart + other.oldCount <= hunk.oldStart)
                start += other.newCount - other.oldCount;
            else if (other.oldStart < hunk.oldStart + hunk.oldCount)
                return std::nullopt;
        }
        if (start < 0 || start + hunk.oldCount > current.size())
            return std::nullopt;
        current =
            current.first(start) + edited.mid(hunk.newStart - 1, hunk.newCount) + current.mid(start + hunk.oldCount);
    }
    return current;
}

} // namespace gavel
