// SPDX-License-Identifier: MIT
#pragma once

#include "rules/mendselection.h"

namespace gavel {

struct MendRequest;

/// No findings means all that stand. Fails at a stop about the review or about one of them, and if the
/// request is unattended, while anything is reserved for a person.
[[nodiscard]] Result<Assignments> assignFindings(const Review &review, const MendRequest &request, bool hasModel);

} // namespace gavel
