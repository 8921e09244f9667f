// SPDX-License-Identifier: MIT
#include "workflow/loop/cycleplanning.h"

#include "evidence/language.h"
#include "git/diff.h"
#include "git/gittree.h"
#include "model/parallel.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/cycleplan.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/publicapi.h"
#include "rules/testfirst.h"
#include "workflow/context.h"
#include "workflow/intake/settings.h"
#include "workflow/loop/advance.h"
#include "workflow/loop/delta.h"
#include "workflow/panels/lineup.h"

namespace gavel {
namespace {

/// The lines without their comments and the blank ones. Indentation stays, since it can carry meaning.
QStringList logicOf(const QStringList &lines, const evidence::Language &language)
{
    QStringList logic;
    for (const QString &line : lines) {
        QString code = evidence::withoutComments(line, language);
        while (!code.isEmpty() && code.back().isSpace())
            code.chop(1);
        if (!code.isEmpty())
            logic.append(code);
    }
    return logic;
}

void addFile(Revision &revision, ChangedFile file, const SourceTree &before, const SourceTree &after,
             const MenderPolicy &policy)
{
    const bool isNew = file.status == FileStatus::Added || file.status == FileStatus::Renamed;
    const auto &language = evidence::Language::of(file.path);
    const bool isManifest = isFoundation(file.path) && !file.path.endsWith(u".md") && !file.path.endsWith(u".rst");
    if (file.content == FileContent::Submodule || (isManifest && file.added() > 0))
        revision.dependencyFiles.append(file.path);
    if (steersReviews(file.path) && file.path != policyFileName)
        revision.catalogueFiles.append(file.path);
    revision.policyChanged |= file.path == policyFileName;

    const bool onlyAddsTests = file.removed() == 0 && TestPaths(policy).match(file.path);
    if (file.content == FileContent::Binary || onlyAddsTests || isManifest || language.isProse
        || isGenerated(file.path))
        file.hunks.clear();
    if (!file.hunks.isEmpty() && file.status != FileStatus::Added) {
        const QString oldText = decodeText(before.read(file.oldPath).value_or(QByteArray())).text;
        const QString newText = decodeText(after.read(file.path).value_or(QByteArray())).text;
        const QStringList oldLines = splitLines(oldText);
        const QStringList newLines = splitLines(newText);
        bool movesComment = false; // which may take in code that no hunk touches
        file.hunks.removeIf([&](const Hunk &hunk) {
            const QStringList removed = oldLines.mid(hunk.oldStart - 1, hunk.oldCount);
            const QStringList added = newLines.mid(hunk.newStart - 1, hunk.newCount);
            const QString both = (removed + added).join(u'\n');
            movesComment = movesComment || both.contains(u"/*") || both.contains(u"*/");
            return logicOf(removed, language) == logicOf(added, language);
        });
        if (!file.hunks.isEmpty() || movesComment)
            revision.apiBreaks += apiBreaksIn(file.oldPath, oldText, newText);
        if (!file.hunks.isEmpty() && Globs(policy.publicApi).match(file.oldPath))
            revision.apiBreaks.append(Tr::tr("The policy lists %1 as public API.").arg(file.oldPath));
    }
    if (isNew || !file.hunks.isEmpty())
        revision.logic.files.append(std::move(file));
}

/// The seats that would sit now on each panel that has sat, whatever findings they have.
QStringList applicableSeats(const Repository &repository, const Review &previous, const Review &current)
{
    if (previous.panels.isEmpty())
        return {};
    const Subject before(repository, previous);
    const Subject now(repository, current);
    const auto sitting = [](const Subject &subject, PanelKind kind) {
        QStringList seats;
        for (const Appointment &appointment : lineUp(subject, {.kind = kind}).value_or(Lineup()).appointments) {
            if (appointment.seat.skipped.isEmpty())
                seats.append(appointment.seat.name);
        }
        return seats;
    };
    QStringList seats;
    for (const PanelState &panel : current.panels) {
        const PanelKind kind = panel.options.kind;
        // A panel whose lenses were chosen by name takes no others.
        if ((kind != PanelKind::Specialists && kind != PanelKind::Council) || !panel.options.lenses.isEmpty())
            continue;
        QStringList fresh = sitting(now, kind);
        fresh.removeIf([earlier = sitting(before, kind)](const QString &seat) { return earlier.contains(seat); });
        seats += fresh;
    }
    return seats;
}

/// The part of a revision that the files tell.
Result<Revision> editsBetween(const Repository &repository, const Snapshot &earlier, const Snapshot &later,
                              const MenderPolicy &policy)
{
    const InEnglish english;
    GAVEL_LET(const Delta delta, deltaBetween(repository, earlier, later));
    Revision revision;
    constexpr qsizetype filesWorthAThread = 50;
    const QList<ChangedFile> &files = delta.change.files;
    std::vector<Revision> parts(threadsFor(files.size(), filesWorthAThread));
    const qsizetype share = files.size() / std::ssize(parts) + 1;
    GAVEL_TRY(tryEachInParallel(std::ssize(parts), [&](qsizetype part) {
        ObjectReader reader(repository);
        const GitTree before(reader, delta.beforeTree);
        const GitTree after(reader, delta.afterTree);
        for (const ChangedFile &file : files.mid(part * share, share))
            addFile(parts[part], file, before, after, policy);
        return reader.status();
    }));
    for (const Revision &part : parts) {
        revision.policyChanged |= part.policyChanged;
        revision.dependencyFiles += part.dependencyFiles;
        revision.catalogueFiles += part.catalogueFiles;
        revision.apiBreaks += part.apiBreaks;
        revision.logic.files += part.logic.files;
    }
    return revision;
}

Result<Revision> revisionBetween(const Repository &repository, const Review &previous, const Review &current,
                                 PendingEdits &edits)
{
    GAVEL_LET(Revision revision, edits.valid() ? edits.get()
                                               : editsBetween(repository, previous.snapshot, current.snapshot,
                                                              current.settings.policy.mender));
    revision.policyChanged |= writtenPolicy(previous.settings) != writtenPolicy(current.settings);
    if (previous.snapshot.targetTree != current.snapshot.targetTree) {
        GAVEL_LET(const QStringList moved,
                  differingPaths(repository, previous.snapshot.targetTree, current.snapshot.targetTree));
        std::ranges::copy_if(moved, std::back_inserter(revision.catalogueFiles),
                             [](const QString &path) { return steersReviews(path) && path != policyFileName; });
        revision.catalogueFiles.removeDuplicates();
    }
    revision.applicableSeats = applicableSeats(repository, previous, current);
    return revision;
}

Result<CyclePlan> planFor(const Repository &repository, const std::optional<Review> &previous, const Review &current,
                          const QList<Mode> &modes, PendingEdits &edits)
{
    if (!previous || previous->snapshot.id == current.snapshot.id)
        return planAgain(current, modes,
                         previous && writtenPolicy(previous->settings) != writtenPolicy(current.settings));
    if (isAbsorbed(repository, *previous))
        return CyclePlan{.reasons = {Tr::tr("%1 has absorbed the cycle before, so a new loop starts.")
                                         .arg(previous->snapshot.targetName)},
                         .startsLoop = true};
    if (const std::optional<QString> wanted = whyFullIsWanted(current, modes))
        return CyclePlan{.reasons = {*wanted}};
    GAVEL_LET(const Revision revision, revisionBetween(repository, *previous, current, edits));
    return planAfter(*previous, revision);
}

} // namespace

PendingEdits beginEdits(const Repository &repository, const Snapshot &before, const Snapshot &after,
                        const MenderPolicy &policy)
{
    return std::async(std::launch::async | std::launch::deferred, editsBetween, repository, before, after, policy);
}

Result<void> planCycle(Context &context, const std::optional<Review> &previous, const QList<Mode> &modes,
                       PendingEdits edits)
{
    GAVEL_LET(const Review outline, context.outline());
    const bool isLater = previous && previous->snapshot.id != outline.snapshot.id;
    // A later cycle's plan looks at more than its outline only for the panels.
    GAVEL_LET(const Review current, isLater && previous->panels.isEmpty() ? outline : context.review());
    GAVEL_LET(const CyclePlan plan, planFor(context.repository(), previous, current, modes, edits));
    if (!isLater && plan == current.loop.cycles.last().plan)
        return {};
    return context.append(act::CyclePlanned{current.snapshot.id, plan});
}

} // namespace gavel
