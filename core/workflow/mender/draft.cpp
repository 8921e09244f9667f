// SPDX-License-Identifier: MIT
#include "workflow/mender/draft.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "git/scratchcopy.h"
#include "model/tr.h"
#include "rules/checks.h"
#include "rules/mending.h"
#include "rules/publicapi.h"
#include "rules/testfirst.h"
#include "system/files.h"
#include "system/outline.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/mender/fixes.h"
#include "workflow/mender/selection.h"

#include <algorithm>

namespace gavel {
namespace {

ProposedFix collect(FixCollector &collector, const FindingState &state)
{
    ProposedFix proposed{.finding = state.finding.id, .note = obstacleToOwnFix(state), .severity = state.severity};
    const Rare<Fix> &fix = state.finding.claim.fix;
    if (!state.fixable || !fix)
        return proposed;
    const Result<int> line = collector.add(*fix);
    proposed.included = line.has_value();
    proposed.note = line ? fix->description : line.error().text();
    proposed.line = line.value_or(0);
    for (const TextEdit &edit : fix->edits)
        proposed.paths.append(edit.path);
    proposed.paths.removeDuplicates();
    return proposed;
}

Error nothingToDraft(const Review &review, const Proposal &proposal)
{
    constexpr qsizetype shown = 5;
    const auto hadAChance = [&](const ProposedFix &fix) {
        const FindingState &state = *review.finding(fix.finding);
        return state.finding.claim.fix || state.awaitsConfirmation;
    };
    if (proposal.model.isEmpty() && std::ranges::none_of(proposal.fixes, hadAChance))
        return {
            Tr::tr(
                "None of those findings carries a fix that can be applied: an analyser's own, or a suggestion block."),
            Tr::tr("Have a model draft it, by giving a provider the role mender, or change the code by hand and review "
                   "it again.")};
    QStringList notes;
    for (const ProposedFix &fix : proposal.fixes.mid(0, shown)) {
        notes.append(Tr::tr("%1: %2").arg(review.finding(fix.finding)->label, fix.note));
        if (fix.stop)
            notes << fix.stop->reason << fix.stop->decision;
    }
    return {Tr::tr("No fix could be drafted. %1").arg(notes.join(u' '))};
}

QList<ApiBreak> apiBreaksOf(const Change &change, const SourceTree &before, const SourceTree &after,
                            const TestPaths &tests)
{
    QList<ApiBreak> breaks;
    for (const ChangedFile &file : change.files) {
        if (file.status == FileStatus::Added || file.content != FileContent::Text || tests.match(file.oldPath))
            continue;
        // Callers find a renamed file's names no more than a deleted one's.
        const auto textIn = [&](const SourceTree &tree) {
            return decodeText(tree.read(file.oldPath).value_or(QByteArray())).text;
        };
        for (const QString &what : apiBreaksIn(file.oldPath, textIn(before), textIn(after)))
            breaks.append({file.path, what});
    }
    return breaks;
}

int firstLineOf(const ProposedFix &fix, const Proposal &proposal)
{
    for (const HunkTie &tie : proposal.ties) {
        if (tie.path == fix.paths.value(0) && tie.findings.contains(fix.finding))
            return proposal.change.find(tie.path)->hunks[tie.hunk].oldStart;
    }
    return 0;
}

} // namespace

DraftChecks::DraftChecks(const Repository &repository, const Review &review, bool trusted, Job job)
    : m_repository(repository), m_unpatched(review.snapshot.headTree), m_trusted(trusted), m_job(std::move(job))
{
    for (const CheckResult &result : review.checks) {
        if (result.outcome != CheckOutcome::NotRun)
            m_results.insert({result.id, m_unpatched}, result);
    }
}

Result<CheckResult> DraftChecks::run(const CheckPolicy &check, const ObjectId &tree, const QString &occasion)
{
    if (!m_trusted)
        return notRun(check, Tr::tr("Its command is not trusted yet."));
    if (const auto known = m_results.constFind({check.id, tree}); known != m_results.cend())
        return *known;
    m_job.report(Tr::tr("Running the check “%1” %2").arg(check.id, occasion));
    GAVEL_LET(CheckResult result, runCheck(m_repository, tree, check, m_job));
    m_results.insert({check.id, tree}, result);
    if (tree == m_unpatched)
        m_unpatchedResults.append(result);
    return result;
}

PatchDraft::PatchDraft(Context &context, const Review &review, bool trusted, const Job &job)
    : m_context(context), m_review(review), m_job(job), m_checks(context.repository(), review, trusted, job),
      m_proposal{.snapshot = review.snapshot.id,
                 .unpatchedTree = review.snapshot.headTree,
                 .patchedTree = review.snapshot.headTree}
{
}

Result<void> PatchDraft::applyOwnFixes(const QList<FindingId> &findings)
{
    if (findings.isEmpty())
        return {};
    m_job.report(Tr::tr("Drafting in a scratch copy"));
    GAVEL_LET(const ScratchCopy copy, ScratchCopy::create(repository(), m_proposal.unpatchedTree));
    ObjectReader reader(repository());
    const GitTree tree(reader, m_proposal.unpatchedTree);
    // Only a path that the tree holds as a plain file can neither leave the copy nor pass through a symlink.
    FixCollector collector([&](const QString &path) -> Result<QByteArray> {
        if (!tree.isRegularFile(path))
            return fail(Tr::tr("It edits %1, which is not a plain file of this repository.").arg(path));
        return readFile(copy.root() + u'/' + path);
    });
    QList<std::pair<FindingId, Place>> edits;
    for (const FindingId &id : findings) {
        const FindingState &state = *m_review.finding(id);
        if (!m_proposal.fixes.emplace_back(collect(collector, state)).included)
            continue;
        for (const Place &place : collector.linesOf(state.finding.claim.fix.value_or(Fix())))
            edits.emplace_back(id, place);
    }
    GAVEL_TRY(reader.status());

    const QHash<QString, QByteArray> results = collector.results();
    for (auto file = results.begin(); file != results.end(); ++file)
        GAVEL_TRY(writeFile(copy.root() + u'/' + file.key(), file.value()));
    GAVEL_LET(m_proposal.patchedTree, copy.currentTree());
    GAVEL_LET(const Change change, diffTrees(repository(), m_proposal.unpatchedTree, m_proposal.patchedTree));
    m_steps.append(stepOfFixes(change, edits));
    return {};
}

Result<void> PatchDraft::addStep(const ObjectId &tree, const QList<FindingId> &findings, ProposedFix account)
{
    GAVEL_LET(const Change change, diffTrees(repository(), m_proposal.patchedTree, tree));
    m_steps.append(stepFor(change, findings));
    account.included = true;
    account.treeBefore = std::exchange(m_proposal.patchedTree, tree);
    account.treeAfter = tree;
    account.paths.clear();
    for (const ChangedFile &file : change.files)
        account.paths.append(file.path);
    const TestPaths tests(m_review.settings.policy.mender);
    std::ranges::stable_partition(account.paths, [&](const QString &path) { return !tests.match(path); });
    for (const FindingId &id : findings) {
        account.finding = id;
        account.severity = m_review.finding(id)->severity;
        m_proposal.fixes.append(account);
    }
    return {};
}

void PatchDraft::leaveOut(const QList<FindingId> &findings, const QString &note, const std::optional<Stop> &stop)
{
    for (const FindingId &id : findings)
        m_proposal.fixes.append(
            {.finding = id, .note = note, .severity = m_review.finding(id)->severity, .stop = stop});
}

Result<void> PatchDraft::describePatch()
{
    GAVEL_LET(m_proposal.patch, patchBetween(repository(), m_proposal.unpatchedTree, m_proposal.patchedTree));
    GAVEL_LET(m_proposal.change, diffTrees(repository(), m_proposal.unpatchedTree, m_proposal.patchedTree));
    m_proposal.ties = tiesOf(m_proposal.change, m_steps);
    for (ProposedFix &fix : m_proposal.fixes) {
        if (!fix.treeAfter.isNull())
            fix.line = firstLineOf(fix, m_proposal);
    }
    std::ranges::stable_sort(m_proposal.fixes, std::greater{}, &ProposedFix::severity);
    classifyPaths(m_proposal, m_review);
    m_proposal.hash = hashOfProposal(m_proposal);
    return {};
}

Result<void> PatchDraft::checkPatch()
{
    for (const CheckPolicy &check : m_review.settings.policy.checks) {
        GAVEL_LET(CheckResult result, m_checks.run(check, m_proposal.patchedTree, Tr::tr("with the patch")));
        GAVEL_LET(const CheckResult unpatched,
                  m_checks.run(check, m_proposal.unpatchedTree, Tr::tr("without the patch")));
        if (result.outcome != CheckOutcome::NotRun || unpatched.outcome != CheckOutcome::NotRun)
            result.unpatched = unpatched.outcome;
        m_proposal.checks.append(result);
    }
    ObjectReader reader(repository());
    const GitTree patched(reader, m_proposal.patchedTree);
    outlineFunctions(m_proposal.change, patched, m_job);
    const QList<ApiBreak> breaks = apiBreaksOf(m_proposal.change, GitTree(reader, m_proposal.unpatchedTree), patched,
                                               TestPaths(m_review.settings.policy.mender));
    m_proposal.stops = patchStops(m_proposal, m_review, breaks);
    return reader.status();
}

Result<Review> PatchDraft::submit()
{
    if (m_proposal.patchedTree == m_proposal.unpatchedTree)
        return tl::unexpected(nothingToDraft(m_review, m_proposal));
    GAVEL_TRY(describePatch());
    if (wasRejected(m_proposal.patch, m_review.mender))
        return fail(Tr::tr("That very patch was rejected before, and is not offered again."),
                    Tr::tr("Choose other findings, or change the code by hand."));
    GAVEL_TRY(checkPatch());
    return m_context.change([&](const Review &now) -> Result<void> {
        if (now.snapshot.id != m_proposal.snapshot)
            return fail(Tr::tr("The review moved on to another snapshot while the patch was being checked."),
                        Tr::tr("Draft it again."));
        if (!m_checks.unpatchedResults().isEmpty())
            GAVEL_TRY(m_context.append(act::ChecksRun{m_proposal.snapshot, m_checks.unpatchedResults()}));
        return m_context.append(act::Proposed{m_proposal});
    });
}

} // namespace gavel
