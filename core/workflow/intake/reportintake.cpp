// SPDX-License-Identifier: MIT
#include "workflow/intake/reportintake.h"

#include "evidence/tracking.h"
#include "git/packs.h"
#include "model/tr.h"
#include "rules/agentlimits.h"
#include "rules/filekinds.h"
#include "rules/kinship.h"
#include "rules/reviewers.h"
#include "rules/scope.h"
#include "workflow/intake/baseline.h"
#include "workflow/intake/threadanchors.h"
#include "workflow/snapshotreader.h"

#include <algorithm>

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

QList<Finding> checkClaims(const Delivery &delivery, const ContentHash &hash, const Review &review,
                           EvidenceChecker &checker, const Job &job)
{
    QList<Finding> findings;
    findings.reserve(delivery.parsed.claims.size());
    for (const Claim &claim : delivery.parsed.claims) {
        if (job.isCancelled())
            break;
        Finding &finding = findings.emplace_back(Finding{.reviewer = delivery.reviewer,
                                                         .report = hash,
                                                         .fromAnalyser = delivery.parsed.analyser,
                                                         .claim = claim,
                                                         .evidence = evidenceFor(claim, review, checker),
                                                         .raisedIn = review.snapshot.id,
                                                         .firstCycle = review.cycle});

        resolveLinkedPaths(finding.claim, finding.evidence, checker);
    }
    markTwins(findings);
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
void assignIdentities(QList<Finding> &fresh, const QList<Finding> &known)
{
    QSet<FindingId> taken;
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

/// A report that is not complete takes back nothing that its reviewer has already said about this snapshot. Nor does
/// a model seat's, or asking again until it is silent would clear the same code.
void keepUnrepeated(QList<Finding> &fresh, const QList<Finding> &known, const SnapshotId &snapshot)
{
    QSet<FindingId> repeated;
    for (const Finding &finding : std::as_const(fresh))
        repeated.insert(finding.id);
    std::ranges::copy_if(known, std::back_inserter(fresh), [&](const Finding &finding) {
        return finding.raisedIn == snapshot && !repeated.contains(finding.id);
    });
}

/// What a person has upheld, or has yet to decide, does not go with a report that is replaced on the same snapshot.
QList<Finding> beforeTheLead(QList<Finding> known, const Review &review)
{
    known.removeIf([&](const Finding &finding) {
        const FindingState *state = review.finding(finding.id);
        return !state || (state->status != Status::Upheld && state->status != Status::Disputed);
    });
    return known;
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
    for (qsizetype index = 1; index < trees.size(); ++index) {
        // The code of a cycle that was merged in may not be here.
        if (trees.indexOf(trees[index]) == index && hasObject(repository, trees[index]))
            reader.addEarlier(trees[index]);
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
    const QList<Finding> checked =
        checkClaims({.reviewer = reviewer, .parsed = {.claims = claims}}, author->report.hash, review, checker, {});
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

Result<void> takeReports(Context &context, const QList<Delivery> &deliveries, const Job &job)
{
    if (deliveries.isEmpty())
        return {};
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    QHash<QString, QList<Finding>> knownByReviewer;
    for (Finding &finding : findingsOf(record, review.reviewers)) {
        if (!finding.byPerson)
            knownByReviewer[finding.reviewer].append(std::move(finding));
    }

    SnapshotReader reader(context.repository(), review.snapshot.baseTree, review.snapshot.headTree, review.change);
    addEarlierTrees(reader, record, deliveries, context.repository());
    EvidenceChecker checker(reader.trees());

    for (const Delivery &delivery : deliveries) {
        const ContentHash hash = hashOf(delivery.raw);
        GAVEL_LET(const QString folder, context.store().reportFolder(delivery.reviewer));
        if (isRecorded(delivery, hash, folder, review))
            continue;
        job.report(Tr::tr("Checking the findings of %1").arg(delivery.reviewer));
        checker.beginReport(delivery.parsed.claims, folder);
        QList<Finding> findings = checkClaims(delivery, hash, review, checker, job);
        GAVEL_TRY(stopIfCancelled(job));
        GAVEL_TRY(anchorThreads(findings, context.repository(), review));
        if (delivery.baseClaims)
            GAVEL_TRY(markAbsentFromBase(findings, *delivery.baseClaims, context.repository(), review));

        const QList<Finding> known = knownByReviewer.value(delivery.reviewer);
        assignIdentities(findings, known);
        Report report = summarise(delivery, hash, findings, review, checker);
        report.folder = folder;
        const bool replacesEarlier = report.state == ReportState::Complete && !report.voice && !isFromAgent(report);
        keepUnrepeated(findings, replacesEarlier ? beforeTheLead(known, review) : known, review.snapshot.id);
        if (report.voice || isFromAgent(report))
            report.findingCount = static_cast<int>(findings.size());

        GAVEL_TRY(reader.status());
        GAVEL_TRY(context.store().keepRawReport(delivery.raw));
        GAVEL_TRY(context.append(act::ReportTaken{review.snapshot.id, report, {std::move(findings)}}));
    }
    return {};
}

} // namespace gavel
