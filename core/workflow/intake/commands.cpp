// SPDX-License-Identifier: MIT
#include "workflow/intake/commands.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/checks/trust.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/analyserrun.h"
#include "workflow/intake/recipes.h"
#include "workflow/intake/reportintake.h"

namespace gavel {
namespace {

bool needsRun(const ReviewerPolicy &reviewer, const Review &review, bool trusted, Rerun rerun)
{
    const ReviewerState *state = review.reviewer(reviewer.name);
    if (!state || state->presence != Presence::Current)
        return true;
    const Report &report = state->report;
    const bool otherCommand = report.live && report.origin != commandText(reviewer.command->argv);
    return trusted && (rerun == Rerun::Everything || report.state != ReportState::Complete || otherCommand);
}

} // namespace

Result<Review> runPolicyCommands(Context &context, bool grantTrust, Rerun rerun, const Job &job)
{
    const InEnglish english;
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const bool trusted, settleTrust(context, review, grantTrust));
    const Policy &policy = review.settings.policy;
    const SnapshotId &snapshot = review.snapshot.id;

    for (const ReviewerPolicy &reviewer : policy.reviewers) {
        const bool mayRun = trusted || !needsTrust(reviewer, review.settings, review.snapshot);
        if (!reviewer.command || !needsRun(reviewer, review, mayRun, rerun))
            continue;
        GAVEL_LET(const Delivery delivery, mayRun ? runAnalyser(context.repository(), review, reviewer, job)
                                                  : notRun(reviewer, Tr::tr("Its command is not trusted yet.")));
        GAVEL_TRY(context.transactOn(snapshot, [&] {
            return takeReports(context, {delivery}, job).and_then([&] { return crossValidate(context, job); });
        }));
    }

    for (qsizetype index = 0; trusted && index < policy.checks.size(); ++index) {
        if (rerun == Rerun::Unfinished && review.checks[index].outcome == CheckOutcome::Pass)
            continue;
        job.report(Tr::tr("Running the check %1").arg(policy.checks[index].id));
        GAVEL_LET(const CheckResult result,
                  runCheck(context.repository(), review.snapshot.headTree, policy.checks[index], job));
        GAVEL_TRY(context.transactOn(snapshot, [&] { return context.append(act::ChecksRun{snapshot, {result}}); }));
    }
    return context.review();
}

} // namespace gavel
