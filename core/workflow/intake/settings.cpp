// SPDX-License-Identifier: MIT
#include "workflow/intake/settings.h"

#include "formats/policyreader.h"
#include "git/gittree.h"
#include "model/tr.h"
#include "rules/checks.h"
#include "system/files.h"
#include "workflow/intake/recipes.h"

#include <algorithm>

namespace gavel {
namespace {

/// Takes the ready-made analysers out of the settings, which leaves the policy as it was written.
QList<ReviewerPolicy> takeAnalysers(ReviewSettings &settings)
{
    QList<ReviewerPolicy> taken;
    settings.policy.reviewers.removeIf([&](const ReviewerPolicy &reviewer) {
        const bool isReadyMade = reviewer.command && settings.analysers.contains(reviewer.name);
        if (isReadyMade)
            taken.append(reviewer);
        return isReadyMade;
    });
    settings.analysers.clear();
    return taken;
}

/// It follows the policy's own entries, so that one of the same name still says how its findings count.
void addAnalyser(ReviewSettings &settings, const ReviewerPolicy &analyser)
{
    const auto runsAlready = [&](const ReviewerPolicy &other) { return other.name == analyser.name && other.command; };
    if (std::ranges::any_of(settings.policy.reviewers, runsAlready))
        return;
    settings.policy.reviewers.append(analyser);
    settings.analysers.append(analyser.name);
}

Result<ReviewerPolicy> analyserNamed(const QString &name, const QString &workTree)
{
    return recipeNamed(name).and_then([&](const Recipe &recipe) { return reviewerFrom(recipe, workTree); });
}

/// Of settings from another store, only the scope and the ready-made analysers that can run here are kept.
ReviewSettings withoutForeignCommands(const ReviewSettings &settings, const QString &workTree)
{
    if (!settings.received)
        return settings;
    ReviewSettings own{.scope = settings.scope};
    for (const QString &name : settings.analysers) {
        if (const Result<ReviewerPolicy> analyser = analyserNamed(name, workTree))
            addAnalyser(own, *analyser);
    }
    return own;
}

Result<void> chooseAnalysers(ReviewSettings &settings, const ReviewRequest &request,
                             const QList<ReviewerPolicy> &earlier, const QString &workTree)
{
    if (request.change.kind == ChangeKind::Document) {
        if (request.analysers && !request.analysers->isEmpty())
            return fail(Tr::tr("Analysers do not run on a single document."),
                        Tr::tr("Review a change, or leave them out."));
        return {};
    }
    if (!request.analysers) {
        // One that has since been uninstalled stays, to be seen failing.
        for (const ReviewerPolicy &analyser : earlier)
            addAnalyser(settings, analyserNamed(analyser.name, workTree).value_or(analyser));
        return {};
    }
    for (const QString &name : *request.analysers) {
        if (const ReviewerPolicy *own = settings.policy.reviewer(name); own && own->command)
            continue;
        GAVEL_LET(const ReviewerPolicy analyser, analyserNamed(name, workTree));
        addAnalyser(settings, analyser);
    }
    return {};
}

} // namespace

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

Policy writtenPolicy(ReviewSettings settings)
{
    takeAnalysers(settings);
    std::ignore = takeDiscoveredChecks(settings);
    return settings.policy;
}

Result<ReviewSettings> settingsFor(const Repository &repository, const Snapshot &snapshot, const ReviewRequest &request,
                                   const std::optional<ReviewSettings> &previous)
{
    ReviewSettings settings = previous ? withoutForeignCommands(*previous, repository.workTree()) : ReviewSettings();
    const QList<ReviewerPolicy> earlierAnalysers = takeAnalysers(settings);
    const QList<CheckPolicy> discovered = takeDiscoveredChecks(settings);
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

    settleChecks(settings, discovered);
    GAVEL_TRY(chooseAnalysers(settings, request, earlierAnalysers, repository.workTree()));

    // Shadow mode is never remembered: a gate that had been switched off once would stay off unseen.
    settings.shadow = request.modes.contains(Mode::Shadow)
                      || (settings.policy.mode == Mode::Shadow && !request.modes.contains(Mode::Enabled));
    return settings;
}

} // namespace gavel
