// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace CLI {
class App;
}

namespace gavel::cli {

/// An option, or an argument known by its position.
struct Parameter {
    QString name; ///< "--scope" or "range"
    QString help;
    QString valueName; ///< empty for a flag
    QStringList choices;
    bool required = false;
    bool repeats = false;
};

/// What the parser accepts, as plain values. Completion and the manual page are made from it, so neither can drift.
struct CommandTree {
    QString name;
    QString help;
    QString group;
    QList<Parameter> arguments;
    QList<Parameter> options;
    std::vector<CommandTree> commands;
};

[[nodiscard]] CommandTree treeOf(const CLI::App &app);

} // namespace gavel::cli
