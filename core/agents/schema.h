// SPDX-License-Identifier: MIT
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gavel {

struct Fitting {
    QJsonValue value;     ///< with its enum values spelt as the schema spells them
    QStringList problems; ///< in sentences for a model; empty if it fits
};

/// Checks the portable subset of JSON Schema: type, properties, required, additionalProperties, items and enum.
/// Enums are compared without case, since schema enforcement does not keep it.
[[nodiscard]] Fitting fitToSchema(const QJsonValue &value, const QJsonObject &schema);

} // namespace gavel
