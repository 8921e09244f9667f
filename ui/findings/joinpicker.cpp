// SPDX-License-Identifier: MIT
#include "ui/findings/joinpicker.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/findings/findingviews.h"
#include "ui/theme/titles.h"
#include "ui/widgets/picker.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/corrections.h"

#include <algorithm>

namespace gavel {
namespace {

/// What one finding could be joined with.
struct JoinCandidates {
    Workbench *bench = nullptr;
    Review review;
    FindingId own;
    QList<const Finding *> leads; ///< those in the same file first

    [[nodiscard]] PickerEntry entryFor(const Finding &lead) const
    {
        const auto join = [bench = bench, both = QList{own, lead.id}] {
            bench->session.act(
                Tr::tr("Recording…"),
                [both](Workspace &workspace, const Job &) { return joinFindings(workspace, both); }, bench,
                bench->session.orBanner([bench, both](const Review &) { emit bench->findingWanted(both.first()); }));
        };
        return {plainTitle(lead.claim.title), placeText(lead), join};
    }

    /// Among those that the picker does not list itself.
    [[nodiscard]] PickerMatches search(const FuzzyQuery &query, const Job &job) const
    {
        PickerMatches found;
        for (qsizetype at = Picker::mostShown; at < leads.size() && !job.isCancelled(); ++at) {
            const Finding &lead = *leads.at(at);
            const std::optional<FuzzyMatch> fit = query.match(plainTitle(lead.claim.title), placeText(lead));
            if (fit && fit->exact && found.count++ < Picker::mostShown)
                found.best.append({entryFor(lead), *fit});
        }
        return found;
    }
};

JoinCandidates candidatesFor(Workbench *bench, const Review &review, const ClusterId &cluster)
{
    const Finding &own = leadOf(review, *review.cluster(cluster)).finding;
    JoinCandidates candidates{bench, review, own.id, {}};
    for (const Cluster &other : review.clusters) {
        if (other.inPlay && other.id != cluster)
            candidates.leads.append(&leadOf(review, other).finding);
    }
    std::ranges::stable_partition(
        candidates.leads, [path = cardPlace(own).path](const Finding *lead) { return cardPlace(*lead).path == path; });
    return candidates;
}

void openPicker(QWidget *parent, const JoinCandidates &candidates)
{
    QList<PickerEntry> entries;
    for (const Finding *lead : candidates.leads.mid(0, Picker::mostShown))
        entries.append(candidates.entryFor(*lead));
    auto *picker = new Picker(parent, Tr::tr("Which finding is the same problem?"), entries);
    const auto search = [candidates, picker, running = std::make_shared<Job>()](
                            const QString &query, const std::function<void(const PickerMatches &)> &answer) {
        running->cancel();
        *running = candidates.bench->errands.start(
            [candidates, query](const Job &job) { return candidates.search(FuzzyQuery(query), job); }, picker, answer);
    };
    if (candidates.leads.size() > Picker::mostShown)
        picker->setSearch(search, {}, Tr::tr("Type to search all findings."));
    picker->open();
}

} // namespace

void joinWithAnother(Workbench &bench, QWidget *parent, const Cluster &cluster)
{
    bench.errands.start(
        [&bench, review = bench.review(), id = cluster.id](const Job &) { return candidatesFor(&bench, review, id); },
        parent, [parent](const JoinCandidates &candidates) { openPicker(parent, candidates); });
}

} // namespace gavel
