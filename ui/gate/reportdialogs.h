// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

/// What a review leaves behind.
namespace gavel {

class Workbench;

void showFinalReport(Workbench &bench, QWidget *parent);

/// An entry for the decisions registry, to edit and propose.
void editDecision(Workbench &bench, QWidget *parent);

} // namespace gavel
