// SPDX-License-Identifier: MIT
#include "workflow/intake/commands.h"

#include "formats/reportreader.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/record.h"
#include "rules/wording.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/intake/reportintake.h"

namespace gavel {
namespace {

/// A non-zero exit with a valid report is complete: that is how most analysers say that they found something.
ParsedReport reportOf(const CommandRun &run, const Command &command)
{
    constexpr qsizetype quotedErrors = 400;
    if (run.refusal)
        return {.state = ReportState::Failed, .problems = {*run.refusal}};

    ParsedReport report = joined(readReports(run.process.output));
    if (run.process.ending != Ending::Exited || report.state == ReportState::Failed) {
        report.state = report.claims.isEmpty() ? ReportState::Failed : ReportState::Partial;
        const QString ending = describeEnding(run.process, command.argv.first());
        const QString errors = tailOf(run.process.errors, quotedErrors).simplified();
        if (!run.process.succeeded())
            report.problems.prepend(errors.isEmpty() ? ending : Tr::tr("%1 It said: \"%2\"").arg(ending, errors));
    } else if (!run.changedPaths.isEmpty()) {
        report.state = ReportState::Partial;
        report.problems.prepend(
            Tr::tr(
                "It changed %1 in its copy, so it may have fixed problems without reporting them. Turn its fixing off.")
                .arg(someOf(run.changedPaths)));
    }
    return report;
}

Result<Delivery> runAnalyser(const Repository &repository, const Review &review, const ReviewerPolicy &reviewer,
                             const Job &job)
{
    const Command &command = *reviewer.command;
    job.report(Tr::tr("Running %1").arg(reviewer.name));
    GAVEL_LET(const CommandRun run, runInCopy(repository, review.snapshot.headTree, command, Streams::Separate, job));
    Delivery delivery{reviewer.name, commandText(command.argv), run.process.output, reportOf(run, command), true};

    if (!delivery.parsed.claims.isEmpty() && review.settings.change.kind != ChangeKind::Codebase) {
        job.report(Tr::tr("Running %1 on the base").arg(reviewer.name));
        GAVEL_LET(const CommandRun baseRun,
                  runInCopy(repository, review.snapshot.baseTree, command, Streams::Separate, job));
        if (const ParsedReport base = reportOf(baseRun, command); base.state == ReportState::Complete)
            delivery.baseClaims = base.claims;
    }
    return delivery;
}

Delivery untrusted(const ReviewerPolicy &reviewer)
{
    const QString command = commandText(reviewer.command->argv);
    return {.reviewer = reviewer.name,
            .origin = command,
            .parsed = {.analyser = true,
                       .state = ReportState::NotRun,
                       .problems = {Tr::tr("Its command is not trusted yet.")}},
            .live = true};
}

bool needsRun(const ReviewerPolicy &reviewer, const Review &review, bool trusted, Rerun rerun)
{
    const ReviewerState *state = review.reviewer(reviewer.name);
    if (!state || state->presence != Presence::Current)
        return true;
    const Report &report = state->report;
    const bool otherCommand = report.live && report.origin != commandText(reviewer.command->argv);
    return trusted && (rerun == Rerun::Everything || report.state != ReportState::Complete || otherCommand);
}

/// Commands run outside the write lock, so another program may have opened a new cycle meanwhile.
Result<void> recordOn(Context &context, const SnapshotId &snapshot, const std::function<Result<void>()> &work)
{
    return context.transact([&]() -> Result<void> {
        GAVEL_LET(const QList<Entry> entries, context.entries());
        if (Record(entries).snapshot() != snapshot)
            return fail(Tr::tr("The review moved on to another snapshot while a command was running."),
                        Tr::tr("Run the commands again."));
        return work();
    });
}

} // namespace

Result<Review> runPolicyCommands(Context &context, bool grantTrust, Rerun rerun, const Job &job)
{
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const bool trusted, settleTrust(context, review, grantTrust));
    const Policy &policy = review.settings.policy;
    const SnapshotId &snapshot = review.snapshot.id;

    for (const ReviewerPolicy &reviewer : policy.reviewers) {
        if (!reviewer.command || !needsRun(reviewer, review, trusted, rerun))
            continue;
        GAVEL_LET(const Delivery delivery,
                  trusted ? runAnalyser(context.repository(), review, reviewer, job) : untrusted(reviewer));
        GAVEL_TRY(recordOn(context, snapshot, [&] {
            return takeReports(context, {delivery}, job).and_then([&] { return crossValidate(context, job); });
        }));
    }

    for (qsizetype index = 0; trusted && index < policy.checks.size(); ++index) {
        if (rerun == Rerun::Unfinished && review.checks[index].outcome == CheckOutcome::Pass)
            continue;
        job.report(Tr::tr("Running the check %1").arg(policy.checks[index].id));
        GAVEL_LET(const CheckResult result,
                  runCheck(context.repository(), review.snapshot.headTree, policy.checks[index], job));
        GAVEL_TRY(recordOn(context, snapshot, [&] { return context.append(act::ChecksRun{snapshot, {result}}); }));
    }
    return context.review();
}

} // namespace gavel
