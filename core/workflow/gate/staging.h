// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/gate/checkpoint.h"
#include "workflow/providers/consultation.h"

/// All that the gate and the Notary can see. None of it is translated.
namespace gavel {

/// The artifact, the ledger's slice, the state, the conventions and the persona. No person's reasons are in them.
[[nodiscard]] QList<GateFile> stageForGate(const Checkpoint &checkpoint);

/// The artifact, the slice and the conventions: nothing that says what the gate or the verdict engine made of them.
[[nodiscard]] QList<GateFile> packetFrom(const QList<GateFile> &staged);

/// One question, for which only these files exist. They become its material, apart from the persona.
[[nodiscard]] Result<Consultation> consultationOn(const Repository &repository, const QList<GateFile> &files,
                                                  Inquiry inquiry);

/// Whether the provider can read all of that question.
[[nodiscard]] bool fitsContext(const Inquiry &inquiry);

} // namespace gavel
