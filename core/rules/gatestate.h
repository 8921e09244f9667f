// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "rules/record.h"

/// What the gate has said, and which of that still holds.
namespace gavel {

/// The verdicts among one ledger's entries, oldest first, each with its answer and the Notary's opinion. The latest at
/// each checkpoint is taken to be in force.
[[nodiscard]] QList<GateVerdict> gateVerdictsOf(const QList<Entry> &entries);

/// The same for a review, which must have its verdict. GateState::files is left empty.
[[nodiscard]] GateState gateStateOf(const Record &record, const Review &review);

/// The person's answer that holds for this artifact on these grounds. Revise holds whatever the grounds; proceed only
/// while there are none that the person did not see.
[[nodiscard]] std::optional<GateAnswer> answerFor(const QList<GateVerdict> &earlier, const ContentHash &artifact,
                                                  const QStringList &grounds);

/// Only an escalation or the Notary's disagreement takes an answer.
[[nodiscard]] bool takesAnswer(const GateVerdict &verdict);

[[nodiscard]] GateAgreement agreementOf(const QList<GateVerdict> &verdicts);

} // namespace gavel
