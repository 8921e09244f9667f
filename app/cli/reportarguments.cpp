// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareReports(CLI::App &app, Invocation &call)
{
    Subcommand show(app, call, "show", Tr::tr("Print the review as it stands, or some findings in full"), showCommand);
    show.list("id", call.operands, Tr::tr("Findings or clusters to print in full"));
    show.flag("--all", call.all, Tr::tr("List the findings that are out of play too"));
}

} // namespace gavel::cli
