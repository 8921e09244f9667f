// SPDX-License-Identifier: MIT
#include "workflow/intake/reportintake.h"

#include "git/packs.h"
#include "model/compression.h"
#include "model/parallel.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/agentlimits.h"
#include "rules/kinship.h"
#include "rules/personas.h"
#include "rules/reviewers.h"
#include "workflow/intake/baseline.h"
#include "workflow/intake/claimchecking.h"
#include "workflow/intake/identities.h"
#include "workflow/intake/reportsummary.h"
#include "workflow/intake/threadanchors.h"

#include <algorithm>

namespace gavel {
namespace {

void addEarlierTrees(SnapshotReader &reader, const Record &record, const QList<Delivery> &deliveries,
                     const Repository &repository)
{
    QList<ObjectId> trees;
    for (const auto &cycle : record.cycles())
        trees.prepend(cycle->snapshot.headTree);
    for (const Delivery &delivery : deliveries) {
        for (const QString &revision : delivery.parsed.revisions) {
            if (const auto commit = repository.findCommit(revision))
                trees.append(repository.treeOf(*commit).value_or(trees.first()));
        }
    }
    QList<ObjectId> earlier;
    QSet<ObjectId> seen{trees.first()};
    for (const ObjectId &tree : std::as_const(trees)) {
        if (!seen.contains(tree))
            earlier.append(tree);
        seen.insert(tree);
    }
    // The code of a cycle that was merged in may not be here.
    for (const ObjectId &tree : presentAmong(repository, earlier))
        reader.addEarlier(tree);
}

/// With one document under review, a report need not name it.
void placeImportsInDocument(QList<Delivery> &deliveries, const Review &review, const SourceTree &head)
{
    if (review.settings.change.kind != ChangeKind::Document)
        return;
    const QString path = review.change.files.value(0).path;
    const QByteArray bytes = head.read(path).value_or(QByteArray());
    if (looksBinary(bytes))
        return;
    const QStringList lines = splitLines(decodeText(bytes).text);
    for (Delivery &delivery : deliveries) {
        if (!delivery.voice)
            placeInDocument(delivery.parsed.claims, path, lines);
    }
}

bool isRecorded(const Delivery &delivery, const ContentHash &hash, const QString &folder, const Review &review)
{
    const ReviewerState *reviewer = review.reviewer(delivery.reviewer);
    return reviewer && reviewer->presence == Presence::Current && reviewer->report.hash == hash
           && reviewer->report.folder == folder && reviewer->report.state == delivery.parsed.state
           && reviewer->report.problems == delivery.parsed.problems
           && reviewer->report.voice.value_or(Voice()).brief == delivery.voice.value_or(Voice()).brief;
}

/// A report on its way into the ledger.
struct Intake : ReportedFindings {
    Delivery delivery; ///< without its claims
    ContentHash hash;
    FindingView known; ///< what its reviewer has raised before
    Report report;
};

/// Leaves out the deliveries that are recorded already.
Result<std::vector<Intake>> intakesOf(QList<Delivery> deliveries, const Store &store, const Review &review)
{
    std::vector<Intake> intakes;
    for (Delivery &delivery : deliveries) {
        const ContentHash hash = delivery.hash();
        GAVEL_LET(const QString folder, store.reportFolder(delivery.reviewer));
        if (!isRecorded(delivery, hash, folder, review))
            intakes.push_back({{.folder = folder}, std::move(delivery), hash});
    }
    forEachInParallel(std::ssize(intakes), [&](qsizetype index) {
        Intake &intake = intakes[index];
        intake.citedPaths = pathsCitedBy(intake.delivery.parsed.claims);
        intake.findings = findingsFrom(intake.delivery, intake.hash, review);
    });
    return intakes;
}

/// Takes checked findings to those that the ledger gets, and sums up their report.
Result<void> complete(Intake &intake, const Review &review, const SnapshotReader &reader)
{
    QList<Finding> &findings = intake.findings;
    const Delivery &delivery = intake.delivery;
    markTwins(findings);
    GAVEL_TRY(anchorThreads(findings, reader.repository(), review));
    if (delivery.baseClaims)
        GAVEL_TRY(markAbsentFromBase(findings, *delivery.baseClaims, reader.repository(), review));
    assignIdentities(findings, intake.known);

    EvidenceChecker checker(reader.trees());
    if (!delivery.parsed.clearances.isEmpty() || !delivery.parsed.listedPaths.isEmpty())
        checker.beginReport(intake.citedPaths, intake.folder);
    Report &report = intake.report = summarise(delivery, intake.hash, findings, review, checker);
    report.folder = intake.folder;
    keepUnrepeated(findings, intake.known, report, review);
    if (report.voice || isFromAgent(report))
        report.findingCount = static_cast<int>(findings.size());
    return reader.status();
}

Result<void> recordAll(Context &context, std::vector<Intake> &intakes, const Review &review,
                       const SnapshotReader &reader)
{
    std::vector<std::pair<ContentHash, QByteArray>> files; // one may hold several reviewers' reports
    for (Intake &intake : intakes) {
        QByteArray raw = std::exchange(intake.delivery.raw, {});
        if (std::ranges::none_of(files, [&](const auto &file) { return file.first == intake.hash; }))
            files.emplace_back(intake.hash, std::move(raw));
    }
    std::vector<std::optional<Result<PackedAct>>> acts(intakes.size());
    forEachInParallel(std::ssize(files) + std::ssize(intakes), [&](size_t task) {
        if (task < files.size()) {
            files[task].second = compressed(files[task].second);
            return;
        }
        Intake &intake = intakes[task - files.size()];
        acts[task - files.size()] = complete(intake, review, *reader.forThisThread()).map([&] {
            return PackedAct(act::ReportTaken{review.snapshot.id, intake.report, {std::move(intake.findings)}});
        });
    });
    for (const auto &[hash, packed] : files)
        GAVEL_TRY(context.store().keepRawReport({hash, packed}));
    for (std::optional<Result<PackedAct>> &act : acts) {
        GAVEL_TRY(*act);
        GAVEL_TRY(context.append(std::move(**act)));
    }
    return {};
}

} // namespace

Result<void> takeReports(Context &context, QList<Delivery> deliveries, const Job &job)
{
    if (deliveries.isEmpty())
        return {};
    GAVEL_LET(Review review, context.outline());
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    SnapshotReader reader(context.repository(), review.snapshot, review.change);
    addEarlierTrees(reader, record, deliveries, context.repository());
    placeImportsInDocument(deliveries, review, reader.trees().head);
    GAVEL_LET(std::vector<Intake> intakes, intakesOf(std::move(deliveries), context.store(), review));
    if (intakes.empty())
        return {};

    QStringList reviewers;
    QList<ReportedFindings *> reports;
    for (Intake &intake : intakes) {
        reviewers.append(intake.delivery.reviewer);
        reports.append(&intake);
    }
    const FindingView known = findingsOf(record, review.reviewers);
    bool replacesFindings = false;
    for (const Finding &finding : known) {
        if (const qsizetype index = reviewers.indexOf(finding.reviewer); index >= 0 && !finding.byPerson) {
            intakes[index].known.append(finding);
            replacesFindings = replacesFindings || finding.raisedIn == review.snapshot.id;
        }
    }
    if (replacesFindings) { // then their statuses matter
        GAVEL_LET(review, context.review());
    }
    job.report(Tr::tr("Checking the findings of %1").arg(reviewers.join(u", "_s)));
    GAVEL_TRY(checkFindings(reports, review, reader, job));
    return recordAll(context, intakes, review, reader);
}

} // namespace gavel
