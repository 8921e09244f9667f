// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "exchangecommands.h"
#include "model/tr.h"

#include <memory>

namespace gavel::cli {

namespace {

CLI::Option *addKey(Subcommand &command, QString &key)
{
    return command.text("--key", key, Tr::tr("Sign with this SSH key; it is remembered"))->type_name("FILE");
}

void declareReviewFiles(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<ExportArguments>();
    Subcommand out(app, call, "export", Tr::tr("Write the review as a .gavel file"),
                   with(arguments, exportFileCommand));
    out.text("file", call.operand, Tr::tr("The file to write"))->required();
    CLI::Option *whole = out.flag("--self-contained", arguments->selfContained,
                                  Tr::tr("Include all of the code, so that it opens with no repository"));
    out.flag("--thin", arguments->thin, Tr::tr("Include only the code that a clone may lack"))->excludes(whole);
    out.flag("--sign", arguments->sign, Tr::tr("Sign with the SSH key that was last used, or that git signs with"));
    addKey(out, arguments->key);
    out.flag("--dry-run", call.dryRun, Tr::tr("Only list the uncommitted files that would go into it"));
    out.flag("--yes", call.yes, Tr::tr("Do not ask about untracked files"));

    Subcommand in(app, call, "import", Tr::tr("Merge a .gavel file into its review"), importFileCommand);
    in.text("file", call.operand, Tr::tr("The file to read"))->required();
    in.text("--repo", call.repository, Tr::tr("The repository (default: here)"))->type_name("DIR");
    in.text("--review", call.review, Tr::tr("Refuse a file of any other review"))->type_name("NAME");
}

void declareRulings(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<RulingsArguments>();
    const QString remoteHelp = Tr::tr("The git remote (default: origin)");
    CLI::App *rulings = app.add_subcommand("rulings", Tr::tr("Pass signed decisions from desks to CI").toStdString())
                            ->require_subcommand(1);

    Subcommand send(*rulings, call, "send", Tr::tr("Sign your decisions and push them to the remote"),
                    with(arguments, sendRulingsCommand));
    send.text("--remote", arguments->remote, remoteHelp)->type_name("NAME");
    addKey(send, arguments->key);

    Subcommand take(*rulings, call, "take", Tr::tr("Take in the decisions that members of the team have signed"),
                    with(arguments, takeRulingsCommand));
    take.text("range", call.operand,
              Tr::tr("The change, whose target names the team (default: the default branch does)"));
    take.list("--author", arguments->authors, Tr::tr("Who opened the pull request; their key does not count"))
        ->type_name("NAME");
    CLI::Option *remote = take.text("--remote", arguments->remote, remoteHelp)->type_name("NAME");
    take.list("--file", arguments->files, Tr::tr("Read a signed export, and not the remote"))
        ->type_name("FILE")
        ->excludes(remote);
}

} // namespace

void declareExchange(CLI::App &app, Invocation &call)
{
    declareReviewFiles(app, call);
    declareRulings(app, call);
}

} // namespace gavel::cli
