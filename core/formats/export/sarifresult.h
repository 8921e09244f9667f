// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/findingexport.h"

#include <QJsonObject>

/// One finding in SARIF's terms.
namespace gavel::formats::sarif {

/// A message in which braces, links and hidden characters are plain text.
[[nodiscard]] QJsonObject messageOf(const QString &text);

/// An analyser's own rule, or else one for this finding alone, since GitHub takes an alert's title from its rule.
[[nodiscard]] QString ruleIdOf(const Finding &finding);

/// The descriptor of the rule that these findings share.
[[nodiscard]] QJsonObject ruleOf(const QList<const FindingState *> &findings);

/// Its fix is left out unless its columns are right in `unit`.
[[nodiscard]] QJsonObject resultOf(const PlacedFinding &placed, const Policy &policy, ColumnUnit unit);

} // namespace gavel::formats::sarif
