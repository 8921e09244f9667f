// SPDX-License-Identifier: MIT
#pragma once

#include "formats/sarif/rules.h"
#include "model/claim.h"

#include <map>

namespace gavel::formats::sarif {

/// Reads everything in one run that points into a file.
class Locations {
public:
    explicit Locations(Json run);

    /// Fills in the claim's places, quote, trails and fix.
    void read(Json result, const Rule &rule, Claim &claim);
    [[nodiscard]] QStringList analysisTargets();

private:
    [[nodiscard]] QString pathOf(Json artifactLocation);
    [[nodiscard]] Place placeOf(Json location);
    void addTrail(const QList<Json> &locations, bool isFlow, const Rule &rule, Claim &claim);
    [[nodiscard]] QList<Json> stepsOf(Json threadFlow) const;
    [[nodiscard]] std::optional<Fix> fixOf(Json fix);

    Json m_bases;
    QList<Json> m_artifacts;
    QList<Json> m_sharedSteps;
    ColumnUnit m_unit;
    std::map<std::pair<std::string_view, std::string_view>, QString> m_paths; ///< by URI and base id
};

} // namespace gavel::formats::sarif
