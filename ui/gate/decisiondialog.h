// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// An entry for the decisions registry, to edit and propose.
void editDecision(Workbench &bench, QWidget *parent);

} // namespace gavel
