// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QWidget;

/// What a person can add to the reports, or put right in them.
namespace gavel {

class Workbench;

/// `place` is where the form starts; the user can change it.
void addOwnFinding(Workbench &bench, QWidget *parent, const Anchor &place);
void correctPlace(Workbench &bench, QWidget *parent, const FindingState &state, const Anchor &place);

} // namespace gavel
