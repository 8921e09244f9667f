// SPDX-License-Identifier: MIT
#include "workflow/intake/reportintake.h"

#include "evidence/tracking.h"
#include "git/packs.h"
#include "model/compression.h"
#include "model/parallel.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/agentlimits.h"
#include "rules/filekinds.h"
#include "rules/kinship.h"
#include "rules/personas.h"
#include "rules/reviewers.h"
#include "workflow/intake/baseline.h"
#include "workflow/intake/claimchecking.h"
#include "workflow/intake/threadanchors.h"

#include <algorithm>

namespace gavel {
namespace {

/// Takes the delivery's claims, which are not checked yet.
QList<Finding> findingsFrom(Delivery &delivery, const ContentHash &hash, const Review &review)
{
    QList<Finding> findings;
    findings.reserve(delivery.parsed.claims.size());
    for (Claim &claim : std::exchange(delivery.parsed.claims, {})) {
        findings.append({.reviewer = delivery.reviewer,
                         .report = hash,
                         .fromAnalyser = delivery.parsed.analyser,
                         .claim = std::move(claim),
                         .raisedIn = review.snapshot.id,
                         .firstCycle = review.cycle});
    }
    return findings;
}

/// Whether a reviewer quotes more or fewer lines of code that has not changed since it last raised the finding.
bool requotes(const Finding &fresh, const Finding &known)
{
    const std::optional<Anchor> &now = fresh.evidence.anchor;
    const std::optional<Anchor> &then = known.evidence.anchor;
    return now && then && !fresh.fromAnalyser && fresh.raisedIn != known.raisedIn
           && known.evidence.state != EvidenceState::Outdated && now->path == then->path && now->side == then->side
           && now->line <= then->endLine && then->line <= now->endLine;
}

/// Rulings are about the code first cited, so requoting must not move the finding off it.
/// A place that a person corrected stays too, for as long as its code does and the reviewer proves no better one.
void inherit(Finding &fresh, const Finding &known)
{
    fresh.id = known.id;
    fresh.firstCycle = known.firstCycle;
    fresh.past = known.past;
    if (fresh.claim.thread) // a comment that is still there has not been raised again
        fresh.raisedIn = known.raisedIn;
    if (requotes(fresh, known)) {
        fresh.evidence.anchor = known.evidence.anchor;
        fresh.evidence.code = known.evidence.code;
        fresh.evidence.codeKey = known.evidence.codeKey;
    }
    const bool proven = fresh.evidence.state == EvidenceState::Verified || fresh.evidence.state == EvidenceState::Moved;
    if (known.evidence.placedByPerson && known.evidence.state == EvidenceState::Located && !proven)
        fresh.evidence = known.evidence;
}

/// A finding that was raised before keeps its id; any other gets one from where it was first seen.
void assignIdentities(QList<Finding> &fresh, const FindingView &known)
{
    QSet<FindingId> taken;
    taken.reserve(known.size() + fresh.size());
    for (const Finding &finding : known)
        taken.insert(finding.id);
    const QList<std::optional<qsizetype>> matches = matchKnown(fresh, known);
    for (qsizetype index = 0; index < fresh.size(); ++index) {
        Finding &finding = fresh[index];
        if (const auto match = matches[index]) {
            inherit(finding, known[*match]);
            continue;
        }
        finding.id = {
            shortHashOfParts({finding.raisedIn.hex, finding.reviewer, finding.report.hex, QString::number(index)})};
        while (taken.contains(finding.id))
            finding.id = {shortHashOfParts({finding.id.hex})};
        taken.insert(finding.id);
    }
}

/// Keeps what the reviewer has already said about this snapshot, and does not say again, where the rules do.
void keepUnrepeated(QList<Finding> &fresh, const FindingView &known, const Report &report, const Review &review)
{
    const auto stays = [&](const Finding &finding) {
        return finding.raisedIn == review.snapshot.id && outlivesItsReport(review.finding(finding.id), report);
    };
    if (std::ranges::none_of(known, stays))
        return;
    QSet<FindingId> repeated;
    for (const Finding &finding : std::as_const(fresh))
        repeated.insert(finding.id);
    for (const Finding &finding : known) {
        if (stays(finding) && !repeated.contains(finding.id))
            fresh.append(finding);
    }
}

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
        report.suffixes.append(suffixOf(path));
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

QList<Finding> admitClaims(const QList<Claim> &claims, const QString &reviewer, const Review &review,
                           EvidenceChecker &checker)
{
    const ReviewerState *author = review.reviewer(reviewer);
    if (claims.isEmpty() || !author)
        return {};
    QList<Finding> known;
    QSet<QString> labels;
    for (const FindingState &state : review.findings) {
        labels.insert(state.finding.claim.sourceId);
        if (state.finding.reviewer == reviewer && !state.finding.gone)
            known.append(state.finding);
    }
    Delivery delivery{.reviewer = reviewer, .parsed = {.claims = claims}};
    QList<Finding> checked = findingsFrom(delivery, author->report.hash, review);
    for (Finding &finding : checked)
        checkFinding(finding, review, checker);
    markTwins(checked);
    const QList<std::optional<qsizetype>> matches = matchKnown(checked, known);
    QList<Finding> fresh;
    for (qsizetype index = 0; index < checked.size(); ++index) {
        if (matches.at(index))
            continue;
        Finding &finding = fresh.emplace_back(checked.at(index));
        QString &label = finding.claim.sourceId;
        // An id that is in use would take the name from another finding or from a challenge.
        if (labels.contains(label) || label.startsWith(u"GAP", Qt::CaseInsensitive))
            label.clear();
        finding.id = {shortHashOfParts(
            {finding.raisedIn.hex, reviewer, finding.claim.title, QString::number(review.findings.size() + index)})};
    }
    return fresh;
}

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
