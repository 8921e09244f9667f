// SPDX-License-Identifier: MIT
#include "model/review.h"

#include <algorithm>

namespace gavel {
namespace {

template <class Item, class Test>
const Item *firstWhere(const QList<Item> &items, Test test)
{
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

int Matrix::count(RowStatus status) const
{
    int rows = 0;
    for (const MatrixFile &file : files) {
        if (file.functions.isEmpty() || status == RowStatus::Gap)
            rows += file.row.status == status ? 1 : 0;
        else
            rows += std::ranges::count(file.functions, status, &MatrixRow::status);
    }
    return rows;
}

const ProposalState *MenderState::waiting() const
{
    return firstWhere(proposals, [](const ProposalState &state) {
        return state.status == ProposalStatus::Pending || state.status == ProposalStatus::Approved;
    });
}

const FindingState *Review::finding(const FindingId &id) const
{
    const auto found = findingIndex.constFind(id);
    return found == findingIndex.cend() ? nullptr : &findings[*found];
}

const Cluster *Review::cluster(const ClusterId &id) const
{
    const auto found = clusterIndex.constFind(id);
    return found == clusterIndex.cend() ? nullptr : &clusters[*found];
}

const ChallengeState *Review::challenge(const ChallengeId &id) const
{
    return firstWhere(challenges, [&](const ChallengeState &state) { return state.challenge.id == id; });
}

const ChallengeState *Review::challengeOf(const FindingId &id) const
{
    QList<const ChallengeState *> all = challengesOf(id);
    all.removeIf([](const ChallengeState *state) { return !state->challenge.isOnOwnFinding(); });
    const auto undecided = std::ranges::find_if(all, [](const ChallengeState *state) { return state->isUndecided(); });
    return undecided == all.end() ? all.value(0) : *undecided;
}

QList<const ChallengeState *> Review::challengesOf(const FindingId &id) const
{
    QList<const ChallengeState *> found;
    for (const qsizetype index : challengeIndex.value(id))
        found.append(&challenges[index]);
    return found;
}

const ReviewerState *Review::reviewer(const QString &name) const
{
    return firstWhere(reviewers, [&](const ReviewerState &state) { return state.report.reviewer == name; });
}

const PanelState *Review::panel(const QString &name) const
{
    return firstWhere(panels, [&](const PanelState &state) { return state.options.name() == name; });
}

int Review::standingClusters(Severity severity) const
{
    return std::ranges::count_if(clusters,
                                 [&](const Cluster &item) { return item.stands && item.severity == severity; });
}

} // namespace gavel
