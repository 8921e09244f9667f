// SPDX-License-Identifier: MIT
#include "formats/export/reportparts.h"
#include "model/labels.h"
#include "model/midsentence.h"
#include "model/tr.h"

#include <QMap>

namespace gavel::doc {
namespace {

using Challenges = QList<const ChallengeState *>;

/// In the protocol's spelling. A report that does not count is never called validated.
Line statusOf(const ReviewerState &reviewer)
{
    if (reviewer.exclusion)
        return joined({badge(Tr::tr("Excluded"), Tint::None), prose(*reviewer.exclusion)}, u": "_s);
    if (reviewer.presence == Presence::Absent)
        return badge(Tr::tr("Absent"), Tint::None)
               + plain(Tr::tr(": it has not reported on this snapshot, and its findings are carried"));
    switch (reviewer.status) {
    case ReviewerStatus::Amended: return badge(u"Validated-with-amendments"_s, Tint::Warning);
    case ReviewerStatus::RequiresRework: return badge(u"Requires-rework"_s, Tint::Bad);
    case ReviewerStatus::Validated: break;
    }
    return badge(u"Validated"_s, Tint::Good);
}

Item reportItem(const ReviewerState &reviewer)
{
    const Report &report = reviewer.report;
    QStringList facts{label(report.state), Tr::tr("%n finding(s)", nullptr, report.findingCount)};
    if (report.byPerson)
        facts.first() = Tr::tr("Added by a person");
    if (report.voice)
        facts.append(Tr::tr("written by %1").arg(report.voice->model));
    if (reviewer.presence == Presence::Inherited)
        facts.append(Tr::tr("carried over from an earlier cycle"));
    if (!reviewer.examiner.isEmpty())
        facts.append(Tr::tr("examined by %1").arg(reviewer.examiner));
    Item item{plain(Tr::tr("Report: %1").arg(facts.join(u", "_s)))};
    for (const QString &problem : report.problems + QStringList{reviewer.examinationProblem})
        addQuote(item.details, problem);
    return item;
}

Item issuedItem(const Challenges &challenges, const Review &review)
{
    QMap<ChallengeType, int> counts;
    std::vector<Item> items;
    for (const ChallengeState *state : challenges) {
        ++counts[state->challenge.type];
        const Challenge &challenge = state->challenge;
        items.push_back({joined(
            {reference(*state, review), muted(label(challenge.type)), prose(challenge.title), outcomeOf(*state)},
            u" · "_s)});
    }
    Item item = countedItem(Tr::tr("Challenges Issued"), std::move(items));
    QStringList byType;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        byType.append(Tr::tr("%1 %2").arg(QString::number(count.value()), label(count.key())));
    if (!byType.isEmpty())
        item.line += plain(u" (%1)"_s.arg(byType.join(u", "_s)));
    return item;
}

Item resolvedItem(const Challenges &challenges)
{
    const auto resolved =
        std::ranges::count_if(challenges, [](const ChallengeState *state) { return !state->isUndecided(); });
    return {plain(Tr::tr("Challenges Resolved: %1").arg(resolved))};
}

Item amendmentItem(const FindingState &state, const Amendment &amendment)
{
    const Claim &claim = state.finding.claim;
    const Place cited = claim.places.value(0);
    const Line rating = amendment.originalSeverity ? plain(label(*amendment.originalSeverity)) : Line();
    Item item{joined({reference(state), plain(Tr::tr("corrected")), standInBadge(amendment.responder)}, u" "_s)};
    item.details.emplace_back(Paragraph{muted(Tr::tr("Original: "))
                                        + joined({prose(claim.title), rating, code(placeText(cited.path, cited.line)),
                                                  plain(label(amendment.originalEvidence.state))},
                                                 u" · "_s)});
    for (const QString &miss : amendment.originalEvidence.misses)
        item.details.emplace_back(Listing{miss});
    item.details.emplace_back(Paragraph{
        muted(Tr::tr("Amended: "))
        + joined({severityBadge(state), code(placeText(state.finding)), plain(label(state.finding.evidence.state))},
                 u" · "_s)});
    addQuote(item.details, amendment.text);
    return item;
}

/// What the reviewer conceded: its corrections beside their originals, its withdrawals, and the gaps that it filled.
Item amendmentsItem(const QString &reviewer, const Challenges &challenges, const Review &review)
{
    std::vector<Item> items;
    QHash<FindingId, Line> standIns;
    for (const ChallengeState *state : challenges) {
        const ChallengeRound last = state->rounds.value(state->rounds.size() - 1);
        const Line standIn = standInBadge(last.responder, last.model);
        if (state->challenge.isOnOwnFinding()) {
            standIns.insert(state->challenge.finding, standIn);
        } else if (state->status == ChallengeStatus::Settled && last.response
                   && last.response->resolution != Resolution::Defended) {
            Item &item = items.emplace_back(
                Item{joined({plain(state->label), plain(midSentence(last.response->resolution)), standIn}, u" "_s)});
            addQuote(item.details, last.response->amended.isEmpty() ? last.response->evidence : last.response->amended);
        }
    }
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer != reviewer)
            continue;
        if (state.amendment)
            items.push_back(amendmentItem(state, *state.amendment));
        if (state.status == Status::Withdrawn) {
            const Line what =
                joined({reference(state), plain(Tr::tr("withdrawn")), standIns.value(state.finding.id)}, u" "_s);
            addQuote(items.emplace_back(Item{what + plain(u": "_s) + prose(state.finding.claim.title)}).details,
                     state.statusNote);
        }
    }
    return countedItem(Tr::tr("Amendments Applied"), std::move(items));
}

Group cardOf(const ReviewerState &reviewer, const Review &review)
{
    const QString &name = reviewer.report.reviewer;
    Challenges challenges;
    for (const ChallengeState &state : review.challenges) {
        if (state.reviewer == name)
            challenges.append(&state);
    }
    const Line status = statusOf(reviewer);
    return {.tint = status.first().tint,
            .blocks = {Heading{3, plain(name)}, Bullets{{{plain(Tr::tr("Status: ")) + status},
                                                         issuedItem(challenges, review),
                                                         resolvedItem(challenges),
                                                         amendmentsItem(name, challenges, review),
                                                         reportItem(reviewer)}}}};
}

} // namespace

Blocks reviewerSection(const Review &review)
{
    Group cards{Frame::Columns};
    for (const ReviewerState &reviewer : review.reviewers)
        cards.blocks.emplace_back(cardOf(reviewer, review));
    for (const QString &name : review.matrix.notInvoked) {
        const Line status = plain(Tr::tr("Status: ")) + muted(Tr::tr("Not in scope (never invoked)"));
        cards.blocks.emplace_back(Group{.blocks = {Heading{3, plain(name)}, Bullets{{{status}}}}});
    }
    return {section(Tr::tr("Per-Skill Validation"), Tr::tr("Reviewers")), std::move(cards)};
}

} // namespace gavel::doc
