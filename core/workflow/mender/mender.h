// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/providers/duties.h"
#include "workflow/workspace.h"

namespace gavel {

struct MendRequest {
    QList<FindingId> findings; ///< empty: all that stand
    bool trust = false;
    bool unattended = false; ///< approve and apply at once, unless a stop forbids it
    /// Lets a model draft: the chosen provider, or else the one with the role `mender`. If this is empty, or there is
    /// no such provider, only the fixes that the findings carry are applied.
    std::optional<ModelChoice> model;
    QString note; ///< for a model: what a person has decided, or wants of this draft
};

/// Whether one standing finding can be chosen.
struct MendChoice {
    FindingId finding;
    bool byOwnFix = false; ///< it carries a fix that can be applied without a model
    bool byModel = false;
    QString obstacle;         ///< why not by its own fix, or not at all
    std::optional<Stop> stop; ///< choosing it is refused until a person has decided this
};

/// One for each standing finding, worst first.
[[nodiscard]] QList<MendChoice> mendChoices(const Review &review);

/// What mend() would send; no calls if no model would be asked. Fails where mend() would refuse.
[[nodiscard]] Result<Disclosure> planMend(Workspace &workspace, const MendRequest &request);

struct Mended {
    ProposalHash proposal;
    Review review;
};

/// Drafts fixes in a scratch copy, and runs the checks there. The new proposal supersedes one that was waiting. Unless
/// unattended, no file of the user's changes.
[[nodiscard]] Result<Mended> mend(Workspace &workspace, const MendRequest &request, const Job &job = {});

/// The findings that the Mender left to a person's decision. They hold up no approval but an unattended one.
[[nodiscard]] QList<Stop> stopsOfLeftFindings(const Proposal &proposal);

struct PartRequest {
    ProposalHash proposal;
    QList<FindingId> findings; ///< findings that a model fixed in one step stay together
    bool trust = false;
};

/// Makes a new proposal of some fixes of the waiting one, and checks it. No model is asked, and nothing is approved.
/// Fails if one of those fixes builds on one that is left out.
[[nodiscard]] Result<Mended> mendPart(Workspace &workspace, const PartRequest &request, const Job &job = {});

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
