// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"

class QWidget;

namespace gavel {

class Workbench;

/// Delegation by hand: requests go out by the clipboard, and responses come back by it or from a file.

void copyRequests(Workbench &bench, const QList<DelegationRequest> &requests);
/// Those that are delegated unasked, or the lesser ones if no other is open.
void copyAllRequests(Workbench &bench);
/// Offers the open requests of each reviewer, and of all.
void chooseRequests(Workbench &bench, QWidget *parent);
/// Asks for a reviewer's responses, and reports what became of each.
void takeResponses(Workbench &bench, QWidget *parent);

} // namespace gavel
