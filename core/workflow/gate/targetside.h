// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/gate/checkpoint.h"

/// What the gate and the Notary are told comes from where the work cannot change it. For the use cases in this folder.
namespace gavel {

class Repository;

/// For a file with no review, that is what is committed.
[[nodiscard]] Result<ObjectId> targetTreeOf(const Repository &repository, const std::optional<Review> &review);

/// Fills in the conventions and the persona.
[[nodiscard]] Result<void> readTargetSide(const Repository &repository, const ObjectId &targetTree,
                                          Checkpoint &checkpoint);

/// For the selected ledger's work.
[[nodiscard]] Result<QString> notaryPrompt(Context &context);

} // namespace gavel
