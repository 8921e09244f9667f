// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

/// The shell's views that are only read or chosen from.
namespace gavel {

class Workbench;

/// Readiness and Verdict with their reasons and what would change them, and the checks.
void showAnswers(Workbench &bench, QWidget *parent);
void showShortcuts(Workbench &bench, QWidget *parent);
/// Searches the commands, the findings and the changed files.
void showPalette(Workbench &bench, QWidget *parent);

} // namespace gavel
