// SPDX-License-Identifier: MIT
#include "formats/export/reportparts.h"
#include "model/labels.h"
#include "model/tr.h"

namespace gavel::doc {
namespace {

constexpr qsizetype mostInCell = 4;

using ChallengeIndex = QHash<FindingId, QList<const ChallengeState *>>;

Line rated(const FindingState &state)
{
    return joined({plain(state.finding.reviewer), reference(state), severityBadge(state)}, u" "_s);
}

std::optional<Item> overlapOf(const Cluster &cluster, const Review &review, const ChallengeIndex &challenges)
{
    QList<Line> views;
    QList<Line> spreads;
    QSet<QString> reviewers;
    QSet<Severity> severities;
    for (const FindingId &id : cluster.findings) {
        const FindingState &state = *review.finding(id);
        if (!state.inPlay())
            continue;
        views.append(rated(state));
        reviewers.insert(state.finding.reviewer);
        severities.insert(state.severity);
        for (const ChallengeState *challenge : challenges.value(id)) {
            if (challenge->challenge.ground == Ground::Spread)
                spreads.append(plain(Tr::tr("The rating of %1 was challenged: ").arg(state.label))
                               + outcomeOf(*challenge));
        }
    }
    if (reviewers.size() < 2)
        return std::nullopt;
    const Finding &lead = review.finding(cluster.findings.first())->finding;
    const QString reconciled =
        !cluster.stands ? Tr::tr("None of these stands at present.")
        : severities.size() == 1
            ? Tr::tr("All agree on %1.").arg(label(cluster.severity))
            : Tr::tr("Reconciled to %1, the highest rating that stands.").arg(label(cluster.severity));
    return Item{joined({code(placeText(lead)), prose(lead.claim.title)}, u" "_s),
                {Bullets{{{joined(views, u", "_s)}, {joined(QList<Line>{plain(reconciled)} + spreads, u" "_s)}}}}};
}

std::vector<Item> gapsOf(const Review &review)
{
    QHash<QString, const ChallengeState *> asked;
    for (const ChallengeState &state : review.challenges) {
        for (const QString &path : state.challenge.ground == Ground::Gap ? state.challenge.paths : QStringList())
            asked.insert(path, &state);
    }
    std::vector<Item> gaps;
    for (const MatrixFile &file : review.matrix.files) {
        if (file.row.status != RowStatus::Gap && file.row.status != RowStatus::Explained)
            continue;
        QList<Line> facts{code(file.path)};
        if (file.row.status == RowStatus::Explained)
            facts.append(joined({badge(label(file.row.status), Tint::Good), prose(file.explanation)}, u": "_s));
        else if (const ChallengeState *state = asked.value(file.path))
            facts << plain(Tr::tr("put to %1 as %2").arg(state->reviewer, state->label)) << outcomeOf(*state);
        else
            facts.append(plain(Tr::tr("no reviewer is known to have looked at it")));
        gaps.push_back({joined(facts, u" · "_s)});
    }
    return gaps;
}

Item contradictionOf(const ChallengeState &state, const FindingState &finding, const Review &review,
                     const ChallengeIndex &challenges)
{
    const Challenge &challenge = state.challenge;
    Bullets sides{{{rated(finding) + plain(u": "_s) + prose(finding.finding.claim.title)}}};
    if (challenge.clearance)
        sides.items.push_back({plain(Tr::tr("%1 cleared it: ").arg(challenge.clearance->reviewer))
                               + prose(challenge.clearance->statement)});
    for (const FindingId &id : challenge.opposing) {
        if (const FindingState *other = review.finding(id))
            sides.items.push_back({rated(*other) + plain(u": "_s) + prose(other->finding.claim.title)});
    }
    if (sides.items.size() == 1)
        sides.items.push_back({prose(challenge.position)});
    for (const ChallengeState *other : challenges.value(challenge.finding)) {
        const ChallengeRound last = other->rounds.value(other->rounds.size() - 1);
        if (!other->challenge.isContradiction() || !last.response)
            continue;
        const Line who = plain(Tr::tr("%1 answered: %2").arg(other->reviewer, label(last.response->resolution)));
        Item &answer = sides.items.emplace_back(Item{joined({who, standInBadge(last.responder, last.model)}, u" "_s)});
        addQuote(answer.details, last.response->evidence);
    }
    for (const Ruling &ruling : finding.rulings) {
        if (ruling.holds)
            sides.items.push_back({rulingLine(ruling)});
    }
    return {joined({code(placeText(finding.finding)), outcomeOf(state)}, u" · "_s), {std::move(sides)}};
}

Group positionOf(const QString &holder, const QString &text)
{
    Group side{.blocks = {Paragraph{strong(Tr::tr("Position of %1").arg(holder))}}};
    addQuote(side.blocks, text);
    return side;
}

Group disputeCard(const Dispute &dispute, const Review &review)
{
    const FindingState *finding = review.finding(dispute.finding);
    const ChallengeState *challenge = dispute.challenge ? review.challenge(*dispute.challenge) : nullptr;
    const QString asked = challenge ? challenge->reviewer : QString();
    const QString reviewer = finding ? finding->finding.reviewer : asked;
    const QString opponent = dispute.opponent.isEmpty() ? Tr::tr("the gatekeeper") : dispute.opponent;
    const Line sides = plain(Tr::tr(": %1 vs %2 — User judgment required").arg(reviewer, opponent));

    Group card{.tint = Tint::Person};
    card.blocks.emplace_back(Heading{3, (finding ? reference(*finding) : plain(dispute.label)) + sides});
    if (finding)
        card.blocks.emplace_back(Paragraph{
            joined({severityBadge(*finding), prose(finding->finding.claim.title), code(placeText(finding->finding))},
                   u" · "_s)});
    else if (challenge)
        card.blocks.emplace_back(Paragraph{prose(challenge->challenge.title)});
    card.blocks.emplace_back(Group{
        .frame = Frame::Columns,
        .blocks = {positionOf(reviewer, dispute.reviewerPosition), positionOf(opponent, dispute.opposingPosition)}});
    if (challenge)
        card.blocks.emplace_back(roundsOf(*challenge));
    for (const Comment &comment : review.comments) {
        if (finding ? comment.finding != dispute.finding : comment.challenge != dispute.challenge)
            continue;
        card.blocks.emplace_back(Paragraph{muted(Tr::tr("Comment by %1").arg(comment.signature.writer))});
        addQuote(card.blocks, comment.text);
    }
    return card;
}

/// "BUG-003 (Maj)", or "E711 (Min)" for an analyser's.
Line chipOf(const FindingState &state)
{
    const QStringList brief{Tr::tr("Info"), Tr::tr("Min"), Tr::tr("Maj"), Tr::tr("Crit")};
    const Claim &claim = state.finding.claim;
    const bool isDoubted = state.inPlay() && !state.stands;
    const QString rating = state.inPlay() ? brief.at(static_cast<int>(state.severity)) : label(state.status);
    Span chip = reference(state).first();
    chip.text = (isDoubted ? u"%1 (%2?)"_s : u"%1 (%2)"_s)
                    .arg(claim.sourceId.isEmpty() && !claim.ruleId.isEmpty() ? claim.ruleId : state.label, rating);
    chip.look = Look::Badge;
    if (state.inPlay())
        chip.tint = isDoubted ? Tint::Person : tintOf(state.severity);
    return {chip};
}

Line cellOf(const MatrixCell &cell, const Review &review)
{
    switch (cell.state) {
    case CellState::Clean:
        return cell.clearances.isEmpty() ? plain(label(cell.state)) : badge(Tr::tr("cleared"), Tint::Good);
    case CellState::Failed: return badge(label(cell.state), Tint::Bad);
    case CellState::Unknown: return muted(u"?"_s);
    case CellState::NotInScope: return muted(u"—"_s);
    case CellState::Findings: break;
    }
    QList<Line> parts;
    for (const FindingId &id : cell.findings.mid(0, mostInCell))
        parts.append(chipOf(*review.finding(id)));
    if (const qsizetype more = cell.findings.size() - mostInCell; more > 0)
        parts.append(muted(Tr::tr("and %1 more").arg(more)));
    if (!cell.clearances.isEmpty())
        parts.append(badge(Tr::tr("cleared"), Tint::Good));
    return joined(parts, u" "_s);
}

Row rowOf(const Line &name, const MatrixRow &row, const Review &review)
{
    Row written{{name}};
    for (const MatrixCell &cell : row.cells)
        written.cells.append(cellOf(cell, review));
    const bool isPlain = row.status != RowStatus::Gap && row.status != RowStatus::Contradiction;
    written.cells.append(isPlain
                             ? plain(label(row.status))
                             : badge(label(row.status), row.status == RowStatus::Gap ? Tint::Warning : Tint::Person));
    return written;
}

} // namespace

Blocks crossValidationSection(const Review &review)
{
    ChallengeIndex challenges;
    for (const ChallengeState &state : review.challenges)
        challenges[state.challenge.finding].append(&state);

    std::vector<Item> overlaps;
    for (const Cluster &cluster : review.clusters) {
        if (auto overlap = cluster.reviewerCount > 1 ? overlapOf(cluster, review, challenges) : std::nullopt)
            overlaps.push_back(std::move(*overlap));
    }
    std::vector<Item> contradictions;
    for (const ChallengeState &state : review.challenges) {
        const FindingState *finding = review.finding(state.challenge.finding);
        if (finding && state.challenge.isContradiction() && state.challenge.isOnOwnFinding())
            contradictions.push_back(contradictionOf(state, *finding, review, challenges));
    }
    return {section(Tr::tr("Cross-Validation Findings"), Tr::tr("Cross-validation")),
            Bullets{{countedItem(Tr::tr("Overlaps"), std::move(overlaps)), countedItem(Tr::tr("Gaps"), gapsOf(review)),
                     countedItem(Tr::tr("Contradictions"), std::move(contradictions))}}};
}

Blocks disputeSection(const Review &review)
{
    Blocks blocks{section(Tr::tr("Disputed Items"), Tr::tr("Disputes"))};
    for (const Dispute &dispute : review.disputes)
        blocks.emplace_back(disputeCard(dispute, review));
    if (review.disputes.isEmpty())
        blocks.emplace_back(Paragraph{muted(Tr::tr("None."))});
    return blocks;
}

Blocks matrixSection(const Review &review)
{
    Table table{{Tr::tr("File/Function")}};
    for (const ReviewerState &reviewer : review.reviewers)
        table.head.append(reviewer.report.reviewer);
    table.head.append(Tr::tr("Status"));
    for (const MatrixFile &file : review.matrix.files) {
        table.rows.append(
            rowOf(file.path.isEmpty() ? muted(Tr::tr("No real file")) : code(file.path), file.row, review));
        for (const MatrixRow &row : file.functions) {
            const Line name = row.function.isEmpty() ? muted(Tr::tr("outside functions")) : code(row.function);
            table.rows.emplace_back(rowOf(name, row, review)).nested = true;
        }
    }
    return {section(Tr::tr("Cross-Validation Matrix"), Tr::tr("Matrix")), std::move(table),
            Paragraph{muted(
                Tr::tr("clean: it looked, and has no finding in play · cleared: it expressly says that the code is "
                       "sound · ?: nothing shows that it looked · —: not in its scope · "
                       "(Maj?): disputed or refuted"))}};
}

} // namespace gavel::doc
