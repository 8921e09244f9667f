// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// The parts that are not empty, with a blank line between them.
[[nodiscard]] QString paragraphs(QStringList parts);

/// Asks in words for an answer that fits the schema. Empty if there is no schema.
[[nodiscard]] QString schemaDemand(const QByteArray &schema);

} // namespace gavel
