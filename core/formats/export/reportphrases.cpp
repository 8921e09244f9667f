// SPDX-License-Identifier: MIT
#include "formats/export/reportparts.h"
#include "model/labels.h"
#include "model/tr.h"

namespace gavel::doc {
namespace {

Tint tintOf(ChallengeStatus status)
{
    switch (status) {
    case ChallengeStatus::Open: return Tint::Warning;
    case ChallengeStatus::NeedsPerson:
    case ChallengeStatus::Disputed: return Tint::Person;
    case ChallengeStatus::Settled: return Tint::Good;
    case ChallengeStatus::Waived:
    case ChallengeStatus::Ruled: break;
    }
    return Tint::None;
}

Blocks answerIn(const ChallengeRound &round)
{
    if (!round.response)
        return {Paragraph{muted(Tr::tr("No answer."))}};
    Blocks blocks{Paragraph{
        joined({strong(label(round.response->resolution)), standInBadge(round.responder, round.model)}, u" "_s)}};
    addQuote(blocks, round.response->evidence);
    addQuote(blocks, round.response->amended);
    const QString judge = round.judge.isEmpty() ? Tr::tr("the gatekeeper") : round.judge;
    if (!round.rebuttal.isEmpty())
        blocks.emplace_back(Paragraph{muted(Tr::tr("Rebutted by %1: ").arg(judge)) + prose(round.rebuttal)});
    else if (!round.acceptance.isEmpty())
        blocks.emplace_back(Paragraph{muted(Tr::tr("Accepted by %1: ").arg(judge)) + prose(round.acceptance)});
    return blocks;
}

} // namespace

Tint tintOf(Severity severity)
{
    if (severity == Severity::Critical)
        return Tint::Bad;
    return severity == Severity::Major ? Tint::Warning : Tint::None;
}

bool isListed(const FindingState &state)
{
    return state.inScope || state.inPlay() || !state.rulings.isEmpty();
}

QString anchorOf(const FindingState &state)
{
    return u"finding-"_s + state.finding.id.hex;
}

Line reference(const FindingState &state)
{
    return {{.text = state.label, .link = isListed(state) ? anchorOf(state) : QString()}};
}

Line reference(const ChallengeState &state, const Review &review)
{
    const FindingState *finding = state.challenge.isOnOwnFinding() ? review.finding(state.challenge.finding) : nullptr;
    return finding ? reference(*finding) : plain(state.label);
}

Line severityBadge(const FindingState &state)
{
    return badge(state.rated ? label(state.severity) : Tr::tr("Unrated"), tintOf(state.severity));
}

Line rulingLine(const Ruling &ruling)
{
    const Decision &decision = ruling.decision;
    QString text = Tr::tr("%1 by %2 on %3")
                       .arg(label(decision.kind), ruling.signature.writer,
                            ruling.signature.when.toUTC().date().toString(Qt::ISODate));
    if (decision.severity)
        text = Tr::tr("%1, to %2").arg(text, label(*decision.severity));
    if (decision.until.isValid())
        text = Tr::tr("%1, until %2").arg(text, decision.until.toString(Qt::ISODate));
    if (!ruling.elsewhere.isEmpty())
        text = Tr::tr("%1, in the review %2").arg(text, ruling.elsewhere);
    return joined({plain(text), prose(decision.reason)}, u": "_s);
}

Line standInBadge(Responder responder, const QString &model)
{
    if (responder != Responder::StandIn)
        return {};
    return badge(model.isEmpty() ? Tr::tr("(by a stand-in)") : Tr::tr("(by a stand-in: %1)").arg(model), Tint::Person);
}

Line outcomeOf(const ChallengeState &state)
{
    const ChallengeRound last = state.rounds.value(state.rounds.size() - 1);
    if (state.status == ChallengeStatus::Settled && last.response)
        return joined({badge(label(last.response->resolution), Tint::Good), standInBadge(last.responder, last.model)},
                      u" "_s);
    return joined({badge(label(state.status), tintOf(state.status)), prose(state.waiver)}, u": "_s);
}

Bullets roundsOf(const ChallengeState &state)
{
    Bullets rounds;
    for (const ChallengeRound &round : state.rounds) {
        const Line name = strong(Tr::tr("Round %1:").arg(rounds.items.size() + 1));
        rounds.items.push_back({joined({name, prose(round.question)}, u" "_s), answerIn(round)});
    }
    return rounds;
}

Heading section(const QString &title, const QString &entry)
{
    return {2, plain(title), entry};
}

Item countedItem(const QString &name, std::vector<Item> items)
{
    if (items.empty())
        return {plain(Tr::tr("%1: none").arg(name))};
    const QString count = QString::number(items.size());
    return {plain(Tr::tr("%1: %2").arg(name, count)), {Bullets{std::move(items)}}};
}

} // namespace gavel::doc
