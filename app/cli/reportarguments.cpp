// SPDX-License-Identifier: MIT
#include "commands.h"
#include "reportcommands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareReports(CLI::App &app, Invocation &call)
{
    const auto exportFormat = std::make_shared<std::optional<ExportFormat>>();
    const WorkspaceCommand showOrExport = [exportFormat](Workspace &workspace, const Invocation &given) {
        const std::optional<ExportFormat> format = *exportFormat;
        return format ? exportCommand(workspace, given, *format) : showCommand(workspace, given);
    };
    Subcommand show(app, call, "show", Tr::tr("Print the review as it stands, or some findings in full; or export it"),
                    showOrExport);
    show.moreFormats<ExportFormat>(call, [exportFormat](ExportFormat format) { *exportFormat = format; });
    show.list("id", call.operands, Tr::tr("Findings, clusters or GAP- challenges to print in full"));
    show.flag("--all", call.all, Tr::tr("List the findings that are out of play too"));

    Subcommand calibration(app, call, "calibration",
                           Tr::tr("Show how each reviewer and rule has done across all reviews"), calibrationCommand);
    calibration.list("reviewer", call.operands, Tr::tr("Only these reviewers, each with its rules"));
    calibration.flag("--rules", call.all, Tr::tr("Unfold every reviewer into its rules"));
}

} // namespace gavel::cli
