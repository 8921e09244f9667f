// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"

/// For the use cases in this layer.
namespace gavel {

/// A response, and where it came from.
struct GivenResponse {
    DelegationResponse response;
    Responder responder = Responder::Pasted;
    QString model;       ///< unless pasted
    QList<Claim> raised; ///< what it adds in answer to a GAP- challenge; if empty, the amended finding is read for that
};

struct ResponseNote {
    QString label;
    QString sentence;    ///< what came of it, for the user
    bool counted = true; ///< it is on the record, now or from before
};

/// The label of what a response's Finding ID names: a finding by any of its names, or a challenge.
[[nodiscard]] Result<QString> labelAnswered(const Review &review, const QString &name);

/// Judges and records the responses. Those under one label make one round. One that names nothing under challenge is
/// not counted, and is no error. Call it in a transaction.
[[nodiscard]] Result<QList<ResponseNote>> recordResponses(Context &context, const QList<GivenResponse> &responses);

} // namespace gavel
