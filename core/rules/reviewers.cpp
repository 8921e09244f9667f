// SPDX-License-Identifier: MIT
#include "rules/reviewers.h"

#include "rules/agentlimits.h"
#include "rules/committee.h"
#include "rules/cycleplan.h"
#include "rules/seating.h"

#include <QDir>

#include <algorithm>

namespace gavel {
namespace {

Presence presenceOn(const SnapshotId &snapshot, const QList<SnapshotId> &lineage)
{
    if (snapshot == lineage.value(0))
        return Presence::Current;
    return lineage.contains(snapshot) ? Presence::Inherited : Presence::Absent;
}

/// An unreadable file goes under its file name. Once the same file can be read and names its tool, that name is void.
bool wasReadUnderOtherName(const ReviewerState &reviewer, const QList<Recorded<act::ReportTaken>> &reports)
{
    const Report &own = reviewer.report;
    QString latestFromSameFile;
    for (const auto &taken : reports) {
        if (taken->report.reviewer == own.reviewer && taken->report.state != ReportState::Failed)
            return false;
        if (taken->report.origin == own.origin)
            latestFromSameFile = taken->report.hash == own.hash ? QString() : taken->report.reviewer;
    }
    return own.findingCount == 0 && QDir::isAbsolutePath(own.origin) && !own.live && !latestFromSameFile.isEmpty();
}

/// Gives each person who added findings a column, unless a reviewer of that name has one.
void addPersons(QList<ReviewerState> &reviewers, const Record &record)
{
    for (const auto &added : record.all<act::FindingAdded>()) {
        const QString &name = added->finding.reviewer;
        auto column = std::ranges::find(reviewers, name, [](const auto &other) { return other.report.reviewer; });
        if (column == reviewers.end())
            column = reviewers.insert(column, {.report = {.reviewer = name, .byPerson = true, .listsFiles = true}});
        column->report.findingCount += column->report.byPerson ? 1 : 0;
    }
}

/// Findings from earlier cycles, and those that people or responses added. An addition that was undone is left out.
QList<RecordedFinding> unreportedFindings(const Record &record)
{
    QList<RecordedFinding> findings;
    QSet<QStringView> listed;
    const auto add = [&](const Finding &finding, bool isPlaced) {
        if (!listed.contains(finding.id.hex))
            findings.append({.finding = &finding, .unplaced = !isPlaced});
        listed.insert(finding.id.hex);
    };
    for (const Finding &carried : record.cycles().last()->bulk.carried)
        add(carried, true);
    if (const auto merged = record.latestOnSnapshot<act::CarriedOver>()) {
        for (const Finding &carried : merged->findings)
            add(carried, true);
    }
    QSet<FindingId> byPersons;
    for (const auto &added : record.all<act::FindingAdded>()) {
        byPersons.insert(added->finding.id);
        add(added->finding, added->finding.raisedIn == record.snapshot());
    }
    for (const auto &responded : record.all<act::Responded>()) {
        for (const Finding &raised : responded->raised)
            add(raised, responded->snapshot == record.snapshot());
    }
    findings.removeIf(
        [&](const RecordedFinding &each) { return each.finding->byPerson && !byPersons.contains(each.finding->id); });
    return findings;
}

FindingView viewOf(const QList<RecordedFinding> &recorded)
{
    FindingView findings;
    for (const RecordedFinding &each : recorded) {
        if (each.dropped || each.unplaced)
            findings.appendOwn({each.toFinding()});
        else
            findings.append(*each.finding);
    }
    return findings;
}

} // namespace

QList<ReviewerState> reviewersOf(const Record &record, const Policy &policy)
{
    const QList<SnapshotId> lineage = record.lineage();
    const QStringList resting = restingSeatsOf(record, lineage);
    QList<ReviewerState> reviewers;
    const auto reports = record.all<act::ReportTaken>();
    for (const auto &taken : reports) {
        ReviewerState state{.report = taken->report, .presence = presenceOn(taken->snapshot, lineage)};
        if (state.report.voice && resting.contains(state.report.reviewer))
            state.presence = std::min(state.presence, Presence::Inherited);
        const auto known = std::ranges::find(reviewers, state.report.reviewer,
                                             [](const auto &other) { return other.report.reviewer; });
        if (known == reviewers.end())
            reviewers.append(state);
        else if (state.presence <= known->presence)
            *known = state;
    }
    reviewers.removeIf([&](const ReviewerState &reviewer) { return wasReadUnderOtherName(reviewer, reports); });

    addPersons(reviewers, record);
    addAwaitedSeats(reviewers, record, lineage);
    orderSeats(reviewers, record);

    const auto declarations = record.all<act::CoverageDeclared>();
    const auto exclusions = record.all<act::ReportExcluded>();
    for (ReviewerState &reviewer : reviewers) {
        const QString &name = reviewer.report.reviewer;
        if (const ReviewerPolicy *declared = policy.reviewer(name))
            reviewer.covers = declared->covers;
        for (const auto &declared : declarations) {
            if (declared->reviewer == name)
                reviewer.covers = declared->globs;
        }
        for (const auto &excluded : exclusions) {
            if (excluded->reviewer == name && excluded->report == reviewer.report.hash)
                reviewer.exclusion = excluded->reason;
        }
    }
    return reviewers;
}

bool isPresent(const ReviewerState &reviewer)
{
    return reviewer.presence != Presence::Absent && !reviewer.exclusion;
}

bool outlivesItsReport(const FindingState *earlier, const Report &replacement)
{
    return replacement.state != ReportState::Complete || replacement.voice || isFromAgent(replacement)
           || (earlier && (earlier->status == Status::Upheld || earlier->status == Status::Disputed));
}

Finding RecordedFinding::toFinding() const
{
    Finding copy = *finding;
    copy.gone = copy.gone || dropped;
    if (unplaced && copy.evidence.anchor) {
        copy.evidence.state = EvidenceState::Outdated;
        copy.evidence.anchor->line = copy.evidence.anchor->endLine = 0;
    }
    return copy;
}

QList<RecordedFinding> recordedFindings(const Record &record, const QList<ReviewerState> &reviewers)
{
    QHash<QString, QList<const Finding *>> reported;
    for (const auto &taken : record.currentReports()) {
        QList<const Finding *> &own = reported[taken->report.reviewer];
        for (const Finding &finding : taken->bulk.findings)
            own.append(&finding);
    }
    QHash<QString, QList<RecordedFinding>> unreported;
    for (const RecordedFinding &each : unreportedFindings(record))
        unreported[each.finding->reviewer].append(each);

    QList<RecordedFinding> findings;
    for (const ReviewerState &reviewer : reviewers) {
        const QList<RecordedFinding> others = unreported.value(reviewer.report.reviewer);
        QSet<QStringView> raised;
        for (const Finding *finding : reported.value(reviewer.report.reviewer)) {
            findings.append({finding});
            if (!others.isEmpty())
                raised.insert(finding->id.hex);
        }
        const bool ranInFull = reviewer.presence == Presence::Current && reviewer.report.state == ReportState::Complete
                               && !reviewer.exclusion;
        for (const RecordedFinding &other : others) {
            const Finding &carried = *other.finding;
            if (!raised.contains(carried.id.hex))
                findings.emplace_back(other).dropped =
                    ranInFull && carried.raisedIn != record.snapshot() && !carried.byPerson && !isRaisedAsVeto(carried);
        }
    }
    return findings;
}

FindingView findingsOf(const Record &record, const QList<ReviewerState> &reviewers)
{
    return viewOf(recordedFindings(record, reviewers));
}

FindingView raisedFindingsOf(const Record &record, const QList<ReviewerState> &reviewers)
{
    QList<RecordedFinding> recorded = recordedFindings(record, reviewers);
    recorded.removeIf([](const RecordedFinding &each) { return each.dropped || each.finding->gone; });
    return viewOf(recorded);
}

void offerFolders(Review &review)
{
    QHash<QString, QStringList> byReviewer;
    for (const FindingState &state : review.findings) {
        const Finding &finding = state.finding;
        if (finding.evidence.state != EvidenceState::Ambiguous || !state.inPlay())
            continue;
        const QString cited = u'/' + QDir::cleanPath(finding.claim.places.value(0).path);
        for (const QString &candidate : finding.evidence.candidates) {
            if (candidate.endsWith(cited))
                byReviewer[finding.reviewer].append(candidate.chopped(cited.size()));
        }
    }
    for (ReviewerState &reviewer : review.reviewers) {
        QStringList &folders = reviewer.folderChoices;
        folders = byReviewer.value(reviewer.report.reviewer);

        folders.removeDuplicates();
        folders.sort();
        if (!reviewer.report.folder.isEmpty() || reviewer.presence != Presence::Current || reviewer.report.live)
            folders.clear();
    }
}

} // namespace gavel
