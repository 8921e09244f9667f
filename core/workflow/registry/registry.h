// SPDX-License-Identifier: MIT
#pragma once

#include "model/finalreport.h"
#include "model/registry.h"
#include "model/result.h"

/// What a review leaves behind: its final report, and an entry in the decisions registry.
namespace gavel {

class Workspace;

[[nodiscard]] FinalReport finalReport(const Review &review);
[[nodiscard]] QString finalReportText(const Review &review);

/// Only after a final HIGH, Approve or escalation.
[[nodiscard]] bool mayRecordDecision(const Review &review);

struct RegistryOffer {
    bool exists = false;
    QList<RegistryEntry> suggestions; ///< without those that the registry has
    RegistryEntry blank;
    QString warning; ///< what is amiss with the registry, in the user's language; it keeps no entry out
};

/// Fails unless mayRecordDecision().
[[nodiscard]] Result<RegistryOffer> offerDecision(Workspace &workspace);

struct DecisionRequest {
    RegistryEntry entry;
    bool create = false; ///< the registry may be made if there is none
};

struct ProposedDecision {
    ProposalState proposal;
    Review review;
};

/// Records a proposal, which is approved by its hash like any other. No file of the user's changes.
[[nodiscard]] Result<ProposedDecision> proposeDecision(Workspace &workspace, const DecisionRequest &request);

} // namespace gavel
