// SPDX-License-Identifier: MIT
#include "rules/scope.h"

#include <algorithm>

namespace gavel {

Scope scopeFor(const Finding &finding, const ReviewSettings &settings)
{
    if (const ReviewerPolicy *reviewer = settings.policy.reviewer(finding.reviewer); reviewer && reviewer->scope)
        return *reviewer->scope;
    return settings.scope.value_or(settings.policy.scope.value_or(finding.fromAnalyser ? Scope::Lines : Scope::Files));
}

bool isInScope(const Finding &finding, Scope scope, const Change &change)
{
    constexpr int hunkMargin = 3;
    const std::optional<Anchor> &place = finding.evidence.place();
    if (scope == Scope::All || !place || finding.absentFromBase || finding.byPerson)
        return true;
    const ChangedFile *file = change.find(place->path);
    if (!file)
        return false;
    // A refuted finding has no line of its own to test, and outdated code has changed by definition.
    if (scope == Scope::Files || !finding.evidence.anchor || place->line == 0
        || finding.evidence.state == EvidenceState::Outdated)
        return true;
    return file->touches(place->side, place->line, std::max(place->line, place->endLine),
                         scope == Scope::Hunks ? hunkMargin : 0);
}

bool canRefute(Refutation refutation, const Snapshot &snapshot, ChangeKind kind)
{
    return !snapshot.partial && (kind != ChangeKind::Document || refutation != Refutation::NoSuchFile);
}

} // namespace gavel
