// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../subcommand.h"
#include "listedfindings.h"
#include "reportcommands.h"

namespace gavel::cli {

namespace {

struct ShowArguments {
    std::optional<ExportFormat> format;
    std::optional<QString> filter;
    std::optional<ListKey> sort;
    std::optional<ListKey> group;
};

Result<ExitStatus> showOrExport(Workspace &workspace, const Invocation &call, const ShowArguments &arguments)
{
    const bool lists = arguments.filter || arguments.sort || arguments.group;
    const ListRequest request{arguments.filter.value_or(QString()), arguments.sort.value_or(ListKey::Severity),
                              arguments.group, call.all};
    if (lists && !call.operands.isEmpty())
        return fail(Tr::tr("Ids do not go with --filter, --sort or --group."), Tr::tr("Give the one or the other."));
    if (arguments.format == ExportFormat::Markdown && (lists || !call.operands.isEmpty()))
        return showAsMarkdown(workspace, call, request);
    if (arguments.format && lists)
        return fail(Tr::tr("The format %1 is for the whole review, and takes no --filter, --sort or --group.")
                        .arg(wireName(*arguments.format)),
                    Tr::tr("Leave them out, or use text, json or markdown."));
    if (arguments.format)
        return exportCommand(workspace, call, *arguments.format);
    return lists ? showListed(workspace, call, request) : showCommand(workspace, call);
}

} // namespace

void declareReports(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<ShowArguments>();
    Subcommand show(app, call, "show", Tr::tr("Print the review as it stands, or some findings in full; or export it"),
                    with(arguments, showOrExport));
    show.moreFormats<ExportFormat>(call, [arguments](ExportFormat format) { arguments->format = format; });
    show.value<std::string>(
            "--filter",
            Tr::tr("List only the findings that match, such as \"%1\"").arg(u"severity:major is:new path:src/"_s),
            [arguments](const std::string &filter) { arguments->filter = fromArgument(filter); })
        ->type_name("FILTER");
    show.choice<ListKey>("--sort", Tr::tr("List the findings in this order"),
                         [arguments](ListKey key) { arguments->sort = key; });
    show.choice<ListKey>("--group", Tr::tr("List the findings in these groups"),
                         [arguments](ListKey key) { arguments->group = key; });
    show.list("id", call.operands,
              Tr::tr("Findings, clusters or GAP- challenges to print in full; or the persona whose critique to write"));
    show.flag("--all", call.all, Tr::tr("List the findings that are out of play too"));

    Subcommand calibration(app, call, "calibration",
                           Tr::tr("Show how each reviewer and rule has done across all reviews"), calibrationCommand);
    calibration.list("reviewer", call.operands, Tr::tr("Only these reviewers, each with its rules"));
    calibration.flag("--rules", call.all, Tr::tr("Unfold every reviewer into its rules"));
}

} // namespace gavel::cli
