// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/intake/intake.h"
#include "workflow/workspace.h"

namespace gavel {

/// Whether it is a patch file or a document, and so has nothing to do with a branch.
[[nodiscard]] bool isOfFile(const ChangeSpec &change);

struct CommitSummary {
    ObjectId id;
    QString subject;
};

/// What a user can choose from when starting a review.
struct ChangeChoices {
    QString currentBranch; ///< empty if HEAD is detached
    QString defaultBranch;
    QStringList branches; ///< local ones first, most recently committed to first
    QList<CommitSummary> recentCommits;
    bool hasStagedWork = false;
    bool hasUncommittedWork = false;
    ChangeSpec suggested;
};

/// If the user has picked a file, that is what is suggested: as a patch or a document, by its name.
[[nodiscard]] Result<ChangeChoices> changeChoices(Workspace &workspace, const QString &file = {});

/// A policy in the work tree, for a change whose target has none.
struct PolicyOffer {
    QString path; ///< for ReviewRequest::policyFile
    QString text;
};

/// What reviewing a change would involve. Nothing is recorded.
struct ChangePreview {
    int files = 0;
    int added = 0;
    int removed = 0;
    QString suggestedName;
    std::optional<PolicyOffer> policyOffer;
};

/// Selects the review that a change belongs to when the user names none: a patch or document has one of its own, and
/// anything else continues the branch's. If its target has absorbed that one, it is closed and a new one is selected.
[[nodiscard]] Result<void> selectReviewFor(Workspace &workspace, const ChangeSpec &change);

/// Fails as runReview() would: for an unknown revision, an empty change or a broken policy.
[[nodiscard]] Result<ChangePreview> previewChange(Workspace &workspace, const ChangeSpec &change);

/// runReview() under `name`, or with none under the suggested one. If that fails, the review that was selected still
/// is.
[[nodiscard]] Result<Review> runReviewNamed(Workspace &workspace, QString name, const ReviewRequest &request,
                                            const Job &job);
/// runReview() on the selected review, unless its target has absorbed that: the work that follows is a review of its
/// own.
[[nodiscard]] Result<Review> runReviewOnward(Workspace &workspace, const ReviewRequest &request, const Job &job);

/// The ReviewRequest::modes with which the next cycle gates as this one does.
[[nodiscard]] QList<Mode> keptModes(const Review &review);

} // namespace gavel
