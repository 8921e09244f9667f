// SPDX-License-Identifier: MIT
#pragma once

#include "model/registry.h"
#include "model/result.h"

/// Reads and extends the decisions registry.
namespace gavel {

/// Whether an entry has this title, whatever its date, case and punctuation.
[[nodiscard]] bool hasRegistryEntry(const QByteArray &registry, const QString &title);

/// Whether another section follows its last changelog, which belongs at the end.
[[nodiscard]] bool hasMisplacedChangelog(const QByteArray &registry);

/// The registry with the entry above its last changelog, and a line for it in that changelog, which is added if there
/// is none. Every other byte stays. An empty file gets a heading.
[[nodiscard]] Result<QByteArray> withRegistryEntry(const QByteArray &registry, const RegistryEntry &entry, QDate day);

} // namespace gavel
