// SPDX-License-Identifier: MIT
#include "rules/listorder.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/filtering.h"
#include "rules/listindex.h"

#include <algorithm>

namespace gavel {
namespace {

using Member = ListIndex::Member;

struct Candidate {
    /// The group, two numbers of the sort key, how much it matters, and the order of the reports.
    std::array<int, 5> key{};
    int cluster = 0;
    Listed::Rank rank;
};

int numberOf(ListKey key, const Member &lead, Severity severity)
{
    switch (key) {
    case ListKey::File: return lead.path;
    case ListKey::Reviewer: return lead.reviewer;
    case ListKey::Rule: return lead.rule;
    case ListKey::Severity: break;
    }
    return static_cast<int>(Severity::Critical) - static_cast<int>(severity);
}

/// The member that is this finding, or else the first.
const Member &memberLike(const FindingState &earlier, std::span<const Member> members)
{
    if (members.size() == 1 || members.front().state == &earlier)
        return members.front();
    const auto same = std::ranges::find_if(
        members, [&](const Member &member) { return member.state->finding.id == earlier.finding.id; });
    return same == members.end() ? members.front() : *same;
}

Candidate candidateOf(const ListIndex &index, int at, const ListRequest &request, const Listed::Rank *kept)
{
    const Cluster &cluster = index.review.clusters.at(at);
    const std::span<const Member> members = index.membersOf(at);
    const Member *lead = kept ? &memberLike(*kept->lead, members) : &members.front();
    const int order = std::ranges::min(members, {}, &Member::order).order;
    const Listed::Rank rank{lead->state, kept ? kept->severity : cluster.severity,
                            kept ? kept->inPlay : cluster.inPlay};
    constexpr int mostReviewers = 0xffff;
    const int weight = ((rank.inPlay ? 4 : 0) + static_cast<int>(rank.severity)) * (mostReviewers + 1)
                       + std::min(cluster.reviewerCount, mostReviewers);
    return {{request.group ? numberOf(*request.group, *lead, rank.severity) : 0,
             request.sort == ListKey::Severity ? 0 : numberOf(request.sort, *lead, rank.severity),
             request.sort == ListKey::File ? listedLine(lead->state->finding) : 0, -weight, order},
            at,
            rank};
}

ListGroup groupOf(ListKey key, int number, const ListIndex &index)
{
    const auto called = [](const QString &name, const QString &nameless) {
        return ListGroup{name, name.isEmpty() ? nameless : name};
    };
    switch (key) {
    case ListKey::File: return called(index.paths.at(number), Tr::tr("No file"));
    case ListKey::Reviewer: return called(index.reviewers.at(number), Tr::tr("No reviewer"));
    case ListKey::Rule: return called(index.rules.at(number), Tr::tr("No rule"));
    case ListKey::Severity: break;
    }
    const auto severity = static_cast<Severity>(static_cast<int>(Severity::Critical) - number);
    return {wireName(severity), label(severity)};
}

/// For each cluster, how the earlier list ranked it, or null.
std::vector<const Listed::Rank *> ranksIn(const FindingList *steady, const Review &review)
{
    std::vector<const Listed::Rank *> ranks(review.clusters.size());
    if (!steady)
        return ranks;
    qsizetype was = -1;
    for (qsizetype at = 0; at < review.clusters.size(); ++at) {
        was = steady->index->placeOf(review.clusters.at(at), was + 1);
        if (const int row = steady->rowOfCluster.value(was, -1); row >= 0)
            ranks[at] = &steady->rows.at(row).rank;
    }
    return ranks;
}

void fill(FindingList &list, const std::vector<Candidate> &sorted)
{
    const ListIndex &index = *list.index;
    list.rowOfCluster.fill(-1, index.review.clusters.size());
    list.rows.reserve(std::ssize(sorted));
    int group = -1;
    for (const Candidate &candidate : sorted) {
        const int row = static_cast<int>(list.rows.size());
        if (list.request.group) {
            if (std::exchange(group, candidate.key[0]) != candidate.key[0])
                list.groups.emplace_back(groupOf(*list.request.group, group, index)).first = row;
            ++list.groups.last().count;
        }
        const Cluster &cluster = index.review.clusters.at(candidate.cluster);
        const std::span<const Member> members = index.membersOf(candidate.cluster);
        list.rows.append({&cluster, members.front().state, candidate.rank});
        list.rowOfCluster[candidate.cluster] = row;
        if (std::ranges::none_of(members, [](const Member &member) { return isUndecided(*member.state); }))
            continue;
        ++list.undecided;
        if (list.request.group)
            ++list.groups.last().undecided;
    }
}

} // namespace

Result<FindingList> listClusters(const std::shared_ptr<const ListIndex> &index, const ListRequest &request,
                                 const FindingList *steady)
{
    GAVEL_LET(const QList<FilterTerm> terms, parseFilter(request.filter, request.typing));
    GAVEL_LET(const FilterMatches matches, matchFilter(terms, *index));
    const Review &review = index->review;
    const std::vector<const Listed::Rank *> kept = ranksIn(steady, review);
    FindingList list{.review = review, .request = request, .index = index};
    std::vector<Candidate> candidates;
    candidates.reserve(matches.clusters.size());
    auto next = matches.clusters.begin();
    for (int at = 0; at < review.clusters.size(); ++at) {
        const bool matched = next != matches.clusters.end() && *next == at;
        next += matched ? 1 : 0;
        const bool inPlay = review.clusters.at(at).inPlay;
        const bool wanted = matched && (inPlay || request.withSettled || matches.asksForSettled);
        if (!wanted && !kept[at]) {
            ++(matched ? list.hiddenAsSettled : list.hiddenByFilter);
            continue;
        }
        candidates.push_back(candidateOf(*index, at, request, kept[at]));
        list.lingering += wanted ? 0 : 1;
        list.settledShown += wanted && !inPlay ? 1 : 0;
    }
    if (!std::ranges::is_sorted(candidates, {}, &Candidate::key))
        std::ranges::sort(candidates, {}, &Candidate::key);
    fill(list, candidates);
    return list;
}

} // namespace gavel
