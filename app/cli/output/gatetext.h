// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"

#include <QJsonObject>

/// The flow gate's verdicts, as text and as JSON.
namespace gavel::cli {

/// The record's seven fields, then the answer and the Notary's opinion.
[[nodiscard]] QStringList gateVerdictText(const GateVerdict &verdict);
[[nodiscard]] QJsonObject gateVerdictJson(const GateVerdict &verdict);

/// What waits for the lead, each with the command that answers it. Empty if nothing does.
[[nodiscard]] QStringList gateCasesText(const GateState &gate);
[[nodiscard]] QJsonArray gateCasesJson(const GateState &gate);

/// The third answer in a few words: "Proceed", "Not asked yet".
[[nodiscard]] QString gateAnswerText(const GateState &gate);
[[nodiscard]] QJsonObject gateJson(const GateState &gate);

} // namespace gavel::cli
