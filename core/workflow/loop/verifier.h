// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/result.h"
#include "model/review.h"
#include "workflow/providers/duties.h"

/// The verifier reads the code again for each standing finding that no reviewer has raised on this snapshot.
namespace gavel {

class Workspace;

struct VerifyRequest {
    QList<FindingId> findings; ///< empty for all
    ModelChoice model;
    bool seatsOnly = false; ///< no verifier of its own: each seat's provider reads that seat's findings
    /// As part of a fresh review: the default provider is never used, nothing is asked twice, and in a full cycle the
    /// seats see to their own findings.
    bool unasked = false;
};

struct Verification {
    Review review;
    QList<Rereading> rereadings; ///< of this run
    QStringList problems;        ///< sentences: what was not read, and why
    Usage usage;
};

/// Unless it is unasked, it fails where there is nothing to verify or nobody to do it.
[[nodiscard]] Result<Disclosure> planVerification(Workspace &workspace, const VerifyRequest &request);

/// A call that fails, is cancelled or would pass the budget is no error: its findings stay as they were.
[[nodiscard]] Result<Verification> verifyFindings(Workspace &workspace, const VerifyRequest &request,
                                                  const Job &job = {});

/// "2 fixed, 1 still there"
[[nodiscard]] QString sightingsText(const QList<Rereading> &rereadings);

} // namespace gavel
