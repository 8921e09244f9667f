// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// The text with "[key]" wherever the key stands: as it is, escaped for JSON, or escaped for a URL.
/// A key under eight characters is a placeholder such as "none", and stays: removing it would garble answers.
/// Call it before shortening a text, or half of a key may remain.
[[nodiscard]] QString withoutKey(QString text, const QString &key);

} // namespace gavel
