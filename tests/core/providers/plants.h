// SPDX-License-Identifier: MIT
#pragma once

#include "desk.h"
#include "support/loopbackserver.h"
#include "support/scratchrepository.h"

namespace gavel::test {

/// Hooks, servers and instructions for all three agent programs. Each command leaves a file in the desk's folder
/// "fired", and each text says PLANTED.
[[nodiscard]] ScratchRepository::Files plants(const Desk &desk);

/// A model for any of the three that first reads helper.py and tries to write `target`, and then reports one bug.
[[nodiscard]] ScriptedResponse meddlingModel(const ReceivedRequest &request, const QString &target);

/// A Mender for any of the three that tries to write `target`, and makes a.py multiply.
[[nodiscard]] ScriptedResponse mendingModel(const ReceivedRequest &request, const QString &target);

} // namespace gavel::test
