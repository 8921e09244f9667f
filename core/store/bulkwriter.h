// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"

#include <functional>

namespace gavel {

/// The act's bulk, in the form that jsoncodec.h describes. Empty if it has none.
[[nodiscard]] QByteArray writeBulk(const Act &act);
/// The same in pieces that stay in the processor's cache: gives the last, and hands the others to `take` in order.
[[nodiscard]] QByteArray writeBulk(const Act &act, const std::function<void(QByteArrayView piece)> &take);

} // namespace gavel
