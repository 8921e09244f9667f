// SPDX-License-Identifier: MIT
#include "ui/disputes/caseview.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/exchangeview.h"
#include "ui/findings/afterwords.h"
#include "ui/findings/claimcards.h"
#include "ui/findings/codeblock.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/exchange/provenance.h"

#include <QSet>

namespace gavel {
namespace {

constexpr qsizetype mostListed = 8;

QWidget *position(const QString &title, const QString &text, const Part &beneath)
{
    return new Card(padded(column({new Label(title, Face::Strong), markdown(text), spring(), beneath}, 6), 14, 12));
}

QString positionTitle(const QString &opponent)
{
    return opponent.isEmpty() ? Tr::tr("The gatekeeper's position") : Tr::tr("The position of %1").arg(opponent);
}

QLayout *findingPositions(Workbench &bench, const Case &shown)
{
    const Finding &finding = shown.finding->finding;
    QString claim = finding.claim.body.isEmpty() ? finding.claim.title : finding.claim.body;
    QString opponent;
    QString objection;
    if (shown.dispute) {
        const Dispute dispute = withProvenance(*shown.dispute, bench.review(), bench.session.history());
        claim = dispute.reviewerPosition;
        opponent = dispute.opponent;
        objection = dispute.opposingPosition;
    } else if (const std::optional<AnchoredClearance> &clearance = shown.challenge->challenge.clearance) {
        opponent = clearance->reviewer;
        objection = clearance->statement;
    } else {
        objection = shown.challenge->challenge.position;
    }
    return cardGrid(
        {position(Tr::tr("The reviewer's position"), claim, claimedCode(bench, finding, Tr::tr("What it quoted"))),
         position(positionTitle(opponent), objection, foundCode(bench, finding, Tr::tr("What is there")))});
}

/// The files or checklist categories that a GAP- challenge is about.
QBoxLayout *omissions(Workbench &bench, const Challenge &challenge)
{
    QBoxLayout *list = column({}, 2);
    for (const QString &path : challenge.paths.mid(0, mostListed))
        append(list, {new Button(path, ButtonKind::Link, [&bench, path] { emit bench.placeWanted({.path = path}); })});
    if (challenge.paths.size() > mostListed)
        append(list, {note(Tr::tr("and %1 more").arg(challenge.paths.size() - mostListed))});
    if (!challenge.categories.isEmpty())
        append(list, {note(Tr::tr("Categories: %1").arg(challenge.categories.join(u", "_s)))});
    return list;
}

QLayout *omissionPositions(Workbench &bench, const Case &shown)
{
    const ChallengeState &state = *shown.challenge;
    QString answer = Tr::tr("It has not answered.");
    for (const ChallengeRound &round : state.rounds) {
        if (round.response)
            answer = round.response->evidence;
    }
    auto *report = new Button(Tr::tr("See the reports…"), ButtonKind::Link,
                              [&bench] { bench.actions[u"review.reports"_s]->trigger(); });
    return cardGrid(
        {position(Tr::tr("The reviewer's position"), shown.dispute ? shown.dispute->reviewerPosition : answer, report),
         position(positionTitle({}), shown.dispute ? shown.dispute->opposingPosition : state.challenge.position,
                  omissions(bench, state.challenge))});
}

/// The finest row of the matrix that holds the finding's place; null if it has none.
const MatrixRow *rowOf(const Review &review, const Finding &finding)
{
    const std::optional<Anchor> &place = finding.evidence.place();
    const auto file =
        place ? std::ranges::find(review.matrix.files, place->path, &MatrixFile::path) : review.matrix.files.end();
    if (file == review.matrix.files.end())
        return nullptr;
    const auto function = std::ranges::find(file->functions, finding.evidence.function, &MatrixRow::function);
    return function == file->functions.end() ? &file->row : &*function;
}

/// The findings that are about the same problem or are held against this one, and then others in the same code.
QList<const FindingState *> relatedTo(const Review &review, const FindingState &state, const MatrixRow *row)
{
    QList<FindingId> ids = review.cluster(state.cluster)->findings;
    for (const ChallengeState *challenge : review.challengesOf(state.finding.id))
        ids += challenge->challenge.opposing;
    for (const MatrixCell &cell : row ? row->cells : QList<MatrixCell>())
        ids += cell.findings;
    QList<const FindingState *> related;
    QSet<const FindingState *> listed;
    for (const FindingId &id : std::as_const(ids)) {
        if (const FindingState *other = review.finding(id);
            other && other->finding.reviewer != state.finding.reviewer && !listed.contains(other)) {
            listed.insert(other);
            related.append(other);
        }
    }
    return related;
}

void addOtherViews(QBoxLayout *view, Workbench &bench, const FindingState &state)
{
    constexpr qsizetype mostCards = 6;
    const Review &review = bench.review();
    const MatrixRow *row = rowOf(review, state.finding);
    const QList<const FindingState *> related = relatedTo(review, state, row);
    QList<QWidget *> cards;
    for (const FindingState *other : related.mid(0, mostCards))
        cards.append(claimCard(bench, *other));
    for (qsizetype column = 0; row && column < row->cells.size(); ++column) {
        for (const QString &statement : row->cells[column].clearances.mid(0, 1))
            cards.append(clearanceCard(review.reviewers[column].report.reviewer, statement));
    }
    const QString reconciled = reconciliation(review, *review.cluster(state.cluster));
    append(view,
           {caption(Tr::tr("The other reviewers")), reconciled.isEmpty() ? nullptr : paragraph(reconciled),
            cardGrid(cards), cards.isEmpty() ? paragraph(Tr::tr("No other reviewer speaks of this code.")) : nullptr,
            related.size() > mostCards
                ? note(Tr::tr("The diff shows %n more finding(s).", nullptr, related.size() - mostCards))
                : nullptr,
            row ? silenceIn(review, *row) : nullptr});
}

QBoxLayout *heading(const Case &shown, const QList<Pill> &pills, const QString &facts, QWidget *link)
{
    Label *title = new TitleLine(shown.item.title, Face::Title);
    title->setToolTip(plainTip(shown.item.title));
    return column(
        {row({{title, 1}, pillRow(pills)}), row({new Label(facts, Face::Small, Tone::Muted), link, spring()}, 12)}, 2);
}

QString kindOf(const Case &shown)
{
    return shown.challenge ? Tr::tr("%1 challenge").arg(label(shown.challenge->challenge.type)) : QString();
}

QBoxLayout *findingCase(Workbench &bench, QWidget *page, const Case &shown)
{
    const FindingState &state = *shown.finding;
    const Finding &finding = state.finding;
    QList<Pill> pills{pillFor(state.severity), pillFor(finding.evidence.state)};
    if (shown.stage == Stage::Decided)
        pills.append(pillFor(state.status));
    auto *toCode = new Button(Tr::tr("Show in diff"), ButtonKind::Link,
                              [&bench, id = finding.id] { emit bench.findingWanted(id); });
    QBoxLayout *view = column(
        {heading(shown, pills,
                 dotted({Tr::tr("%1 by %2").arg(state.label, finding.reviewer), kindOf(shown), placeText(finding)}),
                 toCode),
         findingPositions(bench, shown), amendmentView(bench, state, Qt::Horizontal), rereadingView(bench, state)},
        10);
    QList<const ChallengeState *> challenges = bench.review().challengesOf(finding.id);
    std::ranges::stable_partition(challenges, [&](const ChallengeState *other) {
        return shown.challenge && other->challenge.id == shown.challenge->challenge.id;
    });
    for (const ChallengeState *challenge : std::as_const(challenges))
        append(view, {exchangeView(bench, page, *challenge)});
    addOtherViews(view, bench, state);
    return view;
}

QBoxLayout *omissionCase(Workbench &bench, QWidget *page, const Case &shown)
{
    const ChallengeState &state = *shown.challenge;
    return column({heading(shown, {pillFor(state.severity)},
                           dotted({Tr::tr("%1, put to %2").arg(state.label, state.reviewer), kindOf(shown)}), nullptr),
                   omissionPositions(bench, shown), exchangeView(bench, page, state)},
                  10);
}

} // namespace

QBoxLayout *caseView(Workbench &bench, QWidget *page, const Case &shown)
{
    const Review &review = bench.review();
    QBoxLayout *view = shown.finding ? findingCase(bench, page, shown) : omissionCase(bench, page, shown);
    const QList<Comment> comments = shown.finding ? commentsOn(review, *review.cluster(shown.finding->cluster))
                                                  : commentsOn(review, shown.challenge->challenge.id);
    append(view, {commentsView(
                     withProvenance(comments, bench.session.history()),
                     [&bench, page, shown] { commentOnCase(bench, page, shown); },
                     bench.actions.keyOf(u"disputes.comment"_s))});
    return view;
}

void commentOnCase(Workbench &bench, QWidget *page, const Case &shown)
{
    if (shown.finding)
        askForComment(bench.session, page, shown.item.title, shown.finding->finding.id);
    else if (shown.challenge)
        askForComment(bench.session, page, shown.item.title, shown.challenge->challenge.id);
}

} // namespace gavel
