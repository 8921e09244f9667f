// SPDX-License-Identifier: MIT
#include "workflow/intake/reportsummary.h"

#include "rules/filekinds.h"

#include <algorithm>

namespace gavel {

Report summarise(const Delivery &delivery, const ContentHash &hash, const QList<Finding> &findings,
                 const Review &review, EvidenceChecker &checker)
{
    const ParsedReport &parsed = delivery.parsed;
    Report report{.reviewer = delivery.reviewer,
                  .hash = hash,
                  .origin = delivery.origin,
                  .analyser = parsed.analyser,
                  .live = delivery.live,
                  .state = parsed.state,
                  .problems = parsed.problems,
                  .listsFiles = delivery.voice || !parsed.listedPaths.isEmpty(),
                  .checklist = parsed.checklist,
                  .findingCount = static_cast<int>(findings.size()),
                  .voice = delivery.voice,
                  .sections = parsed.sections};
    QSet<QString> examined;
    for (const Finding &finding : findings) {
        // A comment shows only that its own file was read, and only as that was then.
        report.listsFiles = report.listsFiles || finding.claim.thread;
        if (const auto &place = finding.evidence.place(); place && finding.raisedIn == review.snapshot.id)
            examined.insert(place->path);
    }
    for (const QString &path : std::as_const(examined))
        report.suffixes.append(suffixOrNameOf(path));
    for (const Clearance &clearance : parsed.clearances) {
        const Evidence evidence = checker.check({.title = clearance.statement, .places = {clearance.place}});
        if (evidence.anchor) {
            report.clearances.append({delivery.reviewer, clearance.statement, *evidence.anchor, evidence.function});
            examined.insert(evidence.anchor->path);
        }
    }
    for (const QString &listed : parsed.listedPaths)
        examined.insert(checker.resolvePath(listed).value_or(QString()));

    std::ranges::copy_if(examined, std::back_inserter(report.examinedPaths),
                         [&](const QString &path) { return review.change.find(path) != nullptr; });
    report.examinedPaths.sort();
    report.suffixes.removeDuplicates();
    report.suffixes.sort();
    return report;
}

} // namespace gavel
