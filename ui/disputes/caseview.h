// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"

class QBoxLayout;

namespace gavel {

class Workbench;

/// Both positions with their code, every challenge, the other reviewers' views and the comments. The case has a finding
/// or a challenge. Dialogs open over `page`.
[[nodiscard]] QBoxLayout *caseView(Workbench &bench, QWidget *page, const Case &shown);

void commentOnCase(Workbench &bench, QWidget *page, const Case &shown);

} // namespace gavel
