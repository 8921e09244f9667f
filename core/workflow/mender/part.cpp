// SPDX-License-Identifier: MIT
#include "workflow/checks/trust.h"
#include "workflow/mender/mender.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "git/treeedits.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/mender/approval.h"
#include "workflow/mender/draft.h"

#include <algorithm>

namespace gavel {
namespace {

QStringList linesWithEnds(const QString &text)
{
    QStringList lines = text.split(u'\n');
    for (qsizetype index = 0; index + 1 < lines.size(); ++index)
        lines[index] += u'\n';
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// Empty if the edits overlap.
std::optional<QByteArray> transplanted(const ChangedFile &edit, const SourceTree &edited, const ChangedFile *drift,
                                       const SourceTree &current)
{
    const auto isEditedText = [](const ChangedFile &file) {
        return file.status == FileStatus::Modified && file.content == FileContent::Text;
    };
    if (!drift || !isEditedText(edit) || !isEditedText(*drift))
        return std::nullopt;
    DecodedText file = decodeText(current.read(edit.path).value_or(QByteArray()));
    const QString source = decodeText(edited.read(edit.path).value_or(QByteArray())).text;
    const std::optional<QStringList> lines =
        transplant(linesWithEnds(source), edit.hunks, linesWithEnds(file.text), drift->hunks);
    if (!lines)
        return std::nullopt;
    const QString lineEnd = source.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s;
    file.text.clear();
    for (const QString &line : *lines)
        file.text += (file.text.isEmpty() || file.text.endsWith(u'\n') ? QString() : lineEnd) + line;
    return encodeText(file);
}

/// `tree` with the edits of one step, although it lacks some of the steps before that one.
Result<ObjectId> replayStep(const Repository &repository, const ObjectId &tree, const ProposedFix &step,
                            const QString &name)
{
    GAVEL_LET(const Change edits, diffTrees(repository, step.treeBefore, step.treeAfter));
    GAVEL_LET(const QStringList editedPaths, differingPaths(repository, step.treeBefore, step.treeAfter));
    GAVEL_LET(const Change drift, diffTrees(repository, step.treeBefore, tree));
    GAVEL_LET(const QStringList driftedPaths, differingPaths(repository, step.treeBefore, tree));
    ObjectReader reader(repository);
    const GitTree edited(reader, step.treeAfter);
    const GitTree current(reader, tree);
    QMap<QString, std::optional<QByteArray>> merged;
    for (const ChangedFile &file : edits.files) {
        if (!driftedPaths.contains(file.path) && !driftedPaths.contains(file.oldPath))
            continue;
        merged[file.path] = transplanted(file, edited, drift.find(file.path), current);
        if (!merged[file.path])
            return fail(Tr::tr("The fix for %1 builds on one that is left out, in %2.").arg(name, file.path),
                        Tr::tr("Choose that one too, or have the Mender draft this one alone."));
    }
    GAVEL_TRY(reader.status());
    GAVEL_LET(const ObjectId taken, treeTaking(repository, tree, step.treeAfter, editedPaths));
    return treeWithContents(repository, taken, merged);
}

Result<void> checkChoice(const Proposal &whole, const QList<FindingId> &findings, const Review &review)
{
    if (findings.isEmpty())
        return fail(Tr::tr("Choose at least one fix."));
    for (const FindingId &id : findings) {
        const auto fix = std::ranges::find(whole.fixes, id, &ProposedFix::finding);
        if (fix == whole.fixes.end() || !fix->included)
            return fail(Tr::tr("Proposal %1 has no fix for %2.")
                            .arg(whole.hash.brief(), review.finding(id) ? review.finding(id)->label : id.hex));
    }
    return {};
}

/// A model's steps in the order in which it took them, each as the fixes that it holds.
QList<QList<ProposedFix>> stepsIn(const Proposal &proposal)
{
    QList<QList<ProposedFix>> steps;
    QList<ProposedFix> left = proposal.fixes;
    left.removeIf([](const ProposedFix &fix) { return fix.treeAfter.isNull(); });
    for (ObjectId tree = proposal.patchedTree;;) {
        QList<ProposedFix> step = left;
        step.removeIf([&](const ProposedFix &fix) { return fix.treeAfter != tree; });
        if (step.isEmpty())
            return steps;
        left.removeIf([&](const ProposedFix &fix) { return fix.treeAfter == tree; });
        tree = step.first().treeBefore;
        steps.prepend(step);
    }
}

Result<void> rebuild(PatchDraft &draft, const Proposal &whole, const QList<FindingId> &chosen)
{
    const auto isChosen = [&](const FindingId &id) { return chosen.contains(id); };
    QList<FindingId> ownFixes;
    for (const ProposedFix &fix : whole.fixes) {
        if (fix.treeAfter.isNull() && isChosen(fix.finding))
            ownFixes.append(fix.finding);
    }
    GAVEL_TRY(draft.applyOwnFixes(ownFixes));
    Proposal &part = draft.proposal();
    for (const QList<ProposedFix> &step : stepsIn(whole)) {
        QList<FindingId> findings;
        for (const ProposedFix &fix : step)
            findings.append(fix.finding);
        if (std::ranges::none_of(findings, isChosen))
            continue;
        GAVEL_LET(const ObjectId tree, replayStep(draft.repository(), part.patchedTree, step.first(),
                                                  draft.review().finding(findings.first())->label));
        GAVEL_TRY(draft.addStep(tree, findings, step.first()));
        part.model = whole.model;
    }
    for (const Trial &trial : whole.trials) {
        if (std::ranges::any_of(trial.findings, isChosen))
            part.trials.append(trial);
    }
    for (const ProposedFix &fix : whole.fixes) {
        if (std::ranges::find(part.fixes, fix.finding, &ProposedFix::finding) == part.fixes.end())
            draft.leaveOut({fix.finding}, fix.included ? Tr::tr("A person left it out.") : fix.note,
                           fix.included ? std::nullopt : fix.stop);
    }
    return {};
}

} // namespace

Result<Mended> mendPart(Workspace &workspace, const PartRequest &request, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    const ProposalState *waiting = review.mender.waiting();
    if (!waiting || waiting->proposal.hash != request.proposal)
        return fail(Tr::tr("Proposal %1 no longer waits for a decision.").arg(request.proposal.brief()),
                    Tr::tr("Draft a new one if something is left to fix."));
    const Proposal &whole = waiting->proposal;
    GAVEL_TRY(refuseAt(review.mender.stops));
    GAVEL_TRY(checkChoice(whole, request.findings, review));
    if (std::ranges::any_of(whole.fixes, [&](const ProposedFix &fix) { return !review.finding(fix.finding); }))
        return fail(Tr::tr("The review's findings have changed since proposal %1 was drafted.").arg(whole.hash.brief()),
                    Tr::tr("Draft it again."));

    GAVEL_LET(const bool trusted, settleTrust(context, review, request.trust));
    PatchDraft draft(context, review, trusted, job);
    GAVEL_TRY(rebuild(draft, whole, request.findings));
    if (draft.proposal().patchedTree != whole.patchedTree)
        draft.proposal().partOf = whole.hash;
    GAVEL_LET(Review after, draft.submit());
    return Mended{draft.proposal().hash, std::move(after)};
}

} // namespace gavel
