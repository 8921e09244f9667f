// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"

namespace gavel {

struct Answer {
    /// The last reply, with the usage and read paths of both. Malformed if it does not fit even after the repair.
    ModelReply reply;
    QByteArray json;     ///< if answered: the object alone, without any fence or prose around it
    QByteArray firstTry; ///< the reply that had to be repaired, if one had
};

/// What is wrong with an answer that fits its schema, in sentences for the model. Empty if nothing.
using AnswerCheck = std::function<QStringList(const QByteArray &json)>;

/// Asks, and validates the reply against the request's schema and `check`. A reply that does not fit is sent back
/// once, with what is wrong. A truncated or refused reply is never parsed.
[[nodiscard]] Answer askForJson(const Provider &provider, const ModelRequest &request, const CallContext &context,
                                const AnswerCheck &check = {});

} // namespace gavel
