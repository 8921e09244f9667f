// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// A coding agent that takes part as a reviewer. The model behind it chooses neither field.
struct Agent {
    QString program;     ///< what its program calls itself
    QStringList granted; ///< the reviewers that the user lets it speak for, whoever brought in their reports
};

} // namespace gavel
