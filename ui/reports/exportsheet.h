// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Lets the user choose a format, and save or copy the review in it.
void showExport(Workbench &bench, QWidget *parent);

} // namespace gavel
