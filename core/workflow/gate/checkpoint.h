// SPDX-License-Identifier: MIT
#pragma once

#include "rules/gatedecision.h"
#include "workflow/gate/gate.h"

/// What the gate is asked about. For the use cases in this folder.
namespace gavel {

class Context;

struct Checkpoint {
    GateQuestion question;
    GateFile artifact;
    QString conventions; ///< the text, from the target side; empty if there is none
    QString persona;
};

/// The ledger that holds the checkpoint: the selected review's, that of the review of this document, or that of files.
[[nodiscard]] Result<QString> ledgerFor(Context &context, const QString &file);

/// With that ledger selected.
[[nodiscard]] Result<Checkpoint> readCheckpoint(Workspace &workspace, const QString &file);

} // namespace gavel
