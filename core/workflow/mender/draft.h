// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "rules/hunkties.h"
#include "workflow/context.h"

namespace gavel {

/// Runs the policy's checks on the trees of one draft, each at most once.
class DraftChecks {
public:
    DraftChecks(const Repository &repository, const Review &review, bool trusted, Job job);

    /// `occasion` says in a progress line what the tree is: "with the patch".
    [[nodiscard]] Result<CheckResult> run(const CheckPolicy &check, const ObjectId &tree, const QString &occasion);
    /// The results on the unpatched snapshot that the review lacked.
    [[nodiscard]] const QList<CheckResult> &unpatchedResults() const { return m_unpatchedResults; }

private:
    const Repository &m_repository;
    ObjectId m_unpatched;
    bool m_trusted;
    Job m_job;
    QMap<std::pair<QString, ObjectId>, CheckResult> m_results;
    QList<CheckResult> m_unpatchedResults;
};

/// A proposal in the making, step by step. Its `patchedTree` is where the last step left it.
class PatchDraft {
public:
    /// The review must outlive it.
    PatchDraft(Context &context, const Review &review, bool trusted, const Job &job);

    [[nodiscard]] const Repository &repository() const { return m_context.repository(); }
    [[nodiscard]] const Review &review() const { return m_review; }
    [[nodiscard]] Proposal &proposal() { return m_proposal; }
    [[nodiscard]] DraftChecks &checks() { return m_checks; }

    /// The first step: applies the fixes that these findings carry, and notes why any is left out.
    [[nodiscard]] Result<void> applyOwnFixes(const QList<FindingId> &findings);
    /// Takes `tree` as a model's fix for these findings. `account` has what holds for each of them.
    [[nodiscard]] Result<void> addStep(const ObjectId &tree, const QList<FindingId> &findings, ProposedFix account);
    void leaveOut(const QList<FindingId> &findings, const QString &note, const std::optional<Stop> &stop = {});

    /// Takes the patch from the trees, runs every check, finds the stops, and records the proposal. Fails if the patch
    /// is empty, or was rejected before.
    [[nodiscard]] Result<Review> submit();

private:
    [[nodiscard]] Result<void> describePatch();
    [[nodiscard]] Result<void> checkPatch();

    Context &m_context;
    const Review &m_review;
    Job m_job;
    DraftChecks m_checks;
    Proposal m_proposal;
    QList<DraftStep> m_steps;
};

} // namespace gavel
