// SPDX-License-Identifier: MIT
#include "ui/matrix/rowdetail.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/queue.h"
#include "ui/findings/claimcards.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

namespace gavel {
namespace {

constexpr qsizetype mostCards = 12;

/// The row's findings of one cluster, with what is held against them.
struct Problem {
    const Cluster *cluster = nullptr;
    QList<const FindingState *> findings;
    QList<const ChallengeState *> contradictions;
};

QList<const ChallengeState *> contradictionsOf(const Review &review, const FindingId &id)
{
    QList<const ChallengeState *> challenges = review.challengesOf(id);
    challenges.removeIf([](const ChallengeState *state) {
        return !state->challenge.isContradiction() || !state->challenge.isOnOwnFinding() || !state->isUndecided();
    });
    return challenges;
}

/// Those that have a chance of a card. A folder may hold a hundred thousand.
QList<FindingId> foremostIn(const Review &review, const MatrixNode &node)
{
    QList<FindingId> foremost;
    for (const MatrixCell &cell : node.row.cells)
        foremost += cell.findings.mid(0, 2 * mostCards);
    const qsizetype most = foremost.size() + mostCards;
    for (const FindingId &id : node.contested) {
        if (node.row.status != RowStatus::Contradiction || foremost.size() == most)
            break;
        if (!contradictionsOf(review, id).isEmpty() && !foremost.contains(id))
            foremost.append(id);
    }
    return foremost;
}

QList<Problem> problemsAmong(const Review &review, const QList<FindingId> &findings)
{
    // By their place in the review, which has the worst first.
    QMap<qsizetype, Problem> byRank;
    for (const FindingId &id : findings) {
        const FindingState *state = review.finding(id);
        Problem &problem = byRank[review.clusterIndex.value(state->cluster)];
        problem.cluster = review.cluster(state->cluster);
        problem.findings.append(state);
        problem.contradictions += contradictionsOf(review, id);
    }
    QList<Problem> problems = byRank.values();
    for (Problem &problem : problems)
        std::ranges::stable_sort(problem.findings, std::greater{}, &FindingState::severity);
    std::ranges::stable_partition(problems, [](const Problem &problem) { return !problem.contradictions.isEmpty(); });
    return problems;
}

/// Lays the claims out, and counts those for which there is no room.
class Claims {
public:
    Claims(Workbench &bench, QBoxLayout *into) : m_bench(bench), m_review(bench.review()), m_into(into) {}

    void addAll(const MatrixNode &node)
    {
        const MatrixRow &row = node.row;
        const QList<FindingId> foremost = foremostIn(m_review, node);
        for (const MatrixCell &cell : row.cells)
            m_leftOut += static_cast<int>(cell.findings.size());
        m_leftOut -= static_cast<int>(foremost.size());

        QList<const FindingState *> alone;
        for (const Problem &problem : problemsAmong(m_review, foremost)) {
            if (problem.contradictions.isEmpty() && reconciliation(m_review, *problem.cluster).isEmpty())
                alone += problem.findings;
            else
                addShared(problem);
        }
        const bool followsOthers = !m_shown.isEmpty();
        QList<QWidget *> cards = cardsOf(alone);
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            for (const QString &statement : row.cells[column].clearances)
                addClearance(cards, m_review.reviewers[column].report.reviewer, statement);
        }
        append(m_into,
               {followsOthers && !cards.isEmpty() ? caption(Tr::tr("Also said here")) : nullptr, cardGrid(cards),
                m_leftOut > 0 ? note(Tr::tr("The diff shows %n more finding(s).", nullptr, m_leftOut)) : nullptr});
    }

private:
    void addShared(const Problem &problem)
    {
        QList<QWidget *> cards = cardsOf(problem.findings);
        if (cards.isEmpty())
            return;
        for (const ChallengeState *state : problem.contradictions) {
            if (const std::optional<AnchoredClearance> &clearance = state->challenge.clearance)
                addClearance(cards, clearance->reviewer, clearance->statement);
            for (const FindingId &id : state->challenge.opposing) {
                if (const FindingState *opposed = m_review.finding(id))
                    cards += cardsOf({opposed});
            }
        }
        QStringList sentences{reconciliation(m_review, *problem.cluster)};
        Pill kind = pillFor(RowStatus::Overlap);
        if (!problem.contradictions.isEmpty()) {
            kind = pillFor(RowStatus::Contradiction);
            sentences.prepend(Tr::tr("Both sides are asked, and Gavel settles nothing itself. %1.")
                                  .arg(label(problem.contradictions.constFirst()->status)));
        }
        append(m_into, {row({column({new PillLabel(kind), spring()}), {paragraph(sentences.join(u' ').trimmed()), 1}}),
                        cardGrid(cards)});
    }

