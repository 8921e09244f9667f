// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "model/result.h"

/// Pieces that requests to models are made of.
namespace gavel {

/// resources/prompts/NAME.schema.json, which a repository cannot replace.
[[nodiscard]] Result<QByteArray> schemaOf(const QString &prompt);

/// The text under a heading, to go after other text. Nothing if there is no text.
[[nodiscard]] QString section(const QString &heading, const QString &text);
[[nodiscard]] QString bullets(const QStringList &items);

/// How many tokens of material fit beside the `rest` of a request. A quarter of the context is left for tools and a
/// repair. Models read long requests less closely, so there is a limit however large the context is.
[[nodiscard]] Result<qint64> roomForMaterial(const ProviderSettings &provider, const QString &rest);

} // namespace gavel
