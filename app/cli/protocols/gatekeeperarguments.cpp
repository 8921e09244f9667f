// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "gatekeepercommands.h"

namespace gavel::cli {
namespace {

void declareValidate(CLI::App &app, Invocation &call)
{
    const auto given = std::make_shared<ValidateArguments>();
    Subcommand command(app, call, "validate", Tr::tr("Have models examine the reports and answer the challenges"),
                       with(given, validateCommand));
    command.list("reviewer", call.operands, Tr::tr("Only these reports (default: all, and compare them)"));
    command.flag("--stand-in", given->standIn, Tr::tr("Let a model answer for imported reports, labelled so"));
    command.flag("--no-gatekeeper", given->withoutGatekeeper, Tr::tr("Only get answers: examine and weigh nothing"));
    command.flag("--all", call.all, Tr::tr("Have the challenges to minor findings answered too"));
    addModelOptions(command, call);
}

} // namespace

void declareGatekeeper(CLI::App &app, Invocation &call)
{
    const auto statuses = std::make_shared<QList<RowStatus>>();
    Subcommand(app, call, "matrix", Tr::tr("Print the cross-validation matrix"), with(statuses, matrixCommand))
        .choices("--status", *statuses, Tr::tr("Only the rows with this status; repeat for more"));
    declareValidate(app, call);

    Subcommand challenges(app, call, "challenges", Tr::tr("Print the open DELEGATION REQUEST records"),
                          challengesCommand);
    challenges.text("reviewer", call.operand, Tr::tr("Only those for this reviewer"));
    challenges.flag("--all", call.all, Tr::tr("Include those on minor findings"));
    Subcommand(app, call, "respond", Tr::tr("Take in DELEGATION RESPONSE records"), respondCommand)
        .text("file", call.operand, Tr::tr("The records; - is standard input"))
        ->required();

    Subcommand(app, call, "disputes", Tr::tr("Print what waits for a person, and what each choice would do"),
               disputesCommand)
        .list("id", call.operands, Tr::tr("Only these findings or challenges"));
    Subcommand rebut(app, call, "rebut", Tr::tr("Turn down a defence that waits for a person"), rebutCommand);
    rebut.text("challenge", call.operand, Tr::tr("The challenge, or its finding"))->required();
    addReason(rebut, call)->required();
    Subcommand comment(app, call, "comment", Tr::tr("Comment on a finding or a challenge"), commentCommand);
    comment.text("id", call.operand, Tr::tr("The finding or the challenge"))->required();
    comment.text("text", call.body, Tr::tr("The comment; - is standard input"))->required();
}

} // namespace gavel::cli
