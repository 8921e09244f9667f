// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/review.h"
#include "workflow/intake/deliveries.h"

namespace gavel {

/// Runs a reviewer's command on the head and, if it found anything, on the base. The command must be trusted, or need
/// no trust. A command that fails gives a failed report, and no error.
[[nodiscard]] Result<Delivery> runAnalyser(const Repository &repository, const Review &review,
                                           const ReviewerPolicy &reviewer, const Job &job);

} // namespace gavel
