// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareLoop(CLI::App &app, Invocation &call)
{
    Subcommand signOff(app, call, "sign-off", Tr::tr("Sign off on a snapshot that is reserved for a person"),
                       signOffCommand);
    addReason(signOff, call);
    Subcommand takeOver(app, call, "take-over", Tr::tr("Start a new loop, with the Mender's rounds unused"),
                        takeOverCommand);
    addReason(takeOver, call)->required();
}

} // namespace gavel::cli
