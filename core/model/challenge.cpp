// SPDX-License-Identifier: MIT
#include "model/challenge.h"

#include "model/calibration.h"

namespace gavel {

std::optional<int> Acceptance::percent() const
{
    return concluded() == 0 ? std::nullopt : std::optional(qRound(100.0 * accepted() / concluded()));
}

Calibration Acceptance::calibration() const
{
    if (concluded() == 0)
        return Calibration::Unknown;
    if (100 * accepted() < leastHealthyAcceptancePercent * concluded())
        return Calibration::OverEager;
    return 100 * accepted() > mostHealthyAcceptancePercent * concluded() ? Calibration::WeakReports
                                                                         : Calibration::Healthy;
}

Acceptance &Acceptance::operator+=(const Acceptance &other)
{
    corrected += other.corrected;
    withdrawn += other.withdrawn;
    defended += other.defended;
    disputed += other.disputed;
    waived += other.waived;
    return *this;
}

} // namespace gavel
