// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/gate/staging.h"

namespace gavel {

/// The question to the Notary's model on these sealed files. For the use cases in this folder.
[[nodiscard]] Result<Consultation> briefNotary(Context &context, const QList<GateFile> &sealed,
                                               const ProviderSettings &provider);

} // namespace gavel
