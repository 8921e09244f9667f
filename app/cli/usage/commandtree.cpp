// SPDX-License-Identifier: MIT
#include "commandtree.h"

#include <CLI/CLI.hpp>

namespace gavel::cli {
namespace {

Parameter parameterOf(const CLI::Option &option)
{
    // The parser gives a value's name and its checks as one text, such as "TEXT:{text,json}".
    const QString type = QString::fromStdString(option.get_type_name());
    const QString choices = type.section(u'{', 1).section(u'}', 0, 0);
    return {.name = QString::fromStdString(option.get_name()),
            .help = QString::fromStdString(option.get_description()),
            .valueName = option.get_items_expected_max() > 0 ? type.section(u':', 0, 0) : QString(),
            .choices = choices.split(u',', Qt::SkipEmptyParts),
            .required = option.get_required(),
            .repeats = option.get_expected_max() > 1};
}

} // namespace

CommandTree treeOf(const CLI::App &app)
{
    CommandTree tree{.name = QString::fromStdString(app.get_name()),
                     .help = QString::fromStdString(app.get_description()),
                     .group = QString::fromStdString(app.get_group())};
    for (const CLI::Option *option : app.get_options())
        (option->nonpositional() ? tree.options : tree.arguments).append(parameterOf(*option));
    for (const CLI::App *command : app.get_subcommands([](const CLI::App *) { return true; }))
        tree.commands.push_back(treeOf(*command));
    return tree;
}

} // namespace gavel::cli
