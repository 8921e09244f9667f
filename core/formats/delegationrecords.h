// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"
#include "model/result.h"

namespace gavel {

/// DELEGATION REQUEST records in the given order, and then once the form in which to answer. Never translated.
[[nodiscard]] QString writeRequests(const QList<DelegationRequest> &requests);

/// A response from its four fields, with what they cite.
[[nodiscard]] DelegationResponse makeResponse(const QString &label, Resolution resolution, const QString &evidence,
                                              const QString &amended);

/// The rated findings in the amended part of an answer to a GAP- challenge.
[[nodiscard]] QList<Claim> claimsRaisedBy(const DelegationResponse &response);

/// Reads DELEGATION RESPONSE records as people paste them. Fails if there is none, or if one is incomplete.
[[nodiscard]] Result<QList<DelegationResponse>> readResponses(const QByteArray &bytes);

} // namespace gavel
