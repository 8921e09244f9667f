// SPDX-License-Identifier: MIT
#pragma once

#include "model/examination.h"

/// The answers of the gatekeeper's model and of those whom it asks, once they fit the schemas in resources/prompts.
namespace gavel {

[[nodiscard]] QList<Scrutiny> readScrutinies(const QByteArray &json);
[[nodiscard]] QList<Objection> readOmissions(const QByteArray &json);
[[nodiscard]] QList<Opposition> readOppositions(const QByteArray &json);
[[nodiscard]] QList<Weighing> readWeighings(const QByteArray &json);
[[nodiscard]] QList<ModelResponse> readModelResponses(const QByteArray &json);

} // namespace gavel
