// SPDX-License-Identifier: MIT
#include "rules/replay.h"
#include "ledgerbuilder.h"
#include "rules/undoing.h"
#include "support/suite.h"

#include <QTest>

#include <rapidcheck.h>

namespace gavel::test {
namespace {

constexpr int findingCount = 4;

LedgerBuilder anyReport()
{
    QList<Finding> findings;
    for (int index = 0; index < findingCount; ++index) {
        findings.append(finding(QString::number(index), static_cast<Severity>(*rc::gen::inRange(0, 4)),
                                *rc::gen::element(EvidenceState::Verified, EvidenceState::Refuted)));
    }
    return LedgerBuilder().report(findings);
}

/// One act of a person on some finding: an answer that fails, a waiver, or a ruling.
void actAtRandom(LedgerBuilder &ledger)
{
    const QString name = QString::number(*rc::gen::inRange(0, findingCount));
    const Review review = ledger.review();
    const ChallengeState *challenge = review.challengeOf({name});
    const int choice = *rc::gen::inRange(0, 6);
    if (challenge && choice < 4)
        ledger.failRounds(name, 1);
    else if (challenge && choice == 4)
        ledger.add(act::ChallengeWaived{challenge->challenge.id, {name}, u"Waived"_s});
    else
        ledger.rule(
            name, {*rc::gen::element(RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Fixed)});
}

void actSeveralTimes(LedgerBuilder &ledger)
{
    for (int count = *rc::gen::inRange(0, 12); count > 0; --count)
        actAtRandom(ledger);
}

std::string stateOf(const Review &review)
{
    QStringList parts{summary(review.readiness), summary(review.verdict)};
    for (const FindingState &state : review.findings)
        parts.append(wireName(state.status));
    for (const ChallengeState &state : review.challenges)
        parts.append(wireName(state.status) + QString::number(state.rounds.size()));
    return parts.join(u' ').toStdString();
}

/// What two machines hold after exchanging entries: the union, in replay order.
QList<Entry> merged(QList<Entry> own, const QList<Entry> &other)
{
    for (const Entry &entry : other) {
        if (std::ranges::find(own, entry.id, &Entry::id) == own.end())
            own.append(entry);
    }
    std::ranges::sort(own, replaysBefore);
    return own;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20 max_success=200"); }

    void undoRestoresTheStateBefore()
    {
        QVERIFY(rc::check([] {
            LedgerBuilder ledger = anyReport();
            actSeveralTimes(ledger);
            const std::string before = stateOf(ledger.review());
            actAtRandom(ledger);
            ledger.add(act::Undone{{entriesToUndo(Record(ledger.entries())).first()->id}});
            RC_ASSERT(stateOf(ledger.review()) == before);
        }));
    }

    void concurrentEntriesHaveOneReplayOrder()
    {
        QVERIFY(rc::check([] {
            LedgerBuilder here = anyReport();
            LedgerBuilder there = here;
            const qsizetype shared = here.entries().size();
            actSeveralTimes(here);
            actSeveralTimes(there);
            QList<Entry> theirs = there.entries();
            for (qsizetype index = shared; index < theirs.size(); ++index) {
                theirs[index].id.hex += u"'"_s;
                if (auto *ruled = std::get_if<act::Ruled>(&theirs[index].act)) {
                    for (EntryId &replaced : ruled->replaces)
                        replaced.hex += u"'"_s;
                }
            }
            const auto stateAfter = [](const QList<Entry> &entries) {
                return stateOf(replay(Record(entries), ledgerDay));
            };
            RC_ASSERT(stateAfter(merged(here.entries(), theirs)) == stateAfter(merged(theirs, here.entries())));
        }));
    }
};

GAVEL_SUITE(ReplayTest);

} // namespace gavel::test

#include "replaytest.moc"
