// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/gate/staging.h"

/// The gate's model. For the use cases in this folder.
namespace gavel {

[[nodiscard]] Result<Consultation> briefGate(const Repository &repository, const Checkpoint &checkpoint,
                                             ProviderSettings provider);

/// A verdict that is missing, malformed, on something else or late gives an opinion that escalates. Cancelling is an
/// error.
[[nodiscard]] Result<GateOpinion> hearGate(Context &context, const Consultation &consultation, const GatePolicy &policy,
                                           const Budget &budget, const Job &job);

} // namespace gavel
