// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QWidget;

namespace gavel {

class Session;

/// Asks which files each of these reviewers looks at. There must be at least one.
void askCoverage(Session &session, QWidget *parent, const QStringList &reviewers);

} // namespace gavel
