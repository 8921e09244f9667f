// SPDX-License-Identifier: MIT
#pragma once

#include "model/usage.h"

#include <algorithm>

namespace gavel {

/// Zero is no cap. A call that would pass a cap is not started, and passing it ends those under way.
struct Budget {
    qint64 tokens = 0;
    double dollars = 0;

    [[nodiscard]] bool isPassedBy(const Usage &usage) const
    {
        return (tokens > 0 && usage.tokens() > tokens) || (dollars > 0 && dollarsOf(usage) > dollars);
    }
    /// What is left for a further run. A cap that is used up stays a cap, and one that no call fits under.
    [[nodiscard]] Budget after(const Usage &usage) const
    {
        return {tokens > 0 ? std::max<qint64>(tokens - usage.tokens(), 1) : 0,
                dollars > 0 ? std::max(dollars - dollarsOf(usage), 1e-9) : 0};
    }
    [[nodiscard]] static double dollarsOf(const Usage &usage)
    {
        return static_cast<double>(usage.microdollars.value_or(0)) / 1e6;
    }
};

} // namespace gavel
