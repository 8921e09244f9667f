// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/workspace.h"

namespace gavel {

struct MendRequest {
    QList<FindingId> findings; ///< empty: all that stand
    bool trust = false;
    bool unattended = false; ///< approve and apply at once, unless a stop forbids it
};

struct Mended {
    ProposalHash proposal;
    Review review;
};

/// Drafts the fixes that the findings carry in a scratch copy, and runs the checks there. The new proposal supersedes
/// one that was waiting. Unless unattended, no file of the user's changes.
[[nodiscard]] Result<Mended> mend(Workspace &workspace, const MendRequest &request, const Job &job = {});

/// Resolves a proposal's hash, or a prefix of at least eight digits.
[[nodiscard]] Result<ProposalHash> resolveProposal(const Review &review, const QString &hash);

struct Approval {
    ProposalHash proposal;
    QString acceptedRisk; ///< needed if the proposal has stops
    bool apply = true;
};

/// Approves and applies: all files or none. The patched code becomes the next cycle, on which the trusted analysers
/// and checks run again. If it cannot be applied, no approval is recorded.
[[nodiscard]] Result<Review> approve(Workspace &workspace, const Approval &approval, const Job &job = {});
[[nodiscard]] Result<Review> applyApproved(Workspace &workspace, const ProposalHash &proposal, const Job &job = {});
[[nodiscard]] Result<Review> reject(Workspace &workspace, const ProposalHash &proposal, const QString &reason);

} // namespace gavel
