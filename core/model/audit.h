// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/result.h"

#include <optional>

namespace gavel {

struct LedgerFault {
    EntryId entry; ///< the first that is broken, or the one that is missing
    Error error;
};

/// What checking a store's hash chains found.
struct LedgerAudit {
    qint64 entries = 0;
    EntryId newest; ///< kept somewhere else, it vouches for all that its store wrote before it
    std::optional<LedgerFault> fault;
    qint64 received = 0; ///< the entries that were written elsewhere
    qint64 withheld = 0; ///< entries of the same reviews that those name, and that never came
    qint64 pruned = 0;   ///< entries of which only the ids are left; `entries` does not count them
};

} // namespace gavel
