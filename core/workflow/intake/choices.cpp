// SPDX-License-Identifier: MIT
#include "workflow/intake/choices.h"

#include "git/branches.h"
#include "git/diff.h"
#include "git/snapshots.h"
#include "model/text.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/intake/settings.h"
#include "workflow/loop/advance.h"

#include <QDir>

namespace gavel {
namespace {

QList<CommitSummary> recentCommits(const Repository &repository)
{
    const QString log = repository.ask({u"log"_s, u"--no-show-signature"_s, u"--max-count=50"_s, u"--format=%H %s"_s})
                            .value_or(QString());
    QList<CommitSummary> commits;
    for (const QString &line : log.split(u'\n', Qt::SkipEmptyParts))
        commits.append({{line.section(u' ', 0, 0)}, line.section(u' ', 1)});
    return commits;
}

/// Having looked at a pull request must not make the work on this branch its next cycle.
bool isOfOthersPullRequest(const Review &review, const QString &branch)
{
    return !review.pullRequest.url.isEmpty() && review.pullRequest.headBranch != branch;
}

QString suggestName(const Repository &repository, const ChangeSpec &change, const Snapshot &snapshot)
{
    if (isOfFile(change))
        return QFileInfo(change.head).fileName();
    if (change.kind == ChangeKind::Commit)
        return snapshot.headCommit.brief();
    if (change.kind == ChangeKind::Range && change.head != u"HEAD")
        return change.head;
    const QString branch = currentBranch(repository);
    return branch.isEmpty() ? snapshot.headCommit.brief() : branch;
}

} // namespace

bool isOfFile(const ChangeSpec &change)
{
    return change.kind == ChangeKind::Patch || change.kind == ChangeKind::Document;
}

Result<ChangeChoices> changeChoices(Workspace &workspace, const QString &file)
{
    const Repository &repository = workspace.context().repository();
    const bool isPatch = file.endsWith(u".patch") || file.endsWith(u".diff");
    const ChangeSpec ofFile{.kind = isPatch ? ChangeKind::Patch : ChangeKind::Document, .head = file};
    if (repository.isAdopted())
        return ChangeChoices{.suggested = ofFile};
    ChangeChoices choices{.currentBranch = currentBranch(repository),
                          .defaultBranch = defaultBranch(repository),
                          .branches = allBranches(repository),
                          .recentCommits = recentCommits(repository)};
    GAVEL_LET(const QByteArray status, repository.run({u"status"_s, u"--porcelain"_s, u"--no-renames"_s, u"-z"_s}));
    for (const QString &line : decodePaths(status)) {
        choices.hasUncommittedWork = true;
        choices.hasStagedWork |= line.front() != u' ' && line.front() != u'?';
    }

    const QString head = choices.currentBranch.isEmpty() ? u"HEAD"_s : choices.currentBranch;
    if (!file.isEmpty())
        choices.suggested = ofFile;
    else if (choices.hasUncommittedWork || choices.recentCommits.isEmpty())
        choices.suggested = {.kind = ChangeKind::WorkTree};
    else if (!choices.defaultBranch.isEmpty() && !repository.isAncestor(head, choices.defaultBranch))
        choices.suggested = {ChangeKind::Range, choices.defaultBranch, head};
    else
        choices.suggested = {.kind = ChangeKind::Commit, .head = choices.recentCommits.first().id.hex};
    return choices;
}

Result<void> selectReviewFor(Workspace &workspace, const ChangeSpec &change)
{
    GAVEL_LET(const std::optional<Review> lastUsed, workspace.context().findReview());
    const QString branch = currentBranch(workspace.context().repository());
    if (isOfFile(change))
        workspace.select(QFileInfo(change.head).fileName());
    else if (lastUsed && (isOfFile(lastUsed->settings.change) || isOfOthersPullRequest(*lastUsed, branch)))
        workspace.select(branch.isEmpty() ? u"HEAD"_s : branch);
    GAVEL_LET(const bool hasEnded, closeIfAbsorbed(workspace));
    if (!hasEnded)
        return {};
    return liveReviewName(workspace, workspace.selectedName()).map([&](const QString &name) {
        workspace.select(name);
    });
}

Result<ChangePreview> previewChange(Workspace &workspace, const ChangeSpec &change)
{
    const Repository &repository = workspace.context().repository();
    GAVEL_LET(const Snapshot snapshot, takeSnapshot(repository, change, {}));
    GAVEL_LET(const std::optional<Policy> policy, targetPolicy(repository, snapshot));
    GAVEL_LET(const Change diff, diffTrees(repository, snapshot.baseTree, snapshot.headTree));

    ChangePreview preview{static_cast<int>(diff.files.size()), diff.added(), diff.removed()};
    GAVEL_LET(preview.suggestedName, liveReviewName(workspace, suggestName(repository, change, snapshot)));
    const QString path = QDir(repository.workTree()).filePath(policyFileName.toString());
    if (const auto bytes = readFile(path); bytes && !policy && !QFileInfo(path).isSymLink())
        preview.policyOffer = {path, decodeText(*bytes).text};
    return preview;
}

Result<Review> runReviewNamed(Workspace &workspace, QString name, const ReviewRequest &request, const Job &job)
{
    if (name.isEmpty()) {
        GAVEL_LET(const ChangePreview preview, previewChange(workspace, request.change));
        name = preview.suggestedName;
    }
    const QString former = workspace.selectedName();
    workspace.select(name);
    Result<Review> review = runReview(workspace, request, job);
    if (!review)
        workspace.select(former);
    return review;
}

Result<Review> runReviewOnward(Workspace &workspace, const ReviewRequest &request, const Job &job)
{
    const QString former = workspace.selectedName();
    GAVEL_TRY(closeIfAbsorbed(workspace));
    GAVEL_LET(const QString name, liveReviewName(workspace, former));
    workspace.select(name);
    Result<Review> review = runReview(workspace, request, job);
    if (!review && !workspace.hasReview().value_or(false))
        workspace.select(former);
    return review;
}

QList<Mode> keptModes(const Review &review)
{
    if (review.settings.shadow == (review.settings.policy.mode == Mode::Shadow))
        return {};
    return {review.settings.shadow ? Mode::Shadow : Mode::Enabled};
}

} // namespace gavel
