// SPDX-License-Identifier: MIT
#pragma once

#include "ui/disputes/queue.h"

class QBoxLayout;

namespace gavel {

class Workbench;

/// Both positions with their code, every round, and the ways to carry an open challenge on. Dialogs open over `page`.
[[nodiscard]] QBoxLayout *caseView(Workbench &bench, QWidget *page, const Case &shown);

void copyRequests(Workbench &bench, const QList<DelegationRequest> &requests);
/// Asks for a reviewer's responses, pasted or from a file, and reports what became of each.
void takeResponses(Workbench &bench, QWidget *parent);

} // namespace gavel
