// SPDX-License-Identifier: MIT
#include "ui/findings/claimcards.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/codeblock.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QSet>

namespace gavel {
namespace {

constexpr qsizetype longestGist = 260;

QString gistOf(const QString &body)
{
    static const QRegularExpression between(uR"(\n\n+|\n(?=- ))"_s);
    const QStringList parts = body.trimmed().split(between);
    // Fields such as "**CVSS:** 9.1" say less than the description.
    const auto prose = std::ranges::find_if(parts, [](const QString &part) { return !part.left(4).contains(u"**"_s); });
    const QString &first = prose == parts.end() ? parts.constFirst() : *prose;
    return first.size() > longestGist ? first.left(longestGist) + u'…' : first;
}

Button *toDisputes(Workbench &bench, const FindingState &state, QWidget *card)
{
    const FindingId id = state.finding.id;
    if (state.status == Status::Disputed || state.status == Status::Challenged)
        return new Button(Tr::tr("Read both positions"), ButtonKind::Link,
                          [&bench, id] { emit bench.disputeWanted(id); });
    if (!state.inPlay())
        return nullptr;
    return new Button(Tr::tr("Send to Disputes…"), ButtonKind::Link, [&bench, card, cluster = state.cluster] {
        if (const Cluster *found = bench.review().cluster(cluster))
            disputeCluster(bench.session, card->window(), *found);
    });
}

} // namespace

QWidget *claimCard(Workbench &bench, const FindingState &state)
{
    const Finding &finding = state.finding;

    QBoxLayout *content =
        column({row({{new Label(dotted({finding.reviewer, state.label}), Face::Strong), 1},
                     new PillLabel(pillFor(state.severity))}),
                titleParagraph(finding.claim.title), markdown(gistOf(finding.claim.body), Tone::Muted),
                claimedCode(bench, finding, {}), spring()},
               6);
    auto *card = new Card(padded(content, 14, 12));
    auto *show = new Button(Tr::tr("Show the finding"), ButtonKind::Link,
                            [&bench, id = finding.id] { emit bench.findingWanted(id); });
    append(content, {flow({show, toDisputes(bench, state, card), pillRow(statePills(state).mid(0, 1))}, 12)});
    return card;
}

QWidget *clearanceCard(const QString &reviewer, const QString &statement)
{
    return new Card(padded(column({row({{new Label(reviewer, Face::Strong), 1},
                                        new PillLabel({Tr::tr("Cleared"), Tone::Good, Mark::Check})}),
                                   markdown(statement), spring()},
                                  6),
                           14, 12));
}

QLayout *cardGrid(const QList<QWidget *> &cards)
{
    if (cards.isEmpty())
        return nullptr;
    auto *grid = new QGridLayout;
    grid->setSpacing(12);
    const int columns = cards.size() > 2 && cards.size() != 4 ? 3 : 2;
    for (int index = 0; index < cards.size(); ++index) {
        cards[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(cards[index], index / columns, index % columns);
    }
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

QString reconciliation(const Review &review, const Cluster &cluster)
{
    QMap<Severity, QStringList> raters;
    QSet<QString> reviewers;
    for (const FindingId &id : cluster.findings) {
        const FindingState &state = *review.finding(id);
        if (!state.inPlay())
            continue;
        reviewers.insert(state.finding.reviewer);
        if (!raters[state.severity].contains(state.finding.reviewer))
            raters[state.severity].append(state.finding.reviewer);
    }
    if (reviewers.size() < 2)
        return {};
    if (raters.size() == 1)
        return Tr::tr("%1 reviewers raise one problem and agree that it is %2.")
            .arg(reviewers.size())
            .arg(label(cluster.severity));
    QStringList ratings;
    for (const auto &[severity, names] : raters.asKeyValueRange())
        ratings.prepend(Tr::tr("%1 by %2").arg(label(severity), names.join(u", "_s)));
    return Tr::tr("One problem, rated %1. It counts once, as %2.").arg(ratings.join(u"; "_s), label(cluster.severity));
}

Label *silenceIn(const Review &review, const MatrixRow &row)
{
    constexpr qsizetype mostNamed = 6;
    QMap<CellState, QStringList> silent;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        if (const MatrixCell &cell = row.cells[column]; cell.findings.isEmpty() && cell.clearances.isEmpty())
            silent[cell.state].append(review.reviewers[column].report.reviewer);
    }
    QStringList brief;
    QStringList whole;
    for (const auto &[state, names] : silent.asKeyValueRange()) {
        whole.append(Tr::tr("%1: %2").arg(meaningOf(state), names.join(u", "_s)));
        brief.append(names.size() > mostNamed
                         ? Tr::tr("%1: %n reviewer(s)", nullptr, names.size()).arg(meaningOf(state))
                         : whole.constLast());
    }
    if (brief.isEmpty())
        return nullptr;
    Label *line = note(dotted(brief));
    line->setToolTip(plainTip(whole.join(u'\n')));
    return line;
}

} // namespace gavel
