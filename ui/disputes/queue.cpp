// SPDX-License-Identifier: MIT
#include "ui/disputes/queue.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/gate/gatecases.h"
#include "ui/theme/pills.h"

namespace gavel {
namespace {

Stage stageOf(const ChallengeState &state)
{
    switch (state.status) {
    case ChallengeStatus::Disputed: return Stage::Disputed;
    case ChallengeStatus::NeedsPerson: return Stage::ForPerson;
    case ChallengeStatus::Open: return state.delegated ? Stage::ForReviewer : Stage::Labelled;
    default: return Stage::Decided;
    }
}

QString headingOf(Stage stage)
{
    switch (stage) {
    case Stage::Disputed: return Tr::tr("Disputed");
    case Stage::Gate: return Tr::tr("From the gate");
    case Stage::ForPerson: return label(ChallengeStatus::NeedsPerson);
    case Stage::ForReviewer: return label(ChallengeStatus::Open);
    case Stage::Labelled: return Tr::tr("Sent only on request");
    case Stage::Decided: break;
    }
    return Tr::tr("Decided");
}

Pill progressOf(const Case &entry)
{
    const int rounds = entry.challenge->rounds.size();
    if (entry.stage == Stage::Decided)
        return pillFor(entry.challenge->status);
    if (entry.stage == Stage::Disputed)
        return {Tr::tr("%n round(s)", nullptr, rounds), Tone::Person};
    return {Tr::tr("Round %1").arg(rounds),
            entry.stage == Stage::Labelled ? Tone::Neutral : pillFor(entry.challenge->status).tone};
}

ListItem itemOf(const Case &entry, const QList<Comment> &comments)
{
    const int commented = entry.finding
                              ? std::ranges::count(comments, entry.finding->finding.id, &Comment::finding)
                              : std::ranges::count(comments, entry.challenge->challenge.id, &Comment::challenge);
    ListItem item{.key = entry.key,
                  .lead = pillFor(entry.finding ? entry.finding->severity : entry.challenge->severity),
                  .title = entry.finding ? entry.finding->finding.claim.title : entry.challenge->challenge.title,
                  .subtitle = dotted({entry.finding ? entry.finding->label : entry.challenge->label,
                                      entry.challenge ? label(entry.challenge->challenge.type)
                                                      : Tr::tr("sent by %1").arg(entry.dispute->opponent),
                                      commented > 0 ? Tr::tr("%n comment(s)", nullptr, commented) : QString()}),
                  .dimmed = entry.stage == Stage::Decided};
    if (entry.challenge)
        item.pills = {progressOf(entry)};
    return item;
}

/// Each finding comes once, at the first stage that it has.
QList<Case> casesUpTo(const Review &review, Stage last)
{
    QList<Case> queue;
    QSet<QString> listed;
    const auto add = [&](Stage stage, const FindingId &id, const ChallengeState *challenge,
                         const std::optional<Dispute> &dispute) {
        const FindingState *finding = review.finding(id);
        if (!finding && !challenge)
            return;
        const QString key = finding ? caseKey(id) : caseKey(challenge->challenge);
        if (listed.contains(key))
            return;
        listed.insert(key);
        Case &entry = queue.emplace_back(Case{key, stage, finding ? std::optional(*finding) : std::nullopt,
                                              challenge ? std::optional(*challenge) : std::nullopt, dispute});
        entry.item = itemOf(entry, review.comments);
    };
    for (const Dispute &dispute : review.disputes)
        add(Stage::Disputed, dispute.finding, dispute.challenge ? review.challenge(*dispute.challenge) : nullptr,
            dispute);
    for (const ListItem &item : gateItems(review))
        queue.append({.key = item.key, .stage = Stage::Gate, .item = item});
    for (const Stage stage : {Stage::ForPerson, Stage::ForReviewer, Stage::Labelled, Stage::Decided}) {
        for (const ChallengeState &state : review.challenges) {
            if (stage <= last && stageOf(state) == stage)
                add(stage, state.challenge.finding, &state, std::nullopt);
        }
    }
    for (qsizetype at = 0; at < queue.size(); ++at) {
        if (at == 0 || queue[at - 1].stage != queue[at].stage)
            queue[at].item.heading = headingOf(queue[at].stage);
    }
    return queue;
}

} // namespace

QString caseKey(const FindingId &finding)
{
    return u"finding:"_s + finding.hex;
}

QString caseKey(const Challenge &challenge)
{
    return challenge.finding.isNull() ? u"challenge:"_s + challenge.id.hex : caseKey(challenge.finding);
}

QList<Case> queueOf(const Review &review)
{
    return casesUpTo(review, Stage::Decided);
}

QString firstCase(const Review &review, Stage stage)
{
    const QList<Case> queue = casesUpTo(review, std::max(stage, Stage::Labelled));
    const auto found = std::ranges::find(queue, stage, &Case::stage);
    return found == queue.end() ? queue.value(0).key : found->key;
}

int casesWaiting(const Review &review)
{
    return casesUpTo(review, Stage::ForReviewer).size();
}

} // namespace gavel
