// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;

/// Opens at once, and fills in when all reviews have been read. The window stays free meanwhile.
void showCalibration(Workbench &bench, QWidget *parent);

} // namespace gavel
