// SPDX-License-Identifier: MIT
#include "../subcommand.h"
#include "filecommands.h"

namespace gavel::cli {

void declareFiles(CLI::App &app, Invocation &call)
{
    const auto arguments = std::make_shared<FileArguments>();
    Subcommand files(app, call, "files", Tr::tr("List the changed files, and mark those that you have reviewed"),
                     with(arguments, filesCommand));
    CLI::Option *reviewed =
        files.list("--reviewed", arguments->reviewed, Tr::tr("Mark these files or folders, until they change again"))
            ->type_name("PATH")
            ->allow_extra_args();
    files.list("--unreviewed", arguments->unreviewed, Tr::tr("Take their marks away"))
        ->type_name("PATH")
        ->allow_extra_args()
        ->excludes(reviewed);
    files.flag("--left", arguments->leftOnly, Tr::tr("List only the files that are not reviewed"));
}

} // namespace gavel::cli
