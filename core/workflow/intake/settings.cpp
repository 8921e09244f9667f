// SPDX-License-Identifier: MIT
#include "workflow/intake/settings.h"

#include "formats/policyreader.h"
#include "git/gittree.h"
#include "model/tr.h"
#include "system/files.h"

namespace gavel {

Result<std::optional<Policy>> targetPolicy(const Repository &repository, const Snapshot &snapshot)
{
    ObjectReader reader(repository);
    const std::optional<QByteArray> bytes = GitTree(reader, snapshot.targetTree).read(policyFileName.toString());
    GAVEL_TRY(reader.status());
    if (!bytes)
        return std::nullopt;
    const auto policy = readPolicy(*bytes, policyFileName.toString());
    if (!policy) {
        const QString target = snapshot.targetName.isEmpty() ? snapshot.targetCommit.brief() : snapshot.targetName;
        return fail(
            policy.error().text(),
            Tr::tr("The policy is read from %1: commit the correction there, or give a corrected file with --policy.")
                .arg(target));
    }
    return *policy;
}

Result<ReviewSettings> settingsFor(const Repository &repository, const Snapshot &snapshot, const ReviewRequest &request,
                                   const std::optional<ReviewSettings> &previous)
{
    ReviewSettings settings = previous.value_or(ReviewSettings());
    settings.change = request.change;
    if (request.scope)
        settings.scope = request.scope;

    if (!request.policyFile.isEmpty()) {
        GAVEL_LET(const QByteArray bytes, readFile(request.policyFile));
        GAVEL_LET(settings.policy, readPolicy(bytes, request.policyFile));
        settings.policySource = PolicySource::File;
    } else {
        GAVEL_LET(const std::optional<Policy> policy, targetPolicy(repository, snapshot));
        if (policy || settings.policySource != PolicySource::File) {
            settings.policy = policy.value_or(Policy());
            settings.policySource = policy ? PolicySource::Target : PolicySource::None;
        }
    }

    // The policy's commands expect the whole project, and a document's snapshot is that one file.
    if (request.change.kind == ChangeKind::Document) {
        settings.policy.checks.clear();
        for (ReviewerPolicy &reviewer : settings.policy.reviewers)
            reviewer.command.reset();
    }

    // Shadow mode is never remembered: a gate that had been switched off once would stay off unseen.
    settings.shadow = request.modes.contains(Mode::Shadow)
                      || (settings.policy.mode == Mode::Shadow && !request.modes.contains(Mode::Enabled));
    return settings;
}

} // namespace gavel
