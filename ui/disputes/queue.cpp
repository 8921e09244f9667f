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

ListItem itemOf(const Case &entry, int commented)
{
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

/// A case before anything of it is copied or worded.
struct Lead {
    Stage stage = Stage::Disputed;
    const ChallengeState *challenge = nullptr;
    const Dispute *dispute = nullptr;

    [[nodiscard]] const FindingId &finding() const { return dispute ? dispute->finding : challenge->challenge.finding; }
    [[nodiscard]] QString key() const
    {
        return finding().isNull() ? caseKey(challenge->challenge) : caseKey(finding());
    }
};

const ChallengeState *challengeIn(const Review &review, const Dispute &dispute)
{
    if (!dispute.challenge)
        return nullptr;
    for (const ChallengeState *state : review.challengesOf(dispute.finding)) {
        if (state->challenge.id == *dispute.challenge)
            return state;
    }
    return review.challenge(*dispute.challenge);
}

/// All but the gate's. Each finding comes once, at the first stage that it has.
QList<Lead> leadsUpTo(const Review &review, Stage last)
{
    QList<Lead> leads;
    QSet<QString> listed;
    const auto add = [&](const Lead &lead) {
        const qsizetype before = listed.size();
        if (!lead.finding().isNull())
            listed.insert(lead.finding().hex);
        else if (lead.challenge)
            listed.insert(lead.challenge->challenge.id.hex);
        if (listed.size() > before)
            leads.append(lead);
    };
    for (const Dispute &dispute : review.disputes)
        add({Stage::Disputed, challengeIn(review, dispute), &dispute});
    for (const Stage stage : {Stage::ForPerson, Stage::ForReviewer, Stage::Labelled, Stage::Decided}) {
        if (stage > last)
            break;
        for (const ChallengeState &state : review.challenges) {
            if (stageOf(state) == stage)
                add({stage, &state});
        }
    }
    return leads;
}

template <class T>
std::optional<T> copyOf(const T *value)
{
    return value ? std::optional(*value) : std::nullopt;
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
    QHash<QString, int> comments;
    for (const Comment &comment : review.comments)
        ++comments[comment.finding.isNull() ? comment.challenge.hex : comment.finding.hex];

    QList<Case> queue;
    for (const Lead &lead : leadsUpTo(review, Stage::Decided)) {
        Case entry{lead.key(), lead.stage, copyOf(review.finding(lead.finding())), copyOf(lead.challenge),
                   copyOf(lead.dispute)};
        if (!entry.finding && !entry.challenge)
            continue;
        entry.item =
            itemOf(entry, comments.value(entry.finding ? lead.finding().hex : lead.challenge->challenge.id.hex));
        queue.append(std::move(entry));
    }
    qsizetype place = std::ranges::count(queue, Stage::Disputed, &Case::stage);
    for (const ListItem &item : gateItems(review))
        queue.insert(place++, {.key = item.key, .stage = Stage::Gate, .item = item});
    for (qsizetype at = 0; at < queue.size(); ++at) {
        if (at == 0 || queue[at - 1].stage != queue[at].stage)
            queue[at].item.heading = headingOf(queue[at].stage);
    }
    return queue;
}

QString firstCase(const Review &review, Stage stage)
{
    const QList<Lead> leads = leadsUpTo(review, std::max(stage, Stage::Labelled));
    if (const auto found = std::ranges::find(leads, stage, &Lead::stage); found != leads.end())
        return found->key();
    const QList<ListItem> gate = gateItems(review);
    if (!gate.isEmpty() && (stage == Stage::Gate || review.disputes.isEmpty()))
        return gate.constFirst().key;
    return leads.isEmpty() ? QString() : leads.constFirst().key();
}

int casesWaiting(const Review &review)
{
    return static_cast<int>(leadsUpTo(review, Stage::ForReviewer).size() + review.gate.waiting().size());
}

} // namespace gavel
