// SPDX-License-Identifier: MIT
#include "commands.h"
#include "subcommand.h"

namespace gavel::cli {

void declareLedger(CLI::App &app, Invocation &call)
{
    Subcommand(app, call, "history", Tr::tr("Print the review's ledger"), historyCommand);
    CLI::App *ledger = app.add_subcommand("ledger", Tr::tr("Check the ledger").toStdString())->require_subcommand(1);
    Subcommand(*ledger, call, "verify", Tr::tr("Check the hash chain"), verifyCommand);
}

} // namespace gavel::cli
