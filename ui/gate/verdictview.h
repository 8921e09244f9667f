// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"
#include "ui/widgets/itemlist.h"

class QBoxLayout;

namespace gavel {

class Workbench;

[[nodiscard]] QString caseKey(const GateVerdict &verdict);

[[nodiscard]] ListItem verdictItem(const GateVerdict &verdict);

/// The record, the person's answer and the Notary. Its dialogs belong to `owner`.
[[nodiscard]] QBoxLayout *verdictView(Workbench &bench, QWidget *owner, const GateVerdict &verdict);

} // namespace gavel
