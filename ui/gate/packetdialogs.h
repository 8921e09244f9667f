// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"

class QWidget;

/// The files behind a verdict, and the Notary who reads them.
namespace gavel {

class Workbench;

void showStagedFiles(Workbench &bench, QWidget *parent, const GateVerdict &verdict);

/// Shows the sealed packet, and takes a person's opinion on it.
void actAsNotary(Workbench &bench, QWidget *parent, const EntryId &verdict);

void askNotaryModel(Workbench &bench, QWidget *parent, const EntryId &verdict);

} // namespace gavel
