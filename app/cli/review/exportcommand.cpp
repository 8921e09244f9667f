// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "model/tr.h"
#include "reportcommands.h"

#include <cstdio>

namespace gavel::cli {

Result<ExitStatus> exportCommand(Workspace &workspace, const Invocation &call, ExportFormat format)
{
    const qsizetype personas = format == ExportFormat::Critique ? 1 : 0;
    if (call.operands.size() > personas || call.all)
        return fail(
            Tr::tr("The format %1 is for the whole review, and takes neither ids nor --all.").arg(wireName(format)),
            Tr::tr("Leave them out, or use text or json."));
    GAVEL_LET(const Export exported, exportReview(workspace, format, call.operands.value(0)));
    for (const QString &note : exported.notes)
        printNote(note);
    // This usually goes into a file, and a report that was cut short must not pass for a whole one.
    const auto size = static_cast<std::size_t>(exported.bytes.size());
    if (std::fwrite(exported.bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        return fail(Tr::tr("The export could not be written in full: %1.").arg(qt_error_string()));
    return ExitStatus::Success;
}

} // namespace gavel::cli
