// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

class QWidget;

namespace gavel {

class Workbench;

/// Shows the finding's report as it came in, at the finding.
void showOriginal(Workbench &bench, QWidget *parent, const FindingId &finding);
void showOriginalOfReviewer(Workbench &bench, QWidget *parent, const QString &reviewer);

} // namespace gavel
