// SPDX-License-Identifier: MIT
#include "ui/findings/findingviews.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/diff/codeblock.h"
#include "ui/findings/afterwords.h"
#include "ui/findings/claimcards.h"
#include "ui/findings/clustermodel.h"
#include "ui/findings/correctiondialogs.h"
#include "ui/session/workbench.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/corrections.h"

#include <QAction>
#include <QLocale>
#include <QMenu>

namespace gavel {
namespace {

/// A longer claim would push the code out of view, and the side pane has all of it.
constexpr qsizetype longestCardBody = 420;

bool isRefuted(const Finding &finding)
{
    return finding.evidence.state == EvidenceState::Refuted;
}

QString opening(const QString &body)
{
    if (body.size() <= longestCardBody)
        return body;
    const qsizetype paragraphEnd = body.lastIndexOf(u"\n\n"_s, longestCardBody);
    return paragraphEnd > 0 ? body.left(paragraphEnd) : body.left(longestCardBody) + u'…';
}

QBoxLayout *rulingButtons(const Actions &actions)
{
    const auto actionFor = [&](RulingKind kind) { return actions[u"finding."_s + wireName(kind)]; };
    QBoxLayout *buttons = row({});
    for (const RulingKind kind : {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Regrade})
        buttons->addWidget(actionButton(actionFor(kind)));
    auto *more = new Button(Tr::tr("More…"), ButtonKind::Quiet);
    auto *menu = new QMenu(more);
    menu->addActions({actionFor(RulingKind::Fixed), actionFor(RulingKind::Defer), actionFor(RulingKind::AcceptRisk),
                      actions[u"finding.suppress"_s]});
    menu->addSeparator();
    menu->addActions({actions[u"finding.comment"_s], actions[u"finding.original"_s], actions[u"finding.place"_s],
                      actions[u"finding.join"_s]});
    QObject::connect(more, &Button::clicked, menu, [=] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    append(buttons, {more, spring()});
    return buttons;
}

QBoxLayout *claimedBesideReal(Workbench &bench, const Finding &finding)
{
    QBoxLayout *sides = row({});
    for (CodeBlock *block :
         {claimedCode(bench, finding, Tr::tr("What it quoted")), foundCode(bench, finding, Tr::tr("What is there"))}) {
        if (block)
            sides->addWidget(block, 1);
    }
    return column({paragraph(explainEvidence(finding.claim, finding.evidence), Face::Small, Tone::Bad), sides});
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
    if (const std::optional<Fix> &fix = state.finding.claim.fix)
        remarks.append(fix->description.isEmpty() ? Tr::tr("It carries a fix.")
                                                  : Tr::tr("It carries a fix: %1").arg(fix->description));
    remarks.removeAll(QString());
    return remarks;
}

QBoxLayout *correctionLinks(Workbench &bench, const FindingState &state)
{
    const FindingId id = state.finding.id;
    const auto link = [](const QString &text, const std::function<void()> &run) {
        return new Button(text, ButtonKind::Link, run);
    };
    const auto split = [id](Workspace &workspace, const Job &) { return splitFindings(workspace, {id}); };
    QBoxLayout *links = row({}, 12);
    if (!state.finding.byPerson)
        links->addWidget(link(Tr::tr("Original"),
                              [&bench, id, links] { showOriginal(bench, links->parentWidget()->window(), id); }));
    links->addWidget(link(Tr::tr("Correct the place…"), [&bench, id] { emit bench.placingWanted(id); }));
    if (bench.review().cluster(state.cluster)->findings.size() > 1)
        links->addWidget(
            link(Tr::tr("Split off"), [&bench, split] { bench.session.act(Tr::tr("Recording…"), split); }));
    append(links, {spring()});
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
        if (!evident && (challenge->isUnanswered() || challenge->status == ChallengeStatus::Disputed))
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

void addRulings(QBoxLayout *detail, const Review &review, const Cluster &cluster)
{
    QSet<EntryId> shown;
    for (const FindingId &id : cluster.findings) {
        for (const Ruling &ruling : review.finding(id)->rulings) {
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

DiffCard closedCard(const Review &review, const Cluster &cluster)
{
    const FindingState &lead = leadOf(review, cluster);
    return {.key = cluster.id.hex,
            .place = cardPlace(lead.finding),
            .lead = pillFor(cluster.severity),
            .title = lead.finding.claim.title,
            .source = dotted({raisedBy(review, cluster), lead.finding.claim.ruleId}),
            .pills = statePills(lead)};
}

QWidget *openCard(Workbench &bench, const Cluster &cluster)
{
    const FindingState &lead = leadOf(bench.review(), cluster);
    const Finding &finding = lead.finding;
    QList<Pill> pills{pillFor(finding.evidence.state)};
    if (lead.status != Status::Open)
        pills.append(pillFor(lead.status));
    QBoxLayout *content =
        column({row({new PillLabel(pillFor(cluster.severity)),
                     {titleLine(finding.claim.title, Face::Strong), 1},
                     pillRow(pills)}),
                remarkRow(finding.claim), markdown(opening(finding.claim.body)),
                isRefuted(finding) ? claimedBesideReal(bench, finding) : nullptr, rulingButtons(bench.actions)});
    auto *card = new Card(padded(content, 12, 11), Tone::Accent);
    card->setAccessibleName(Tr::tr("Chosen finding"));
    return card;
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
    for (const FindingId &id : cluster.findings)
        append(detail, {claimOf(bench, *review.finding(id), lead)});
    for (const FindingId &id : cluster.findings) {
        for (const Trail &trail : review.finding(id)->finding.claim.trails)
            addTrail(detail, bench, trail);
    }
    addRulings(detail, review, cluster);
    append(detail,
           {commentsView(commentsOn(review, cluster), [&bench] { bench.actions[u"finding.comment"_s]->trigger(); })});
    addHistory(detail, bench.session.history(), cluster, finding.firstCycle);
    append(detail, {spring()});
    return padded(detail, 16, 16);
}

QString signatureText(const Signature &signature)
{
    return dotted({signature.writer, QLocale().toString(signature.when.toLocalTime(), u"d MMM yyyy HH:mm"_s),
                   label(signature.channel)});
}

} // namespace gavel
