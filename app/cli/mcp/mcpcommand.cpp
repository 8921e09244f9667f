// SPDX-License-Identifier: MIT
#include "mcpcommand.h"

#include "../output/console.h"
#include "model/tr.h"
#include "tools.h"
#include "workflow/language.h"
#include "workflow/terminal.h"

#include <QFileInfo>

#include <cstdio>

namespace gavel::cli {
namespace {

constexpr qsizetype longestLine = 64 << 20;

bool send(const QByteArray &reply)
{
    if (reply.isEmpty())
        return true;
    const QByteArray line = reply + '\n';
    const auto size = static_cast<std::size_t>(line.size());
    return std::fwrite(line.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0;
}

/// Ends with standard input, with the reader of standard output, or at a signal.
void serve(mcp::Server &server, const Job &job)
{
    QByteArray line;
    const auto answer = [&] {
        const QByteArray whole = std::exchange(line, {});
        return send(whole.size() > longestLine ? mcp::Server::answerOverlong() : server.answer(whole));
    };
    while (!job.isCancelled()) {
        const QByteArray input = readAvailableInput(1 << 16);
        if (input.isEmpty())
            break;
        const QList<QByteArray> parts = input.split('\n');
        for (qsizetype index = 0; index < parts.size(); ++index) {
            if (line.size() <= longestLine)
                line += parts[index];
            if (index + 1 < parts.size() && (job.isCancelled() || !answer()))
                return;
        }
    }
    if (!job.isCancelled())
        answer();
}

} // namespace

Result<ExitStatus> mcpCommand(const Invocation &call)
{
    if (!QFileInfo(call.repository).isDir())
        return fail(Tr::tr("There is no folder %1.").arg(call.repository), Tr::tr("Check the path."));
    if (isTerminal(stdin))
        printNote(Tr::tr("This waits for a coding agent to speak the Model Context Protocol. Ctrl+D ends it."));
    installTranslations(u"en"_s);
    ignoreBrokenPipes();
    mcp::Server server(mcp::offerFor({call.repository, call.review, call.operands, call.job}));
    serve(server, call.job);
    return ExitStatus::Success;
}

} // namespace gavel::cli
