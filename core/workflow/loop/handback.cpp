// SPDX-License-Identifier: MIT
#include "workflow/loop/handback.h"

#include "formats/handback.h"
#include "formats/handbacksettings.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "system/process.h"
#include "workflow/context.h"
#include "workflow/usersettings.h"
#include "workflow/workspace.h"

#include <QFileInfo>

namespace gavel {
namespace {

QString handBackFile()
{
    return settingsFile(u"hand-back.yml"_s);
}

Result<HandBack> draftFrom(const Review &review, const QList<FindingId> &named)
{
    for (const FindingId &id : named) {
        const FindingState *state = review.finding(id);
        if (!state || !state->stands)
            return fail(Tr::tr("%1 does not stand, so it does not go back.").arg(state ? state->label : id.brief()),
                        Tr::tr("Uphold it first, or leave it out."));
    }
    QList<FindingId> findings;
    for (const Cluster &cluster : review.clusters) {
        std::ranges::copy_if(cluster.findings, std::back_inserter(findings), [&](const FindingId &id) {
            return named.isEmpty() ? review.finding(id)->stands : named.contains(id);
        });
    }
    if (findings.isEmpty() && !goesBackWithoutFindings(review))
        return fail(Tr::tr("There is nothing to hand back: no finding stands, and no check has failed."));
    return HandBack{writeHandBack(review, findings), static_cast<int>(findings.size())};
}

Result<QStringList> commandFor(const Review &review)
{
    GAVEL_LET(QStringList argv, handBackCommand());
    if (argv.isEmpty())
        return fail(Tr::tr("No command is set for handing findings back."),
                    Tr::tr("Set one with gavel hand-back-command -- PROGRAM ARGUMENT..., or in the window."));
    if (review.verdict.state == VerdictState::NeedsHuman)
        return fail(Tr::tr("The loop waits for a person, so the command was not run."),
                    review.verdict.reasons.first().text());
    return argv;
}

Result<QString> send(const QStringList &argv, const QString &text, const Review &review, const QString &workTree,
                     const Job &job)
{
    ProcessSpec spec{.argv = argv, .directory = workTree, .input = text.toUtf8(), .mergeErrors = true};
    spec.environment.insert(u"GAVEL_REVIEW"_s, review.name);
    spec.environment.insert(u"GAVEL_CYCLE"_s, QString::number(review.cycle));
    job.report(Tr::tr("Waiting for %1").arg(argv.first()));
    const ProcessResult result = runProcess(spec, job);
    QString printed = decodeText(result.output).text.trimmed();
    constexpr qsizetype mostQuoted = 1'000;
    if (!result.succeeded())
        return fail(describeEnding(result, argv.first()), printed.right(mostQuoted));
    return printed;
}

Result<void> checkMayWriteTo(const Repository &repository, const HandBackRequest &request)
{
    const QFileInfo file(request.file);
    const QString remedy = Tr::tr("Choose another name.");
    if (!repository.ask({u"ls-files"_s, u"--"_s, u":(literal)"_s + file.absoluteFilePath()})
             .value_or(QString())
             .isEmpty())
        return fail(Tr::tr("%1 is a file of the project, so it was not written over.").arg(request.file), remedy);
    if (request.mayReplaceFile || !file.isFile() || file.size() == 0)
        return {};
    GAVEL_LET(const QByteArray present, readFile(request.file));
    if (!isHandBack(decodeText(present).text))
        return fail(
            Tr::tr("%1 holds something other than findings handed back, so it was not written over.").arg(request.file),
            remedy);
    return {};
}

} // namespace

Result<HandBack> draftHandBack(Workspace &workspace, const QList<FindingId> &findings)
{
    const InEnglish english;
    return workspace.review().and_then([&](const Review &review) { return draftFrom(review, findings); });
}

Result<HandBack> handBack(Workspace &workspace, const HandBackRequest &request, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(HandBack handed, draftFrom(review, request.findings));
    act::HandedBack act{.snapshot = review.snapshot.id, .route = request.route, .findingCount = handed.findingCount};
    if (request.route == Route::File) {
        act.destination = QFileInfo(request.file).absoluteFilePath();
        GAVEL_TRY(checkMayWriteTo(context.repository(), request));
        GAVEL_TRY(writeFile(act.destination, handed.text.toUtf8()));
    } else if (request.route == Route::Command) {
        GAVEL_LET(const QStringList argv, commandFor(review));
        // Its arguments may hold a token, and the ledger travels.
        act.destination = argv.first();
        GAVEL_LET(handed.reply, send(argv, handed.text, review, workspace.location().workTree, job));
    }
    // The command may itself have opened the next cycle.
    GAVEL_TRY(context.transact([&] { return context.append(act); }));
    return handed;
}

Result<QStringList> handBackCommand()
{
    if (!QFileInfo::exists(handBackFile()))
        return QStringList();
    return readFile(handBackFile()).and_then([](const QByteArray &bytes) {
        return readHandBackCommand(bytes, handBackFile());
    });
}

Result<void> setHandBackCommand(const QStringList &argv)
{
    const QByteArray bytes = writeHandBackCommand(argv);
    GAVEL_TRY(readHandBackCommand(bytes, handBackFile()));
    return writeFile(handBackFile(), bytes);
}

bool goesBackWithoutFindings(const Review &review)
{
    return review.gate.current == GateDecision::Revise
           || std::ranges::count(review.checks, CheckOutcome::Fail, &CheckResult::outcome) > 0;
}

} // namespace gavel
