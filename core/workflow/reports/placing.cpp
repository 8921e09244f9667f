// SPDX-License-Identifier: MIT
#include "workflow/reports/placing.h"

#include "evidence/evidencechecker.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/snapshotreader.h"

namespace gavel {
namespace {

constexpr int longestSnippet = 50;

/// Where a line of the old side was, in the new side's numbers.
int successorOf(int line, const ChangedFile &file)
{
    int shift = 0;
    for (const Hunk &hunk : file.hunks) {
        if (line < hunk.oldStart)
            break;
        if (line < hunk.oldStart + hunk.oldCount)
            return hunk.newStart;
        shift += hunk.newCount - hunk.oldCount;
    }
    return line + shift;
}

class Placer {
public:
    Placer(const SnapshotTrees &trees, const Review &review) : m_head(trees.head), m_review(review), m_checker(trees) {}

    PlacedFinding place(const FindingState &state)
    {
        PlacedFinding placed{.state = &state, .trails = state.finding.claim.trails};
        show(placed, state.finding);
        cite(placed, state.finding);
        for (Trail &trail : placed.trails)
            trail.steps.removeIf([this](const TrailStep &step) { return !m_head.contains(step.place.path); });
        return placed;
    }

private:
    struct File {
        QStringList lines;
        QStringList hashes;
    };

    const File &fileAt(const QString &path)
    {
        const auto known = m_files.constFind(path);
        if (known != m_files.cend())
            return *known;
        const QString text = decodeText(m_head.read(path).value_or(QByteArray())).text;
        return *m_files.insert(path, {splitLines(text), githubLineHashes(text)});
    }

    /// The first changed line, for a finding that has no better place.
    [[nodiscard]] Place startOfChange() const
    {
        const QList<ChangedFile> &files = m_review.change.files;
        const auto file = std::ranges::find_if(files, [](const ChangedFile &changed) {
            return changed.status != FileStatus::Deleted && !changed.hunks.isEmpty();
        });
        if (file != files.end())
            return {file->path, file->hunks.first().newStart};
        return {files.isEmpty() ? m_head.paths().value(0, policyFileName.toString()) : files.first().path};
    }

    void show(PlacedFinding &placed, const Finding &finding)
    {
        const Evidence &evidence = finding.evidence;
        const std::optional<Anchor> &anchor = evidence.place();
        Place &shown = placed.shown;
        if (!anchor) {
            shown = startOfChange();
            const QString cited = placeText(finding);
            placed.caveat = cited.isEmpty()
                                ? Tr::tr("It names no place, and is shown at the start of the change.")
                                : Tr::tr("It cites %1, and is shown at the start of the change.").arg(cited);
        } else if (anchor->side == Side::Old) {
            const ChangedFile *file = m_review.change.find(anchor->path);
            shown = {anchor->path, file ? successorOf(anchor->line, *file) : 1};
            placed.caveat = Tr::tr("It is about code that the change removes.");
        } else {
            shown = {anchor->path, anchor->line, anchor->endLine};
            if (evidence.state == EvidenceState::Refuted || evidence.state == EvidenceState::Outdated)
                placed.caveat = explainEvidence(finding.claim, evidence);
        }
        const File &file = fileAt(shown.path);
        const int last = std::max(static_cast<int>(file.lines.size()), 1);
        shown.line = std::clamp(shown.line, 1, last);
        shown.endLine = std::clamp(shown.endLine, shown.line, last);
        placed.lineHash = file.hashes.value(shown.line - 1);
        if (const int count = shown.endLine - shown.line + 1;
            evidence.isProven() && placed.caveat.isEmpty() && count <= longestSnippet)
            placed.snippet = file.lines.mid(shown.line - 1, count).join(u'\n');
    }

    /// The reviewer's own quotes, unless the finding has been corrected or moved since and they lead elsewhere.
    void cite(PlacedFinding &placed, const Finding &finding)
    {
        Claim claim = finding.claim;
        if (const std::optional<Anchor> &anchor = finding.evidence.anchor) {
            claim.places = QList<Place>{{anchor->path, anchor->line, anchor->endLine}} + claim.places.mid(1);
            if (!claim.quotes.isEmpty() && !leadsTo(claim, *anchor))
                claim.quotes = finding.evidence.isProven() ? QList<Quote>{{finding.evidence.code}} : QList<Quote>();
        }
        placed.places = claim.places;
        placed.quotes = claim.quotes;
    }

    bool leadsTo(const Claim &claim, const Anchor &anchor)
    {
        const std::optional<Anchor> found = m_checker.check(claim).anchor;
        return found && found->path == anchor.path && found->side == anchor.side && found->line == anchor.line;
    }

    const SourceTree &m_head;
    const Review &m_review;
    EvidenceChecker m_checker;
    QHash<QString, File> m_files;
};

} // namespace

Result<QList<PlacedFinding>> placeStanding(const Repository &repository, const Review &review)
{
    const SnapshotReader reader(repository, review.snapshot, review.change);
    Placer placer(reader.trees(), review);
    QList<PlacedFinding> placed;
    for (const FindingState &state : review.findings) {
        if (state.stands)
            placed.append(placer.place(state));
    }
    GAVEL_TRY(reader.status());
    return placed;
}

} // namespace gavel
