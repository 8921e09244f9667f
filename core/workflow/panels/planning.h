// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"
#include "workflow/panels/panels.h"
#include "workflow/panels/seatwork.h"

namespace gavel {

/// All that a run needs, worked out from the ledger and the snapshot.
struct Agenda {
    Snapshot snapshot;
    act::PanelConvened convening;
    QList<SeatWork> work; ///< of the seats that sit; a guard comes last

    QStringList notes;
};

/// Sends and records nothing. Questions that have been answered on this snapshot come with their answers.
[[nodiscard]] Result<Agenda> agendaFor(Context &context, PanelRequest request);

} // namespace gavel
