// SPDX-License-Identifier: MIT
#include "workflow/mender/mender.h"

#include "git/diff.h"
#include "git/gittree.h"
#include "git/scratchcopy.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/checks.h"
#include "rules/mending.h"
#include "system/files.h"
#include "system/outline.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/mender/approval.h"
#include "workflow/mender/fixes.h"

#include <algorithm>

namespace gavel {
namespace {

/// Worst first, so that of two fixes that overlap the more important one gets in.
Result<QList<FindingId>> chosenFindings(const Review &review, QList<FindingId> findings)
{
    if (findings.isEmpty()) {
        for (const FindingState &state : review.findings) {
            if (state.stands)
                findings.append(state.finding.id);
        }
    }
    if (findings.isEmpty())
        return fail(Tr::tr("No finding stands, so there is nothing to mend."));
    for (const FindingId &id : std::as_const(findings)) {
        const FindingState *state = review.finding(id);
        if (!state || !state->stands) {
            return fail(Tr::tr("%1 does not stand, and the Mender takes only findings that do.")
                            .arg(state ? state->label : id.hex),
                        state && !state->inScope ? Tr::tr("Review with a wider scope to bring it in.")
                                                 : Tr::tr("Uphold it first."));
        }
    }
    std::ranges::stable_sort(findings, std::greater{},
                             [&](const FindingId &id) { return review.finding(id)->severity; });
    return findings;
}

ProposedFix collect(FixCollector &collector, const FindingState &state)
{
    ProposedFix proposed{.finding = state.finding.id};
    const std::optional<Fix> &fix = state.finding.claim.fix;
    if (state.awaitsConfirmation) {
        proposed.note = Tr::tr("Its code has changed already. Confirm that it is fixed, or have it reviewed again.");
        return proposed;
    }
    if (!state.fixable) {
        proposed.note = fix ? Tr::tr("Its fix was written for code that is not as the report cites it.")
                            : Tr::tr("It carries no fix that can be applied.");
        return proposed;
    }
    const Result<int> line = collector.add(*fix);
    proposed.included = line.has_value();
    proposed.note = line ? fix->description : line.error().text();
    proposed.line = line.value_or(0);
    for (const TextEdit &edit : fix->edits)
        proposed.paths.append(edit.path);
    proposed.paths.removeDuplicates();
    return proposed;
}

Error nothingToDraft(const Review &review, const QList<ProposedFix> &fixes)
{
    if (std::ranges::none_of(fixes, [&](const ProposedFix &fix) {
            const FindingState &state = *review.finding(fix.finding);
            return state.finding.claim.fix || state.awaitsConfirmation;
        }))
        return {
            Tr::tr(
                "None of those findings carries a fix that can be applied: an analyser's own, or a suggestion block."),
            Tr::tr("Change the code by hand and review it again.")};
    QStringList notes;
    for (const ProposedFix &fix : fixes.mid(0, 5))
        notes.append(Tr::tr("%1: %2").arg(review.finding(fix.finding)->label, fix.note));
    return {Tr::tr("No fix could be drafted. %1").arg(notes.join(u' '))};
}

/// The patch is whatever differs in the scratch copy afterwards, and not what the fixes say of themselves.
Result<Proposal> draft(const Repository &repository, const Review &review, const QList<FindingId> &findings,
                       const Job &job)
{
    job.report(Tr::tr("Drafting in a scratch copy"));
    Proposal proposal{.snapshot = review.snapshot.id, .unpatchedTree = review.snapshot.headTree};
    GAVEL_LET(const ScratchCopy copy, ScratchCopy::create(repository, proposal.unpatchedTree));
    ObjectReader reader(repository);
    const GitTree tree(reader, proposal.unpatchedTree);
    // Only a path that the tree holds as a plain file can neither leave the copy nor pass through a symlink.
    FixCollector collector([&](const QString &path) -> Result<QByteArray> {
        if (!tree.isRegularFile(path))
            return fail(Tr::tr("It edits %1, which is not a plain file of this repository.").arg(path));
        return readFile(copy.root() + u'/' + path);
    });
    for (const FindingId &id : findings)
        proposal.fixes.append(collect(collector, *review.finding(id)));

    const QHash<QString, QByteArray> results = collector.results();
    for (auto file = results.begin(); file != results.end(); ++file)
        GAVEL_TRY(writeFile(copy.root() + u'/' + file.key(), file.value()));
    GAVEL_LET(proposal.patchedTree, copy.currentTree());
    if (proposal.patchedTree == proposal.unpatchedTree)
        return tl::unexpected(nothingToDraft(review, proposal.fixes));

    GAVEL_LET(proposal.patch, patchBetween(repository, proposal.unpatchedTree, proposal.patchedTree));
    GAVEL_LET(proposal.change, diffTrees(repository, proposal.unpatchedTree, proposal.patchedTree));
    outlineFunctions(proposal.change, GitTree(reader, proposal.patchedTree), job);
    GAVEL_TRY(reader.status());
    proposal.hash = hashOfProposal(proposal);
    return proposal;
}

/// Runs each check with the patch, and without it where the snapshot has no result yet. Gives those new results.
Result<QList<CheckResult>> checkDraft(const Repository &repository, const Review &review, Proposal &proposal,
                                      bool trusted, const Job &job)
{
    QList<CheckResult> unpatchedResults;
    for (qsizetype index = 0; index < review.checks.size(); ++index) {
        const CheckPolicy &check = review.settings.policy.checks[index];
        if (!trusted) {
            proposal.checks.append(notRun(check, Tr::tr("Its command is not trusted yet.")));
            continue;
        }
        job.report(Tr::tr("Running the check %1 with the patch").arg(check.id));
        GAVEL_LET(CheckResult result, runCheck(repository, proposal.patchedTree, check, job));
        result.unpatched = review.checks[index].outcome;
        if (result.unpatched == CheckOutcome::NotRun) {
            job.report(Tr::tr("Running the check %1 without the patch").arg(check.id));
            GAVEL_LET(const CheckResult unpatched, runCheck(repository, proposal.unpatchedTree, check, job));
            result.unpatched = unpatched.outcome;
            unpatchedResults.append(unpatched);
        }
        proposal.checks.append(result);
    }
    return unpatchedResults;
}

} // namespace

Result<Mended> mend(Workspace &workspace, const MendRequest &request, const Job &job)
{
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    GAVEL_TRY(refuseAt(review.mender.stops));
    GAVEL_LET(const QList<FindingId> findings, chosenFindings(review, request.findings));
    GAVEL_TRY(refuseAt(findingStops(review, findings)));

    GAVEL_LET(Proposal proposal, draft(context.repository(), review, findings, job));
    if (wasRejected(proposal.patch, review.mender))
        return fail(Tr::tr("That very patch was rejected before, and is not offered again."),
                    Tr::tr("Choose other findings, or change the code by hand."));
    GAVEL_LET(const bool trusted, settleTrust(context, review, request.trust));
    GAVEL_LET(const QList<CheckResult> unpatchedResults,
              checkDraft(context.repository(), review, proposal, trusted, job));
    proposal.stops = patchStops(proposal, review);

    GAVEL_LET(Review after, context.change([&](const Review &now) -> Result<void> {
        if (now.snapshot.id != proposal.snapshot)
            return fail(Tr::tr("The review moved on to another snapshot while the patch was being checked."),
                        Tr::tr("Draft it again."));
        if (!unpatchedResults.isEmpty())
            GAVEL_TRY(context.append(act::ChecksRun{proposal.snapshot, unpatchedResults}));
        return context.append(act::Proposed{proposal});
    }));
    if (request.unattended) {
        GAVEL_LET(after, approveUnattended(context, proposal.hash, job));
    }
    return Mended{proposal.hash, std::move(after)};
}

} // namespace gavel
