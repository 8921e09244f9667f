// SPDX-License-Identifier: MIT
#include "workflow/checks/commandrunner.h"

#include "git/diff.h"
#include "git/scratchcopy.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/checks.h"
#include "system/confinement.h"
#include "system/sandbox.h"
#include "workflow/providers/providers.h"

#include <QRegularExpression>

namespace gavel {
namespace {

constexpr qsizetype keptOutput = 20'000;

} // namespace

Result<CommandRun> runInCopy(const Repository &repository, const ObjectId &tree, const Command &command,
                             Streams streams, const Job &job)
{
    GAVEL_TRY(stopIfCancelled(job));
    GAVEL_LET(const ScratchCopy copy, ScratchCopy::create(repository, tree));
    auto spec = confine(command, copy.root(), repository.workTree());
    if (!spec)
        return CommandRun{.refusal = spec.error().text()};
    for (const QString &name : keyVariables())
        spec->environment.remove(name);
    spec->mergeErrors = streams == Streams::Merged;

    CommandRun run{.process = runProcess(*spec, job)};
    GAVEL_TRY(stopIfCancelled(job));
    GAVEL_LET(const ObjectId after, copy.currentTree());
    GAVEL_LET(run.changedPaths, differingPaths(repository, tree, after));
    return run;
}

Result<CheckResult> runCheck(const Repository &repository, const ObjectId &tree, const CheckPolicy &check,
                             const Job &job)
{
    GAVEL_LET(const CommandRun run, runInCopy(repository, tree, check.command, Streams::Merged, job));
    if (run.refusal)
        return notRun(check, *run.refusal);

    CheckResult result =
        notRun(check, run.process.succeeded() ? QString() : describeEnding(run.process, check.command.argv.first()));
    result.output = tailOf(run.process.output, keptOutput);
    result.milliseconds = run.process.milliseconds;
    result.sandboxed = isSandboxAvailable();
    if (ranNoTests(result.output))
        result.note = Tr::tr("It ran no tests.");
    else if (run.process.ending != Ending::NotStarted && !sandboxFailed(run.process))
        result.outcome = run.process.succeeded() ? CheckOutcome::Pass : CheckOutcome::Fail;
    return result;
}

QString tailOf(const QByteArray &output, qsizetype characters)
{
    static const QRegularExpression colourCodes(u"\x1B\\[[0-9;]*[A-Za-z]|\r(?=\n)"_s);
    const QString text = QString::fromUtf8(output.right(4 * characters)).remove(colourCodes).trimmed();
    return text.size() > characters ? u'…' + text.right(characters) : text;
}

} // namespace gavel
