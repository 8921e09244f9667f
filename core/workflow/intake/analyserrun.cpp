// SPDX-License-Identifier: MIT
#include "workflow/intake/analyserrun.h"

#include "formats/reportreader.h"
#include "model/labels.h"
#include "model/tr.h"
#include "rules/glob.h"
#include "rules/wording.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/intake/recipes.h"

namespace gavel {
namespace {

struct Analysis {
    QByteArray raw;
    ParsedReport report;
};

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

Analysis nothingFound(const QString &why)
{
    return {why.toUtf8() + '\n', {.analyser = true}};
}

/// A file that the tool could not parse is neither at fault nor clean.
void noteWhereItGaveUp(ParsedReport &report, const Recipe &recipe)
{
    QStringList paths;
    QString firstCause;
    report.claims.removeIf([&](const Claim &claim) {
        if (!recipe.givingUp.contains(claim.ruleId))
            return false;
        paths.append(claim.places.value(0).path.section(u'/', -1));
        firstCause = firstCause.isEmpty() ? claim.title : firstCause;
        return true;
    });
    if (paths.isEmpty())
        return;
    paths.removeDuplicates();
    report.state = ReportState::Partial;
    report.problems.append(Tr::tr("It could not analyse %1. It said: \"%2\"").arg(someOf(paths), firstCause));
}

/// As arguments, which no file's name can turn into options.
QStringList changedFilesFor(const Recipe &recipe, const Change &change, Side side)
{
    const Globs covered(recipe.covers);
    QStringList files;
    for (const ChangedFile &file : change.files) {
        const QString &path = side == Side::New ? file.path : file.oldPath;
        if (file.status != FileStatus::Deleted && file.content == FileContent::Text && covered.match(path))
            files.append(u"./"_s + path);
    }
    return files;
}

/// Empty if the analyser takes files and that side has none for it.
Result<std::optional<Analysis>> analyse(const Repository &repository, const Review &review,
                                        const ReviewerPolicy &reviewer, Side side, const Job &job)
{
    const Recipe recipe = recipeOf(reviewer, review.settings).value_or(Recipe());
    Command command = reviewer.command.value_or(Command());
    if (recipe.takesChangedFiles) {
        const QStringList files = changedFilesFor(recipe, review.change, side);
        if (files.isEmpty())
            return std::nullopt;
        command.argv += files;
    }
    const ObjectId &tree = side == Side::New ? review.snapshot.headTree : review.snapshot.baseTree;
    GAVEL_LET(const CommandRun run, runInCopy(repository, tree, command, Streams::Separate, job));
    // These print nothing for clean files. From any other command, silence proves nothing.
    if (recipe.takesChangedFiles && run.process.succeeded() && run.process.output.trimmed().isEmpty())
        return nothingFound(Tr::tr("%1 ran, and reported nothing.").arg(reviewer.name));
    Analysis analysis{run.process.output, reportOf(run, command)};
    noteWhereItGaveUp(analysis.report, recipe);
    return analysis;
}

} // namespace

Result<Delivery> runAnalyser(const Repository &repository, const Review &review, const ReviewerPolicy &reviewer,
                             const Job &job)
{
    job.report(Tr::tr("Running %1").arg(reviewer.name));
    GAVEL_LET(const std::optional<Analysis> ran, analyse(repository, review, reviewer, Side::New, job));
    const Analysis head = ran.value_or(nothingFound(Tr::tr("No file that %1 reads has changed.").arg(reviewer.name)));
    Delivery delivery{reviewer.name, commandText(reviewer.command.value_or(Command()).argv), head.raw, head.report,
                      true};

    if (!delivery.parsed.claims.isEmpty() && review.settings.change.kind != ChangeKind::Codebase) {
        job.report(Tr::tr("Running %1 on the base").arg(reviewer.name));
        GAVEL_LET(const std::optional<Analysis> base, analyse(repository, review, reviewer, Side::Old, job));
        if (base && base->report.state == ReportState::Complete)
            delivery.baseClaims = base->report.claims;
    }
    return delivery;
}

} // namespace gavel
