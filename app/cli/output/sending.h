// SPDX-License-Identifier: MIT
#pragma once

#include "../invocation.h"
#include "model/tr.h"

namespace gavel::cli {

/// Whether the user lets it go. Only a terminal is asked, and --yes answers for it.
[[nodiscard]] bool isAgreed(bool yes, const QString &question = Tr::tr("Send it? [y/N]"));

/// Says what would be sent and where, and asks. With --dry-run it prints the requests and gives false. Fails if the
/// user says no.
[[nodiscard]] Result<bool> agreeToSend(const Disclosure &disclosure, const Invocation &call);

} // namespace gavel::cli
