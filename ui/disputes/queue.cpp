// SPDX-License-Identifier: MIT
#include "ui/disputes/queue.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/theme/pills.h"

namespace gavel {

QString Case::key() const
{
    return finding.finding.id.hex + (challenge ? challenge->challenge.id.hex : QString());
}

QList<Case> queueOf(const Review &review)
{
    QList<Case> queue;
    for (const Dispute &dispute : review.disputes) {
        const ChallengeState *challenge = dispute.challenge ? review.challenge(*dispute.challenge) : nullptr;
        queue.append({*review.finding(dispute.finding), challenge ? std::optional(*challenge) : std::nullopt, dispute});
    }
    for (const ChallengeStatus status : {ChallengeStatus::NeedsPerson, ChallengeStatus::Open}) {
        for (const ChallengeState &challenge : review.challenges) {
            if (challenge.status == status)
                queue.append({*review.finding(challenge.challenge.finding), challenge, std::nullopt});
        }
    }
    return queue;
}

QList<ListItem> queueItems(const QList<Case> &queue)
{
    QList<ListItem> items;
    QString group;
    for (const Case &entry : queue) {
        const int rounds = entry.challenge ? entry.challenge->rounds.size() : 0;
        ListItem item{.key = entry.key(),
                      .lead = pillFor(entry.finding.severity),
                      .title = entry.finding.finding.claim.title,
                      .subtitle = dotted({entry.finding.label, entry.challenge ? label(entry.challenge->challenge.type)
                                                                               : Tr::tr("raised by a person")})};
        if (!entry.dispute)
            item.pills = {{Tr::tr("Round %1").arg(rounds), pillFor(entry.challenge->status).tone}};
        else if (rounds > 0)
            item.pills = {{Tr::tr("%n round(s)", nullptr, rounds), Tone::Person}};
        const QString heading = entry.dispute ? Tr::tr("Disputed") : label(entry.challenge->status);
        if (std::exchange(group, heading) != heading)
            item.heading = heading;
        items.append(item);
    }
    return items;
}

} // namespace gavel
