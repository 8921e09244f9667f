// SPDX-License-Identifier: MIT
#include "formats/export/findingcards.h"
#include "formats/export/reportparts.h"
#include "model/labels.h"
#include "model/tr.h"

namespace gavel::doc {
namespace {

Line labelOf(const FindingState &state)
{
    return {{.text = state.label, .anchor = anchorOf(state)}};
}

Line factsOf(const FindingState &state)
{
    const Finding &finding = state.finding;
    const QString &own = finding.claim.sourceSeverity;
    const bool saysOtherwise = !own.isEmpty() && own.compare(label(state.severity), Qt::CaseInsensitive) != 0;
    QStringList weaknesses;
    for (const int cwe : finding.claim.cwes)
        weaknesses.append(u"CWE-%1"_s.arg(cwe));
    const bool isRefuted = finding.evidence.state == EvidenceState::Refuted;
    const bool isRemoved = finding.evidence.anchor && finding.evidence.anchor->side == Side::Old;
    return joined({severityBadge(state),
                   state.status == Status::Open
                       ? Line()
                       : badge(label(state.status), state.status == Status::Disputed ? Tint::Person : Tint::None),
                   plain(finding.reviewer), saysOtherwise ? muted(Tr::tr("its own rating: %1").arg(own)) : Line(),
                   code(finding.claim.ruleId), muted(weaknesses.join(u", "_s)), code(placeText(finding)),
                   isRemoved ? muted(Tr::tr("removed code")) : Line(),
                   badge(label(finding.evidence.state), isRefuted ? Tint::Bad : Tint::None)},
                  u" · "_s);
}

void addEvidence(Blocks &blocks, const Finding &finding)
{
    const Evidence &evidence = finding.evidence;
    if (evidence.state != EvidenceState::Verified
        && (evidence.state != EvidenceState::Located || !evidence.misses.isEmpty()))
        blocks.emplace_back(Paragraph{muted(explainEvidence(finding.claim, evidence))});
    for (const QString &miss : evidence.misses)
        append(blocks, {Paragraph{muted(Tr::tr("Quoted, and not found:"))}, Listing{miss}});
    if (evidence.code.isEmpty())
        return;
    if (!evidence.misses.isEmpty() || evidence.state == EvidenceState::Refuted)
        blocks.emplace_back(Paragraph{muted(Tr::tr("The real code:"))});
    else if (finding.claim.body.contains(u"```"))
        blocks.emplace_back(Paragraph{muted(Tr::tr("The cited code:"))});
    const bool hasLines = evidence.place() && evidence.state != EvidenceState::Outdated;
    blocks.emplace_back(Listing{evidence.code, hasLines ? evidence.place()->line : 0});
}

Group cardOf(const FindingState &state, const Cluster &cluster, const Review &review)
{
    Group card{.tint = tintOf(state.severity),
               .blocks = {Heading{3, labelOf(state) + plain(u": "_s) + prose(state.finding.claim.title)},
                          Paragraph{factsOf(state)}}};
    addQuote(card.blocks, state.finding.claim.body);
    if (state.amendment) {
        card.blocks.emplace_back(
            Paragraph{joined({strong(Tr::tr("Amended")), standInBadge(state.amendment->responder)}, u" "_s)});
        addQuote(card.blocks, state.amendment->text);
    }
    addEvidence(card.blocks, state.finding);
    for (const Ruling &ruling : state.rulings) {
        if (ruling.holds)
            card.blocks.emplace_back(Paragraph{rulingLine(ruling)});
    }
    QList<Line> others;
    for (const FindingId &id : cluster.findings) {
        if (const FindingState &other = *review.finding(id); id != state.finding.id && other.inPlay())
            others.append(reference(other) + muted(u" (%1)"_s.arg(other.finding.reviewer)));
    }
    if (!others.isEmpty())
        card.blocks.emplace_back(Paragraph{muted(Tr::tr("The same problem: ")) + joined(others, u", "_s)});
    return card;
}

Row settledRow(const FindingState &state)
{
    QList<Line> why;
    for (const Ruling &ruling : state.rulings) {
        if (ruling.holds && !state.finding.gone)
            why.append(rulingLine(ruling));
    }
    if (why.isEmpty())
        why = {plain(label(state.status)), prose(state.statusNote)};
    return {{labelOf(state), plain(state.finding.reviewer), severityBadge(state),
             joined({prose(state.finding.claim.title), code(placeText(state.finding))}, u" · "_s),
             joined(why, u". "_s)}};
}

} // namespace

Document findingCards(const Review &review, const QList<FindingId> &findings)
{
    Document document;
    for (const FindingId &id : findings) {
        if (const FindingState *state = review.finding(id))
            document.blocks.emplace_back(cardOf(*state, *review.cluster(state->cluster), review));
    }
    return document;
}

Blocks findingSection(const Review &review)
{
    Blocks standing;
    Blocks doubted;
    Table settled{{Tr::tr("Id"), Tr::tr("Reviewer"), Tr::tr("Severity"), Tr::tr("Finding"), Tr::tr("Why")}};
    int unlisted = 0;
    for (const Cluster &cluster : review.clusters) {
        for (const FindingId &id : cluster.findings) {
            const FindingState &state = *review.finding(id);
            if (state.inPlay())
                (state.stands ? standing : doubted).emplace_back(cardOf(state, cluster, review));
            else if (isListed(state))
                settled.rows.append(settledRow(state));
            else
                ++unlisted;
        }
    }

    Blocks blocks{section(Tr::tr("Findings That Stand"), Tr::tr("Findings")),
                  Paragraph{muted(standing.empty() ? Tr::tr("None.")
                                                   : Tr::tr("Worst first. Verified means that the quoted code exists, "
                                                            "not that the claim is right."))}};
    append(blocks, std::move(standing));
    if (!doubted.empty()) {
        blocks.emplace_back(section(Tr::tr("Findings in Doubt"), Tr::tr("In doubt")));
        blocks.emplace_back(Paragraph{muted(Tr::tr("These are disputed, or cite code that is not there."))});
        append(blocks, std::move(doubted));
    }
    if (!settled.rows.isEmpty())
        append(blocks, {section(Tr::tr("Findings Out of Play"), Tr::tr("Out of play")), std::move(settled)});
    if (unlisted > 0)
        blocks.emplace_back(
            Paragraph{muted(Tr::tr("Not listed: %n finding(s) outside the scope of the change.", nullptr, unlisted))});
    return blocks;
}

} // namespace gavel::doc
