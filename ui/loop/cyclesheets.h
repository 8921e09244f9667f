// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"

#include <functional>

class QWidget;

namespace gavel {

class Workbench;

/// The REVIEW CYCLE block, why the cycle is as deep as it is, the loop's caps, and suppressions that are running out.
void showCycle(Workbench &bench, QWidget *owner);

/// The diff since the last cycle, or from the cycle before to this one, with the modes in which to review again.
void showChanges(Workbench &bench, QWidget *owner, const std::function<void(const QList<Mode> &)> &reviewAgain);

} // namespace gavel
