// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "workflow/loop/delta.h"
#include "workflow/providers/consultation.h"

/// What a verifier is asked, and how its answer is checked. It sees code and findings, and nobody's account of a fix.
namespace gavel {

class Workspace;

/// Findings in one file, raised on one snapshot, for one model.
struct VerifierBatch {
    ProviderSettings provider;
    QList<Finding> findings;
    Delta since; ///< they were raised
};

[[nodiscard]] Result<Inquiry> inquiryFor(Workspace &workspace, const Review &review, const VerifierBatch &batch);

/// One for each finding. A reading whose quote is not in the snapshot is Unsure, and so is a fix that points at no
/// edit.
[[nodiscard]] Result<QList<Rereading>> rereadingsFrom(const Repository &repository, const VerifierBatch &batch,
                                                      const Counsel &counsel);

} // namespace gavel
