// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QWidget;

namespace gavel {

class Session;

/// Asks for one reason for all of these files. The user can strike some, or put globs in their place.
void askToExplainGaps(Session &session, QWidget *parent, const QStringList &paths);

} // namespace gavel
