// SPDX-License-Identifier: MIT
#pragma once

#include "rules/undoing.h"
#include "workflow/context.h"

namespace gavel {

/// Who acts through this context.
[[nodiscard]] inline Author authorOf(Context &context)
{
    return {context.signature().writer};
}

} // namespace gavel
