// SPDX-License-Identifier: MIT
#include "rules/reviewers.h"

#include "rules/committee.h"
#include "rules/cycleplan.h"
#include "rules/seating.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

/// The snapshots whose reports count: the current one, and those that differ from it only by approved patches.
QList<SnapshotId> lineageOf(const Record &record)
{
    QList<SnapshotId> lineage;
    for (const auto &cycle : std::views::reverse(record.cycles())) {
        lineage.append(cycle->snapshot.id);
        if (cycle->proposal.isNull())
            break;
    }
    return lineage;
}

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

/// Findings from earlier cycles, and those that people or responses added in this one. An addition that was undone is
/// left out.
QList<Finding> unreportedFindings(const Record &record)
{
    const auto cycle = record.cycles().last();
    QList<Finding> findings = cycle->bulk.carried;
    QSet<FindingId> byPersons;
    for (const auto &added : record.all<act::FindingAdded>()) {
        byPersons.insert(added->finding.id);
        if (added.isAfter(cycle))
            findings.append(added->finding);
    }
    for (const auto &responded : record.all<act::Responded>()) {
        if (responded.isAfter(cycle))
            findings += responded->raised;
    }
    findings.removeIf([&](const Finding &finding) { return finding.byPerson && !byPersons.contains(finding.id); });
    return findings;
}

} // namespace

QList<ReviewerState> reviewersOf(const Record &record, const Policy &policy)
{
    const QList<SnapshotId> lineage = lineageOf(record);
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

QList<Finding> findingsOf(const Record &record, const QList<ReviewerState> &reviewers)
{
    QHash<QString, QList<Finding>> reported;
    for (const auto &taken : record.currentReports())
        reported.insert(taken->report.reviewer, taken->bulk.findings);

    const QList<Finding> unreported = unreportedFindings(record);
    QList<Finding> findings;
    for (const ReviewerState &reviewer : reviewers) {
        const QList<Finding> own = reported.value(reviewer.report.reviewer);
        QSet<FindingId> raised;
        for (const Finding &finding : own)
            raised.insert(finding.id);
        findings += own;

        const bool ranInFull = reviewer.presence == Presence::Current && reviewer.report.state == ReportState::Complete
                               && !reviewer.exclusion;
        for (const Finding &carried : unreported) {
            if (carried.reviewer == reviewer.report.reviewer && !raised.contains(carried.id))
                findings.emplace_back(carried).gone |=
                    ranInFull && carried.raisedIn != record.snapshot() && !carried.byPerson && !isRaisedAsVeto(carried);
        }
    }
    return findings;
}

void offerFolders(Review &review)
{
    for (ReviewerState &reviewer : review.reviewers) {
        QStringList &folders = reviewer.folderChoices;
        for (const FindingState &state : std::as_const(review.findings)) {
            const Finding &finding = state.finding;
            if (finding.evidence.state != EvidenceState::Ambiguous || finding.reviewer != reviewer.report.reviewer
                || !state.inPlay())
                continue;
            const QString cited = u'/' + QDir::cleanPath(finding.claim.places.value(0).path);
            for (const QString &candidate : finding.evidence.candidates) {
                if (candidate.endsWith(cited))
                    folders.append(candidate.chopped(cited.size()));
            }
        }
        folders.removeDuplicates();
        folders.sort();
        if (!reviewer.report.folder.isEmpty() || reviewer.presence != Presence::Current || reviewer.report.live)
            folders.clear();
    }
}

} // namespace gavel
