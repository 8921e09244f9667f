// SPDX-License-Identifier: MIT
#pragma once

#include "model/seatreply.h"

/// Model seats' answers, once they have been validated against the schemas in resources/prompts.
namespace gavel {

/// Its claims have no ids yet. A persona's have a line but no path, and their objection starts the body.
[[nodiscard]] SeatReply readSeatReply(const QByteArray &json);
[[nodiscard]] QList<Judgment> readJudgments(const QByteArray &json);

} // namespace gavel
