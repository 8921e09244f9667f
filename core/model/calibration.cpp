// SPDX-License-Identifier: MIT
#include "model/calibration.h"

#include <cmath>

namespace gavel {

std::optional<double> Share::fraction() const
{
    return whole == 0 ? std::nullopt : std::optional(static_cast<double>(part) / whole);
}

std::optional<int> Share::percent() const
{
    if (whole == 0)
        return std::nullopt;
    const auto rounded = static_cast<int>(std::lround(100.0 * part / whole));
    return std::clamp(rounded, part > 0 ? 1 : 0, part < whole ? 99 : 100);
}

std::pair<double, double> Share::interval() const
{
    constexpr double z = 1.96;
    const double centre = part + z * z / 2;
    const double spread = z * std::sqrt(fraction().value_or(0) * (whole - part) + z * z / 4);
    return {std::max(0.0, (centre - spread) / (whole + z * z)), std::min(1.0, (centre + spread) / (whole + z * z))};
}

Tally &Tally::operator+=(const Tally &other)
{
    for (const auto count : {&Tally::findings, &Tally::cited, &Tally::refuted, &Tally::upheld, &Tally::dismissed,
                             &Tally::withdrawn, &Tally::fixed, &Tally::compared, &Tally::alone, &Tally::aloneUpheld})
        this->*count += other.*count;
    return *this;
}

std::optional<qint64> ReviewerRecord::microdollarsPerUpheld() const
{
    if (!spending.isFullyPriced() || tally.upheld == 0)
        return std::nullopt;
    return spending.usage.microdollars.value_or(0) / tally.upheld;
}

} // namespace gavel
