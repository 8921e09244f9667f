// SPDX-License-Identifier: MIT
#include "invocation.h"
#include "model/tr.h"
#include "output/console.h"
#include "workflow/language.h"
#include "workflow/terminal.h"
#include "workflow/workspace.h"

#include <QFileInfo>

#ifdef GAVEL_HAS_MIMALLOC
#include <mimalloc.h>
#endif

namespace gavel::cli {
namespace {

Result<ExitStatus> run(const Invocation &call)
{
    if (const auto *command = std::get_if<FreeCommand>(&call.command))
        return (*command)(call);
    const QFileInfo file(call.document + call.patch);
    if (!file.filePath().isEmpty() && !file.isFile())
        return fail(Tr::tr("There is no file %1.").arg(file.filePath()), Tr::tr("Check the path."));
    const QString folder = call.document.isEmpty() || call.repository != u"." ? call.repository : file.path();
    GAVEL_LET(auto workspace, file.isFile() ? Workspace::openAnywhere(folder, currentChannel())
                                            : Workspace::open(folder, currentChannel()));
    if (!call.review.isEmpty())
        workspace->select(call.review);
    const auto printNotices = [&] {
        for (const QString &notice : workspace->takeNotices())
            printNote(notice);
    };
    printNotices();
    Result<ExitStatus> status = std::get<WorkspaceCommand>(call.command)(*workspace, call);
    printNotices();
    Workspace::closeForExit(std::move(workspace));
    return status;
}

Result<ExitStatus> parseAndRun(int argc, char **argv)
{
    auto parsed = parseArguments(argc, argv);
    if (const auto *status = std::get_if<ExitStatus>(&parsed))
        return *status;

    static const Job job = isTerminal(stderr) ? Job(printProgress) : Job();
    auto &call = std::get<Invocation>(parsed);
    call.job = job;
    if (call.format == Format::Json)
        installTranslations(u"en"_s);
    const auto isStandardInput = [](const QString &argument) { return argument == u"-" || argument.endsWith(u"=-"); };
    if (!isStandardInput(call.operand) && std::ranges::none_of(call.reports, isStandardInput))
        cancelOnSignals(job);
    return run(call);
}

ExitStatus runProgram(int argc, char **argv)
{
    const Result<ExitStatus> status =
        parseAndRun(argc, argv).and_then([](ExitStatus ended) { return checkOutput().map([=] { return ended; }); });
    if (!status)
        printError(status.error());
    return status.value_or(ExitStatus::Error);
}

} // namespace
} // namespace gavel::cli

int main(int argc, char **argv)
{
    using namespace gavel;
#ifdef GAVEL_HAS_MIMALLOC
    mi_option_set_default(mi_option_large_os_pages, 1); // spares a large review most of its page faults
#endif
    try {
        // Qt would take its own options out of the arguments, and warns at length about a plain C locale.
        int programOnly = 1;
        const QtMessageHandler usualHandler =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
        const QCoreApplication application(programOnly, argv);
        qInstallMessageHandler(usualHandler);
        installTranslations();
        return static_cast<int>(cli::runProgram(argc, argv));
    } catch (const std::bad_alloc &) {
        cli::printError({Tr::tr("Gavel ran out of memory."), Tr::tr("Steps that had finished are kept.")});
        return static_cast<int>(cli::ExitStatus::Error);
    } catch (const std::exception &error) {
        cli::printError({QString::fromLocal8Bit(error.what())});
        return static_cast<int>(cli::ExitStatus::Error);
    }
}
