// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QList>

class QWidget;

/// What models do for the gatekeeper, in the window.
namespace gavel {

class Workbench;
struct Budget;

/// Adds review.validate and review.stand-in.
void addValidationCommands(Workbench &bench, QWidget *window);

/// Shows what would be sent for a stand-in's answers to these challenges, or to all that wait for an imported report's
/// author; then runs it.
void askForStandIn(Workbench &bench, QWidget *parent, QList<ChallengeId> challenges = {});

/// What a panel's plan said would follow it. It is silent if no model has anything to do.
void validateAfterPanel(Workbench &bench, const Budget &budget);

} // namespace gavel
