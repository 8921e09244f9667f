// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "rules/listindex.h"
#include "rules/replay.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace gavel::test {
namespace {

constexpr int findingsEach = 6;

int indexBelow(qsizetype limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

template <class... Values>
QString line(const Values &...values)
{
    QString text;
    (QDebug(&text) << ... << values);
    return text;
}

void describe(QStringList &lines, const MatrixRow &row)
{
    lines.append(line(row.function, row.line, wireName(row.status)));
    for (const MatrixCell &cell : row.cells) {
        lines.append(wireName(cell.state));
        for (const FindingId &id : cell.findings)
            lines.append(id.hex);
    }
}

/// All that a ruling can reach, in order.
std::string describe(const Review &review)
{
    QStringList lines;
    for (const FindingState &state : review.findings) {
        lines.append(line(state.label, state.cluster.hex, wireName(state.status), state.statusNote,
                          wireName(state.severity), state.rated, state.stands, state.reopened, state.fixable,
                          state.awaitsConfirmation, state.amendment != nullptr));
        for (const Ruling &ruling : state.rulings)
            lines.append(line(ruling.entry.hex, ruling.holds, ruling.elsewhere));
    }
    for (const Cluster &cluster : review.clusters) {
        lines.append(line(cluster.id.hex, review.clusterIndex.value(cluster.id), wireName(cluster.severity),
                          cluster.stands, cluster.inPlay));
        for (const FindingId &id : cluster.findings)
            lines.append(id.hex);
    }
    for (const ChallengeState &state : review.challenges)
        lines.append(line(state.label, wireName(state.status), state.holdsUp, state.delegated));
    for (const Dispute &dispute : review.disputes)
        lines.append(line(dispute.label, dispute.opposingPosition));
    for (const MatrixFile &file : review.matrix.files) {
        lines.append(line(file.path, file.explanation));
        for (const MatrixRow &row : QList{file.row} + file.functions)
            describe(lines, row);
    }
    for (const ReviewerState &reviewer : review.reviewers)
        lines.append(line(wireName(reviewer.status), reviewer.coverageUnknown));
    for (const Reason &reason : review.readiness.reasons + review.verdict.reasons)
        lines.append(reason.cause);
    const CycleTally &tally = review.tally;
    lines.append(line(tally.added, tally.surviving, tally.reopened, tally.fixed, review.matrix.coveredFiles,
                      summary(review.readiness), summary(review.verdict), wireName(review.next.step), review.next.count,
                      review.comments.size()));
    return lines.join(u'\n').toStdString();
}

QList<Finding> anyFindings(const QString &prefix)
{
    QList<Finding> findings;
    for (int index = 0; index < findingsEach; ++index) {
        const EvidenceState evidence =
            *rc::gen::element(EvidenceState::Verified, EvidenceState::Verified, EvidenceState::Refuted,
                              EvidenceState::Outdated, EvidenceState::Unlocated);
        Finding made = finding(prefix + QString::number(index), static_cast<Severity>(indexBelow(4)), evidence);
        if (made.evidence.anchor)
            made.evidence.anchor->path = QStringList{u"a.py"_s, u"b.py"_s, u"outside.py"_s}.at(indexBelow(3));
        if (indexBelow(3) == 0)
            made.claim.fix.emplace();
        if (indexBelow(8) > 0)
            findings.append(made);
    }
    return findings;
}

/// Two reviewers, with duplicates, spreads, a contradiction and some answers.
void reportAtRandom(LedgerBuilder &ledger)
{
    Report other{.reviewer = u"other"_s};
    other.clearances.append(
        {.reviewer = other.reviewer, .statement = u"A"_s + QString::number(indexBelow(findingsEach))});
    ledger.report(anyFindings(u"A"_s))
        .report(anyFindings(u"B"_s), other, {{{u"B0"_s}, {u"A1"_s}, {u"A0"_s}}, {{u"A2"_s}, {u"B2"_s}}});
    for (int count = indexBelow(4); count > 0; --count) {
        const QList<ChallengeState> challenges = ledger.review().challenges;
        if (challenges.isEmpty())
            break;
        const QString label = challenges.at(indexBelow(challenges.size())).label;
        if (indexBelow(2) == 0)
            ledger.failRounds(label, 2);
        else
            ledger.respond(label, indexBelow(2) == 0 ? withdrawal() : correction({.severity = Severity::Minor}));
    }
}

/// A ruling, perhaps made without sight of others; a comment; or an undo of one of the entries from `first` on.
Act anyRuling(const LedgerBuilder &ledger, const Review &review, qsizetype first)
{
    const auto anyFinding = [&] { return review.findings.at(indexBelow(review.findings.size())).finding.id; };
    const int choice = indexBelow(10);
    if (const qsizetype count = ledger.entries().size() - first; choice < 2 && count > 0)
        return act::Undone{{ledger.entries().at(first + indexBelow(count)).id}};
    if (choice == 2)
        return act::Commented{.finding = anyFinding()};
    Decision decision{static_cast<RulingKind>(indexBelow(std::ssize(wireNames(RulingKind()))))};
    if (decision.kind == RulingKind::Regrade)
        decision.severity = static_cast<Severity>(indexBelow(4));
    act::Ruled ruled = makeRuling(review, {anyFinding(), anyFinding()}, decision);
    if (choice == 3)
        ruled.replaces.clear();
    return ruled;
}

std::string describe(const ListIndex &index)
{
    QStringList lines;
    for (qsizetype cluster = 0; cluster < index.review.clusters.size(); ++cluster) {
        for (const ListIndex::Member &member : index.membersOf(cluster)) {
            lines << QString::number(cluster) << member.state->label << wireName(member.state->status)
                  << QString::number(member.order) << index.paths.at(member.path) << index.reviewers.at(member.reviewer)
                  << index.rules.at(member.rule);
        }
    }
    return lines.join(u' ').toStdString();
}

} // namespace

class IncrementalReplayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=7 max_success=200"); }

