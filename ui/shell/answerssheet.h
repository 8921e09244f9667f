// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Readiness and Verdict with their reasons and what would change them, and the checks.
void showAnswers(Workbench &bench, QWidget *parent);
} // namespace gavel
