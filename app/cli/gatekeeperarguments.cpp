// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareGatekeeper(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "matrix", Tr::tr("Print the cross-validation matrix"), matrixCommand);
    Subcommand(app, call, "disputes", Tr::tr("Print what waits for a ruling, with both positions"), disputesCommand);
    Subcommand(app, call, "challenges", Tr::tr("Print the open DELEGATION REQUEST records"), challengesCommand)
        .flag("--all", call.all, Tr::tr("Include those on minor findings"));

    Subcommand(app, call, "respond", Tr::tr("Take in DELEGATION RESPONSE records"), respondCommand)
        .text("file", call.operand, Tr::tr("The records; - is standard input"))
        ->required();

    Subcommand rebut(app, call, "rebut", Tr::tr("Turn down a defence that waits for a person"), rebutCommand);
    rebut.text("challenge", call.operand, Tr::tr("The challenge, or its finding"))->required();
    addReason(rebut, call)->required();
}

} // namespace gavel::cli