    void givesWhatAFullReplayGives()
    {
        QVERIFY(rc::check([] {
            LedgerBuilder ledger({u"a.py"_s, u"b.py"_s}, {.scope = indexBelow(2) == 0 ? Scope::All : Scope::Files});
            reportAtRandom(ledger);
            if (indexBelow(2) == 0)
                reportAtRandom(ledger.nextCycle());
            RC_PRE(!ledger.review().findings.isEmpty());
            const Finding known = ledger.review().findings.first().finding;
            const Dismissals elsewhere(
                {Entry{.review = u"other"_s, .act = act::Ruled{{referTo(known)}, {RulingKind::Dismiss}}}});

            const qsizetype first = ledger.entries().size();
            Review review = replay(Record(ledger.entries()), ledgerDay, elsewhere);
            for (int steps = 1 + indexBelow(10); steps > 0; --steps) {
                QSet<FindingId> ruled;
                for (int count = 1 + indexBelow(2); count > 0; --count) {
                    ledger.add(anyRuling(ledger, review, first));
                    for (const FindingId &id :
                         findingsRuledBy(ledger.entries().last(), ledger.entries()).value_or(QList<FindingId>()))
                        ruled.insert(id);
                }
                const Record record(ledger.entries());
                const Review earlier = review;
                const std::string asItWas = describe(earlier);
                review = replayRulings(earlier, ruled, record, ledgerDay, elsewhere);
                RC_ASSERT(describe(review) == describe(replay(record, ledgerDay, elsewhere)));
                RC_ASSERT(describe(earlier) == asItWas);
                const ListIndex earlierIndex(earlier);
                RC_ASSERT(describe(ListIndex(review, &earlierIndex)) == describe(ListIndex(review)));
            }
        }));
    }

    void otherActsNeedAFullReplay()
    {
        LedgerBuilder ledger;
        ledger.report({finding(u"A"_s, Severity::Major)});
        const EntryId ruling = ledger.rule(u"A"_s, {RulingKind::Uphold});
        const EntryId explanation = ledger.add(act::GapsExplained{u"**"_s, u"Read by hand"_s});
        QVERIFY(!findingsRuledBy(ledger.entries().last(), ledger.entries()));
        ledger.add(act::Undone{{ruling, explanation}});
        QVERIFY(!findingsRuledBy(ledger.entries().last(), ledger.entries()));
    }
};

GAVEL_SUITE(IncrementalReplayTest);

} // namespace gavel::test

#include "incrementalreplaytest.moc"
