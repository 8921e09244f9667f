// SPDX-License-Identifier: MIT
#pragma once

#include "formats/json/json.h"
#include "model/claim.h"

#include <functional>

/// SARIF that Gavel wrote has `gavel` properties, with what the standard has no field for. They are claims like any
/// others: evidence is checked again, and no status or ruling comes back.
namespace gavel::formats::sarif {

[[nodiscard]] bool isOwnRun(Json run);

/// Adds a report for each of the run's reviewers. `claimOf` reads a result's standard fields.
void readOwnRun(Json run, const QList<Json> &results, const std::function<Claim(Json)> &claimOf,
                QList<ParsedReport> &reports);

} // namespace gavel::formats::sarif