    QList<QWidget *> cardsOf(const QList<const FindingState *> &findings)
    {
        QList<QWidget *> cards;
        for (const FindingState *state : findings) {
            if (m_shown.contains(state))
                continue;
            if (m_shown.size() == mostCards) {
                ++m_leftOut;
                continue;
            }
            m_shown.insert(state);
            cards.append(claimCard(m_bench, *state));
        }
        return cards;
    }

    void addClearance(QList<QWidget *> &cards, const QString &reviewer, const QString &statement)
    {
        if (m_cleared.size() == mostCards || m_cleared.contains({reviewer, statement}))
            return;
        m_cleared.insert({reviewer, statement});
        cards.append(clearanceCard(reviewer, statement));
    }

    Workbench &m_bench;
    const Review &m_review;
    QBoxLayout *m_into;
    QSet<const FindingState *> m_shown;
    QSet<std::pair<QString, QString>> m_cleared;
    int m_leftOut = 0;
};

/// Null if no model seat has reported on this code.
Label *sightsOf(const Review &review, const QString &path)
{
    constexpr qsizetype mostNamed = 4;
    QMap<QString, QStringList> seats;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (reviewer.report.voice && reviewer.presence != Presence::Absent)
            seats[sightOf(*reviewer.report.voice, path)].append(reviewer.report.reviewer);
    }
    if (seats.isEmpty() || path.isEmpty())
        return nullptr;
    QStringList brief;
    QStringList whole;
    for (const auto &[sight, names] : seats.asKeyValueRange()) {
        whole.append(Tr::tr("%1: %2").arg(sight, names.join(u", "_s)));
        brief.append(names.size() > mostNamed ? Tr::tr("%1: %n seat(s)", nullptr, names.size()).arg(sight)
                                              : whole.constLast());
    }
    Label *line = note(dotted(brief));
    line->setToolTip(plainTip(whole.join(u'\n')));
    return line;
}

QWidget *gapCard(Workbench &bench, const ChallengeState &state)
{
    auto *open = new Button(Tr::tr("Open the challenge"), ButtonKind::Link,
                            [&bench, key = caseKey(state.challenge)] { emit bench.caseWanted(key); });
    return new Card(
        padded(column({row({{new Label(Tr::tr("%1, put to %2").arg(state.label, state.reviewer), Face::Strong), 1},
                            new PillLabel(pillFor(state.status))}),
                       titleParagraph(state.challenge.title), spring(), open},
                      6),
               14, 12));
}

QLayout *gapCards(Workbench &bench, const MatrixNode &node)
{
    const auto isHere = [&](const QString &path) {
        return node.kind == MatrixLevel::Folder ? path.startsWith(node.path) : path == node.path;
    };
    QList<QWidget *> cards;
    for (const ChallengeState &state : bench.review().challenges) {
        if (state.challenge.finding.isNull() && cards.size() < mostCards
            && std::ranges::any_of(state.challenge.paths, isHere))
            cards.append(gapCard(bench, state));
    }
    return cardGrid(cards);
}

} // namespace

QString headlineOf(const MatrixNode &node)
{
    if (node.kind == MatrixLevel::Folder)
        return dotted({node.path, contentsOf(node)});
    if (node.path.isEmpty())
        return Tr::tr("These findings name no real file");
    const QString name = node.row.function.isEmpty() ? node.path : node.name;
    switch (node.row.status) {
    case RowStatus::Contradiction: return Tr::tr("Reviewers disagree about %1").arg(name);
    case RowStatus::Overlap: return Tr::tr("Several reviewers raise findings in %1").arg(name);
    case RowStatus::Single: return Tr::tr("One reviewer raises findings in %1").arg(name);
    case RowStatus::Gap: return Tr::tr("No reviewer is known to have looked at %1").arg(name);
    case RowStatus::Explained: return Tr::tr("%1 has no review, and that is explained").arg(name);
    case RowStatus::NotCode: return Tr::tr("Coverage does not count %1").arg(name);
    case RowStatus::Clean: break;
    }
    return Tr::tr("Nothing is raised in %1").arg(name);
}

QBoxLayout *rowDetail(Workbench &bench, const MatrixNode &node)
{
    QBoxLayout *detail = column({node.explanation.isEmpty() ? nullptr : paragraph(node.explanation)}, 10);
    if (node.row.status == RowStatus::Gap && node.kind != MatrixLevel::Folder)
        append(detail, {note(Tr::tr("Add a report that covers it, or explain why it needs none."))});
    Claims(bench, detail).addAll(node);
    append(detail, {gapCards(bench, node)});
    if (node.kind != MatrixLevel::Folder && !node.path.isEmpty())
        append(detail, {silenceIn(bench.review(), node.row), sightsOf(bench.review(), node.path)});
    return detail;
}

} // namespace gavel
