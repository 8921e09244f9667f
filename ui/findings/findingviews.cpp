// SPDX-License-Identifier: MIT
#include "ui/findings/findingviews.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/afterwords.h"
#include "ui/findings/claimcards.h"
#include "ui/findings/codeblock.h"
#include "ui/findings/findingnames.h"
#include "ui/findings/originalsheet.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/exchange/provenance.h"
#include "workflow/gatekeeper/corrections.h"

#include <QAction>
#include <QBoxLayout>
#include <QLocale>
#include <QSet>

namespace gavel {
namespace {

constexpr qsizetype mostClaims = 12;

bool isRefuted(const Finding &finding)
{
    return finding.evidence.state == EvidenceState::Refuted;
}

void addEvidence(QBoxLayout *detail, Workbench &bench, const Finding &finding)
{
    append(detail, {caption(Tr::tr("Evidence"))});
    if (isRefuted(finding))
        append(detail, {claimedCode(bench, finding, Tr::tr("What it quoted"))});
    append(detail, {foundCode(bench, finding, isRefuted(finding) ? Tr::tr("What is there") : QString())});
    if (!isRefuted(finding) && !finding.evidence.misses.isEmpty())
        append(detail, {CodeBlock::quoted(bench, Tr::tr("Quoted, but not found"), finding.evidence.misses.join(u'\n'),
                                          cardPlace(finding).path)});
    append(detail, {note(explainEvidence(finding.claim, finding.evidence))});
}

QStringList remarksOn(const FindingState &state)
{
    QStringList remarks{state.statusNote};
    if (!state.inScope)
        remarks.append(Tr::tr("It lies outside this review's scope, so it does not count."));
    if (state.awaitsConfirmation)
        remarks.append(Tr::tr("Its code has changed, and no reviewer has looked again."));
    else if (state.carried)
        remarks.append(Tr::tr("It is carried over from an earlier cycle."));
    if (const Rare<Fix> &fix = state.finding.claim.fix)
        remarks.append(fix->description.isEmpty() ? Tr::tr("It carries a fix.")
                                                  : Tr::tr("It carries a fix: %1").arg(plainTitle(fix->description)));
    remarks.removeAll(QString());
    return remarks;
}

QLayout *correctionLinks(Workbench &bench, const FindingState &state)
{
    const FindingId id = state.finding.id;
    const auto link = [](const QString &text, const std::function<void()> &run) {
        return new Button(text, ButtonKind::Link, run);
    };
    const auto split = [id](Workspace &workspace, const Job &) { return splitFindings(workspace, {id}); };
    QLayout *links = flow({}, 10);
    if (!state.finding.byPerson)
        links->addWidget(link(Tr::tr("Original"),
                              [&bench, id, links] { showOriginal(bench, links->parentWidget()->window(), id); }));
    links->addWidget(link(Tr::tr("Correct the place…"), [&bench, id] { emit bench.placingWanted(id); }));
    if (bench.review().cluster(state.cluster)->findings.size() > 1)
        links->addWidget(
            link(Tr::tr("Split off"), [&bench, split] { bench.session.act(Tr::tr("Recording…"), split); }));
    return links;
}

/// Null unless a model seat raised the finding and has something to say of it.
QBoxLayout *remarkRow(const Claim &claim)
{
    const QList<Pill> pills = remarkPills(claim);
    return pills.isEmpty() ? nullptr : row({pillRow(pills), spring()});
}

void addChallenges(QBoxLayout *layout, Workbench &bench, const FindingState &state)
{
    const QList<const ChallengeState *> challenges = bench.review().challengesOf(state.finding.id);
    bool undecided = state.status == Status::Disputed;
    for (const ChallengeState *challenge : challenges) {
        if (!challenge->challenge.isOnOwnFinding())
            continue;
        undecided = undecided || challenge->isUnanswered();
        append(layout, {note(Tr::tr("Challenged on %1, round %2: %3.")
                                 .arg(label(challenge->challenge.type), QString::number(challenge->rounds.size()),
                                      label(challenge->status)))});
        // The evidence above already shows why code doubts a citation.
        const bool evident =
            challenge->challenge.type == ChallengeType::Existence && challenge->challenge.model.isEmpty();
        if (!evident && challenge->isUndecided())
            append(layout, {markdown(challenge->challenge.position, Tone::Warning)});
    }
    if (undecided || !challenges.isEmpty())
        append(layout,
               {new Button(undecided ? Tr::tr("Read both positions") : Tr::tr("Read the exchange"), ButtonKind::Link,
                           [&bench, id = state.finding.id] { emit bench.disputeWanted(id); })});
}

QBoxLayout *claimOf(Workbench &bench, const FindingState &state, const FindingState &lead)
{
    const Claim &claim = state.finding.claim;
    Pill severity{claim.sourceSeverity.isEmpty() || state.amendment ? label(state.severity)
                                                                    : claim.sourceSeverity.left(20),
                  pillFor(state.severity).tone};
    if (!state.rated)
        severity.text = Tr::tr("Unrated");
    QStringList names{state.label, claim.ruleId};
    names.removeDuplicates();
    QBoxLayout *layout = column({row({new Label(state.finding.reviewer, Face::Strong),
                                      {new Label(dotted(names), Face::Small, Tone::Muted), 1},
                                      new PillLabel(severity)})},
                                4);
    if (claim.title != lead.finding.claim.title)
        append(layout, {titleParagraph(claim.title)});
    append(layout, {remarkRow(claim), markdown(claim.body, Tone::Muted)});
    if (state.status != Status::Open || state.finding.evidence.state != lead.finding.evidence.state)
        append(layout, {row({pillRow({pillFor(state.finding.evidence.state), pillFor(state.status)}), spring()})});
    for (const QString &remark : remarksOn(state))
        append(layout, {note(remark)});
    for (const Reply &reply : claim.replies)
        append(layout,
               {new Label(Tr::tr("Reply from %1").arg(reply.author), Face::Pill), markdown(reply.text, Tone::Muted)});
    append(layout, {amendmentView(bench, state, Qt::Vertical), rereadingView(bench, state)});
    addChallenges(layout, bench, state);
    append(layout, {correctionLinks(bench, state)});
    layout->setContentsMargins(0, 0, 0, 6);
    return layout;
}

void addTrail(QBoxLayout *detail, Workbench &bench, const Trail &trail)
{
    append(detail, {caption(trail.isFlow ? Tr::tr("Code flow") : Tr::tr("Related places"))});
    int number = 0;
    for (const TrailStep &step : trail.steps) {
        const Anchor place{step.place.path, Side::New, step.place.line, step.place.endLine};
        auto *link = new Button(u"%1. %2"_s.arg(QString::number(++number), placeText(place.path, place.line)),
                                ButtonKind::Link, [&bench, place] { emit bench.placeWanted(place); });
        link->setEnabled(!place.path.isEmpty());
        append(detail, {column({link, step.note.isEmpty() ? nullptr : note(step.note)}, 0)});
    }
}

void addRulings(QBoxLayout *detail, const Session &session, const Cluster &cluster)
{
    QSet<EntryId> shown;
    for (const FindingId &id : cluster.findings) {
        for (const Ruling &ruling : withProvenance(session.review().finding(id)->rulings, session.history())) {
            if (shown.contains(ruling.entry))
                continue;
            if (shown.isEmpty())
                append(detail, {caption(Tr::tr("Rulings"))});
            shown.insert(ruling.entry);
            const Decision &decision = ruling.decision;
            const QString what = dotted(
                {label(decision.kind), decision.severity ? label(*decision.severity) : QString(),
                 decision.until.isValid() ? Tr::tr("until %1").arg(decision.until.toString(Qt::ISODate)) : QString()});
            append(detail, {column({row({{new Label(what, Face::Strong), 1},
                                         ruling.holds ? nullptr : new PillLabel({Tr::tr("No longer holds")})}),
                                    decision.reason.isEmpty() ? nullptr : paragraph(decision.reason),
                                    note(signatureText(ruling.signature))},
                                   2)});
        }
    }
}

void addHistory(QBoxLayout *detail, const QList<HistoryItem> &history, const Cluster &cluster, int firstCycle)
{
    QStringList lines;
    for (const HistoryItem &item : history) {
        if (std::ranges::none_of(cluster.findings, [&](const FindingId &id) { return item.findings.contains(id); }))
            continue;
        const QString line = item.undone ? Tr::tr("Cycle %1: %2 (undone)") : Tr::tr("Cycle %1: %2");
        lines.prepend(line.arg(QString::number(item.cycle), item.summary));
    }
    lines.append(Tr::tr("Cycle %1: First raised").arg(firstCycle));
    append(detail, {caption(Tr::tr("History")), note(lines.join(u'\n'))});
}

} // namespace

Anchor cardPlace(const Finding &finding)
{
    return finding.evidence.place().value_or(Anchor());
}

DiffCard closedCard(const Review &review, const Cluster &cluster, const FindingState &lead)
{
    return {.key = cluster.id.hex,
            .place = cardPlace(lead.finding),
            .lead = pillFor(lead.severity),
            .title = lead.finding.claim.title,
            .source = dotted({raisedBy(review, cluster), lead.finding.claim.ruleId}),
            .pills = statePills(lead)};
}

QBoxLayout *clusterDetail(Workbench &bench, const Cluster &cluster)
{
    const Review &review = bench.review();
    const FindingState &lead = leadOf(review, cluster);
    const Finding &finding = lead.finding;
    const bool removed = cardPlace(finding).side == Side::Old;
    QBoxLayout *detail = column({column(
        {titleParagraph(finding.claim.title, Face::Title),
         note(dotted({placeText(finding), finding.evidence.function, removed ? Tr::tr("removed code") : QString(),
                      Tr::tr("since cycle %1").arg(finding.firstCycle)}))},
        2)});
    addEvidence(detail, bench, finding);
    append(detail,
           {caption(
               Tr::tr("Raised by %1 of %n reviewer(s)", nullptr, review.reviewers.size()).arg(cluster.reviewerCount))});
    if (const QString reconciled = reconciliation(review, cluster); !reconciled.isEmpty())
        append(detail, {note(reconciled)});
    const QList<FindingId> shown = cluster.findings.mid(0, mostClaims);
    for (const FindingId &id : shown)
        append(detail, {claimOf(bench, *review.finding(id), lead)});
    if (const qsizetype more = cluster.findings.size() - shown.size(); more > 0)
        append(detail, {note(Tr::tr("%n more finding(s) in this cluster.", nullptr, static_cast<int>(more)))});
    for (const FindingId &id : shown) {
        for (const Trail &trail : review.finding(id)->finding.claim.trails)
            addTrail(detail, bench, trail);
    }
    addRulings(detail, bench.session, cluster);
    append(detail, {commentsView(
                       withProvenance(commentsOn(review, cluster), bench.session.history()),
                       [&bench] { bench.actions[u"finding.comment"_s]->trigger(); },
                       bench.actions.keyOf(u"finding.comment"_s))});
    addHistory(detail, bench.session.history(), cluster, finding.firstCycle);
    append(detail, {spring()});
    return padded(detail, 16, 16);
}

QString signatureText(const Signature &signature)
{
    return dotted({signature.writer,
                   QLocale().toString(signature.when.toLocalTime(), Tr::tr("d MMM yyyy HH:mm", "a date and time")),
                   label(signature.channel)});
}

} // namespace gavel
