// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "support/scratchrepository.h"

namespace gavel::bench {

/// A made-up review. Each file has 36 changed lines in six hunks.
struct Size {
    int files = 3000;
    int findings = 100'000;
};

/// Commits the change, and takes in four reports of equal length: three analysers' in SARIF, and a model's, of whose
/// quotes one in fifty is invented. One finding in five has a duplicate in another report.
[[nodiscard]] Result<void> storeLargeReview(const test::ScratchRepository &repository, Size size);

/// Saves a fifth report like the analysers', and gives its path.
[[nodiscard]] QString saveLateReport(const test::ScratchRepository &repository, Size size);

} // namespace gavel::bench
