// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "workflow/workspace.h"

namespace gavel {

struct ReportFile {
    QString path;                      ///< "-" is standard input
    QString reviewer;                  ///< empty: the report names its reviewer, or else its file name does
    std::optional<QByteArray> content; ///< for a report that is in no file, such as a pasted one; `path` then names it
};

struct Coverage {
    QString reviewer;
    QStringList globs;
};

/// A scope or policy file that is left empty keeps its value from the review's last run.
struct ReviewRequest {
    ChangeSpec change;
    QList<ReportFile> reports;
    QList<Coverage> covers;
    std::optional<Scope> scope;
    QList<Mode> modes;
    QString policyFile;                         ///< read instead of the target's .gavel.yml
    bool trust = false;                         ///< the user has seen the policy's commands and lets them run
    std::optional<QStringList> analysers;       ///< ready-made ones, by name. Empty optional keeps the earlier choice
    std::optional<PullRequestLink> pullRequest; ///< set if the change was fetched from one
};

/// Reads `A..B`, `A...B` or one commit.
[[nodiscard]] ChangeSpec parseRange(const QString &range);

/// Snapshots the change, takes in the reports, and runs the policy's trusted analysers and checks. A new snapshot is
/// the selected review's next cycle. Bad input fails before anything is recorded; an unreadable report is no error,
/// and is recorded as failed.
[[nodiscard]] Result<Review> runReview(Workspace &workspace, const ReviewRequest &request, const Job &job = {});

/// Takes reports into the current cycle without a new snapshot.
[[nodiscard]] Result<Review> addReports(Workspace &workspace, const QList<ReportFile> &reports,
                                        const QList<Coverage> &covers = {}, const Job &job = {});

/// Remembers for this repository that a reviewer's paths start from that folder ("." for the root). From the next
/// runReview() or addReports() on it holds, for the report that is already in too.
[[nodiscard]] Result<void> rememberReportFolder(Workspace &workspace, const QString &reviewer, const QString &folder);

/// Runs the policy's analysers and checks on the current snapshot, if they are trusted or `trust` is given.
[[nodiscard]] Result<Review> runCommands(Workspace &workspace, bool trust, const Job &job = {});

} // namespace gavel
