// SPDX-License-Identifier: MIT
#include "workflow/intake/claimchecking.h"

#include "model/parallel.h"
#include "rules/scope.h"
#include "workflow/context.h"

#include <atomic>
#include <mutex>

namespace gavel {
namespace {

/// Gives a claim's fix and trails the paths that the snapshot uses.
void resolveLinkedPaths(Claim &claim, const Evidence &evidence, EvidenceChecker &checker)
{
    const auto resolve = [&, cited = claim.places.value(0).path](QString &path) {
        const bool anchoredAsCited = path == cited && evidence.anchor && evidence.state != EvidenceState::Moved;
        path = anchoredAsCited ? evidence.anchor->path : checker.resolvePath(path).value_or(path);
    };
    if (claim.fix) {
        for (TextEdit &edit : claim.fix->edits)
            resolve(edit.path);
    }
    for (Trail &trail : claim.trails) {
        for (TrailStep &step : trail.steps)
            resolve(step.place.path);
    }
}

Evidence evidenceFor(const Claim &claim, const Review &review, EvidenceChecker &checker)
{
    Evidence evidence = checker.check(claim);
    if (evidence.state != EvidenceState::Refuted
        || canRefute(evidence.refutation, review.snapshot, review.settings.change.kind))
        return evidence;
    Evidence placeAlone = checker.check({.places = claim.places});
    placeAlone.misses = evidence.misses;
    return placeAlone.state == EvidenceState::Refuted ? Evidence() : placeAlone;
}

struct Citation {
    qsizetype report = 0;
    Finding *finding = nullptr;
};

/// By the first path that they cite, in the order in which those come up.
std::vector<std::vector<Citation>> citationsByFile(const QList<ReportedFindings *> &reports)
{
    std::vector<std::vector<Citation>> files;
    QHash<QString, size_t> numbers;
    for (qsizetype report = 0; report < reports.size(); ++report) {
        for (Finding &finding : reports[report]->findings) {
            const QList<Place> &places = finding.claim.places;
            size_t &number = numbers[places.isEmpty() ? QString() : places.first().path];
            if (number == 0) {
                files.emplace_back();
                number = files.size();
            }
            files[number - 1].push_back({report, &finding});
        }
    }
    return files;
}

} // namespace

void checkFinding(Finding &finding, const Review &review, EvidenceChecker &checker)
{
    finding.evidence = evidenceFor(finding.claim, review, checker);
    resolveLinkedPaths(finding.claim, finding.evidence, checker);
}

Result<void> checkFindings(const QList<ReportedFindings *> &reports, const Review &review, const SnapshotReader &reader,
                           const Job &job)
{
    constexpr qsizetype findingsWorthAThread = 1000;
    const std::vector<std::vector<Citation>> files = citationsByFile(reports);
    qsizetype count = 0;
    for (const ReportedFindings *report : reports)
        count += report->findings.size();
    std::atomic<size_t> next = 0;
    return tryEachInParallel(threadsFor(count, findingsWorthAThread), [&](qsizetype) -> Result<void> {
        const std::unique_ptr<SnapshotReader> own = reader.forThisThread();
        EvidenceChecker checker(own->trees());
        QList<qsizetype> numbers;
        for (const ReportedFindings *report : reports)
            numbers.append(checker.beginReport(report->citedPaths, report->folder));
        for (size_t file = next++; file < files.size(); file = next++) {
            for (const Citation &citation : files[file]) {
                GAVEL_TRY(stopIfCancelled(job));
                checker.resumeReport(numbers.at(citation.report));
                checkFinding(*citation.finding, review, checker);
            }
        }
        return own->status();
    });
}

} // namespace gavel
