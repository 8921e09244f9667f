// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/crossvalidation.h"

#include "evidence/clustering.h"
#include "git/gittree.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/challenges.h"
#include "rules/completeness.h"
#include "rules/filekinds.h"
#include "rules/reviewers.h"
#include "rules/specialists.h"
#include "workflow/panels/catalogue.h"

#include <algorithm>

namespace gavel {
namespace {

/// The entries that a cross-validation goes by.
QList<const Entry *> inputsOf(const Record &record)
{
    QList<const Entry *> inputs{record.cycles().last().entry, record.latest<act::Configured>().entry,
                                record.latestOnSnapshot<act::CarriedOver>().entry};
    inputs.removeAll(nullptr);
    for (const auto &taken : record.currentReports())
        inputs.append(taken.entry);
    for (const auto &added : record.all<act::FindingAdded>())
        inputs.append(added.entry);
    for (const auto &responded : record.all<act::Responded>()) {
        if (!responded->raised.isEmpty())
            inputs.append(responded.entry);
    }
    return inputs;
}

ContentHash basisOf(const Record &record)
{
    QStringList ids;
    for (const Entry *input : inputsOf(record))
        ids.append(input->id.hex);
    return {hashOfParts(ids)};
}

/// In a merged ledger, coming after an entry does not mean having seen it.
bool isUpToDate(const Record &record)
{
    const auto last = record.latestOnSnapshot<act::CrossValidated>();
    if (!last)
        return false;
    if (!last->basis.isNull())
        return last->basis == basisOf(record);
    return std::ranges::all_of(
        inputsOf(record), [&](const Entry *input) { return input < last.entry && input->store == last.entry->store; });
}

/// Each changed file with the lines that it gained.
QList<TouchedFile> touchedFiles(const Change &change, const SourceTree &head)
{
    QList<TouchedFile> files;
    for (const ChangedFile &file : change.files) {
        TouchedFile &touched = files.emplace_back(TouchedFile{file});
        if (file.content != FileContent::Text || file.added() == 0 || isGenerated(file.path))
            continue;
        const QStringList lines = splitLines(decodeText(head.read(file.path).value_or(QByteArray())).text);
        for (const Hunk &hunk : file.hunks)
            touched.changedLines += lines.mid(hunk.newStart - 1, hunk.newCount).join(u'\n') + u'\n';
    }
    return files;
}

/// A live seat is held to the checklist that it was given, which a repository may have replaced.
QStringList checklistFor(const Report &report, const Catalogue &catalogue)
{
    const QList<Lens> lenses =
        report.voice ? catalogue.lenses(PanelKind::Specialists).value_or(QList<Lens>()) : QList<Lens>();
    const auto lens = std::ranges::find(lenses, report.reviewer, &Lens::id);
    return lens == lenses.end() ? checklistOf(specialistOf(report)) : lens->checklist;
}

Result<QList<Challenge>> challengeOmissions(const Repository &repository, const Record &record,
                                            QList<ReviewerState> reviewers, const FindingView &findings)
{
    reviewers.removeIf([](const ReviewerState &reviewer) {
        return reviewer.presence == Presence::Absent || !isBoundByChecklist(reviewer.report);
    });
    QList<Challenge> challenges;
    if (reviewers.isEmpty())
        return challenges;
    const auto cycle = record.cycles().last();
    ObjectReader reader(repository);
    const GitTree target(reader, cycle->snapshot.targetTree);
    const ChangeTopics topics = topicsOf(touchedFiles(cycle->bulk.change, GitTree(reader, cycle->snapshot.headTree)));
    GAVEL_TRY(reader.status());
    const Catalogue catalogue(target, plainFolderOf(repository));
    for (const ReviewerState &reviewer : std::as_const(reviewers))
        challenges +=
            completenessChallenges(reviewer.report, checklistFor(reviewer.report, catalogue), findings, topics);
    return challenges;
}

} // namespace

Result<void> crossValidate(Context &context, const Job &job)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const Record record(entries);
    if (isUpToDate(record))
        return {};

    job.report(Tr::tr("Comparing the reports"));
    const auto configured = record.latest<act::Configured>();
    const Policy policy = configured ? configured->settings.policy : Policy();
    const QList<ReviewerState> reviewers = reviewersOf(record, policy);
    const FindingView findings = raisedFindingsOf(record, reviewers);
    QList<AnchoredClearance> clearances;
    for (const ReviewerState &reviewer : reviewers) {
        if (reviewer.presence != Presence::Absent)
            clearances += reviewer.report.clearances;
    }

    act::CrossValidated validated{.snapshot = record.snapshot(), .basis = basisOf(record)};
    for (const QList<qsizetype> &group : clusterFindings(findings)) {
        QList<FindingId> &ids = validated.bulk.clusters.emplace_back();
        for (const qsizetype index : group)
            ids.append(findings[index].id);
    }
    GAVEL_LET(const QList<Challenge> omissions, challengeOmissions(context.repository(), record, reviewers, findings));
    validated.bulk.challenges = raiseChallenges(findings, clearances, policy, isSameConcern)
                                + spreadChallenges(findings, validated.bulk.clusters, policy) + omissions;
    GAVEL_TRY(stopIfCancelled(job));
    return context.append(std::move(validated));
}

} // namespace gavel
