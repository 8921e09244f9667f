// SPDX-License-Identifier: MIT
#include "../commands.h"
#include "../subcommand.h"
#include "loopcommands.h"

namespace gavel::cli {

void declareLoop(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<LoopArguments>();
    Subcommand(app, call, "cycle", Tr::tr("Print the cycle's report, and say whether the code has moved on"),
               cycleCommand);
    Subcommand(app, call, "diff", Tr::tr("Print what has changed since the last cycle"), with(arguments, diffCommand))
        .number("--since", arguments->since, Tr::tr("Compare with this cycle"))
        ->type_name("CYCLE");

    Subcommand verify(app, call, "verify", Tr::tr("Have a model read the code of the standing findings again"),
                      verifyFindingsCommand);
    verify.list("id", call.operands, Tr::tr("Findings or clusters (default: all that nobody has looked at again)"));
    addModelOptions(verify, call);

    Subcommand handBack(app, call, "hand-back", Tr::tr("Give the findings to the author, word for word"),
                        with(arguments, handBackFindingsCommand));
    handBack.list("id", call.operands, Tr::tr("Findings or clusters (default: all that stand)"));
    CLI::Option *file = handBack.text("--to", arguments->file, Tr::tr("Write them to this file"))->type_name("FILE");
    handBack.flag("--run", arguments->run, Tr::tr("Pipe them into your hand-back-command"))->excludes(file);
    handBack.flag("--dry-run", call.dryRun, Tr::tr("Only print them, and record nothing"));

    Subcommand setting(app, call, "hand-back-command", Tr::tr("Show or set the command that hand-back --run starts"),
                       handBackSettingCommand);
    CLI::Option *words =
        setting.list("command", call.provider.command, Tr::tr("After --, the program and its arguments"));
    setting.flag("--clear", call.provider.clear, Tr::tr("Forget it"))->excludes(words);

    Subcommand suppress(app, call, "suppress", Tr::tr("Draft a suppression for you to commit, or list the policy's"),
                        with(arguments, suppressCommand));
    CLI::Option *id = suppress.text("id", call.operand, Tr::tr("The finding"));
    addReason(suppress, call)->needs(id);
    suppress.text("--until", call.until, Tr::tr("Its last day (default: in 90 days)"))->type_name("YYYY-MM-DD");
    suppress.choice<Reach>("--reach", Tr::tr("The finding alone, or its rule in its file (the default) or everywhere"),
                           [arguments](Reach reach) { arguments->reach = reach; });
    suppress.text("--path", arguments->glob, Tr::tr("Where it holds, in place of the finding's file"))
        ->type_name("GLOB");
    suppress.flag("--whole", arguments->whole, Tr::tr("Print the whole policy, and not a patch"));

    Subcommand read(app, call, "read", Tr::tr("Record that you have read the whole change yourself"), readCommand);
    addReason(read, call);

    Subcommand signOff(app, call, "sign-off", Tr::tr("Sign off on a snapshot that is reserved for a person"),
                       signOffCommand);
    addReason(signOff, call);
    Subcommand takeOver(app, call, "take-over",
                        Tr::tr("Start a new loop, with its cycles and the Mender's rounds unused"), takeOverCommand);
    addReason(takeOver, call)->required();
}

} // namespace gavel::cli
