// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace CLI {
class App;
}

namespace gavel::cli {

/// Puts the parser's own words of help into the user's language, for the program and all its commands.
void localiseHelp(CLI::App &app);

/// What the parser says is wrong with the arguments, as a sentence in the user's language.
[[nodiscard]] QString complaintText(const QString &complaint);

} // namespace gavel::cli
