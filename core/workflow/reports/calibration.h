// SPDX-License-Identifier: MIT
#pragma once

#include "model/calibration.h"
#include "model/job.h"
#include "model/result.h"

namespace gavel {

class Workspace;

/// Over all reviews of the repository, closed ones too. It records nothing, and leaves the selection as it is.
[[nodiscard]] Result<CalibrationReport> calibrate(Workspace &workspace, const Job &job = {});

} // namespace gavel
