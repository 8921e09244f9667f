// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"

/// What code can hold against a claim by its own words, without reading the code that it cites.
namespace gavel {

/// A challenge without its finding and id.
[[nodiscard]] std::optional<Challenge> checkClaim(Ground ground, const Claim &claim);

/// The grounds that checkClaim() knows.
inline constexpr std::array claimGrounds{Ground::Cvss, Ground::Drift, Ground::Inflated, Ground::Deflated};

/// The claim with what a correction changes in it.
[[nodiscard]] Claim amendedClaim(Claim claim, const DelegationResponse &correction);

} // namespace gavel
