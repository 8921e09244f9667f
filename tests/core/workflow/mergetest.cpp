// SPDX-License-Identifier: MIT
#include "patchfixture.h"
#include "store/database.h"
#include "store/entrycodec.h"
#include "store/parcelcheck.h"
#include "teamscenario.h"
#include "workflow/context.h"
#include "workflow/exchange/code.h"
#include "workflow/exchange/parcels.h"
#include "workflow/gatekeeper/corrections.h"
#include "workflow/history.h"
#include "workflow/undo.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QSet>

namespace gavel::test {
namespace {

Parcel parcelOf(Workspace &workspace)
{
    const QList<SealedEntry> entries = must(entriesToShare(workspace));
    Parcel parcel = must(gatherParcel(workspace, entries));
    parcel.packs = {must(packCode(workspace, entries, CodeExtent::Thin)).pack};
    for (SealedEntry &entry : parcel.entries)
        entry.arrival.reset();
    return parcel;
}

Merged absorb(const Clone &clone, const Parcel &parcel)
{
    const QList<Merged> results = must(absorbParcel(clone.workspace(), parcel, MissingCode::Refuse));
    return *std::ranges::find(results, u"topic"_s, &Merged::review);
}

Merged send(const Clone &from, const Clone &to)
{
    return absorb(to, parcelOf(from.workspace()));
}

QByteArray shiftedAreaReport(int shift = 0)
{
    return markdown("BUG-1", "High", "a.py:" + QByteArray::number(2 + shift), "Area", "return width + height");
}

/// The same entry at another time.
Parcel retimed(const Entry &original, qint64 time)
{
    Entry entry = original;
    entry.time = time;
    const QByteArray body = encodeEntry(entry, {});
    return {.entries = {{.id = {hashOf(body).hex}, .body = body}}};
}

/// One of the things that people do, or nothing where it would be refused.
void actAtRandom(const Clone &clone, QRandomGenerator &random)
{
    Workspace &workspace = clone.workspace();
    const int choice = must(workspace.hasReview()) ? random.bounded(7) : 0;
    if (choice < 3) {
        const int revision = random.bounded(2);
        const QList<ScratchRepository::Files> reports{{{u"lint"_s, shapesReport(random.bounded(3), 2 * revision)}},
                                                      {{u"bugs"_s, shiftedAreaReport(2 * revision)}},
                                                      {{u"bugs"_s, "\x01 unreadable"}}};
        clone.review(reports[random.bounded(3)], u"origin/main..origin/topic~%1"_s.arg(1 - revision));
    } else if (const Review review = clone.current(); choice < 5 && !review.findings.isEmpty()) {
        const QList kinds{RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Fixed};
        const FindingId id = review.findings.at(random.bounded(review.findings.size())).finding.id;
        std::ignore = rule(workspace, {id}, {kinds[random.bounded(4)], u"Because"_s});
    } else if (choice == 5) {
        must(addFinding(workspace, {.place = parseAnchor(u"a.py:1"_s), .title = QString::number(random.generate())}));
    } else {
        std::ignore = undo(workspace);
    }
}

QSet<EntryId> idsIn(const Parcel &parcel)
{
    QSet<EntryId> ids;
    for (const SealedEntry &entry : parcel.entries)
        ids.insert(entry.id);
    return ids;
}

struct Pair {
    Origin origin;
    Clone first{origin, u"reviewer"_s};
    Clone second{origin, u"lead"_s};

    void revise() const
    {
        origin.revise();
        second.git(u"fetch -q"_s);
    }
};

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void differingRulingsAreADisputeUntilOneSeesBoth()
    {
        const Pair desks;
        desks.first.review({{u"lint"_s, shapesReport()}});
        QVERIFY(send(desks.first, desks.second).isNew);
        for (const Clone *desk : {&desks.first, &desks.second})
            desk->rule(RulingKind::Dismiss, u"Volume"_s);
        desks.first.rule(RulingKind::Dismiss, u"Area"_s);
        const FindingId area = titled(desks.second.rule(RulingKind::Uphold, u"Area"_s), u"Area"_s).finding.id;

        const Merged merged = send(desks.first, desks.second);
        QCOMPARE(merged.arrived, 2);
        QCOMPARE(merged.conflicts, QList{area});
        QCOMPARE(titled(desks.second.current(), u"Volume"_s).status, Status::Dismissed);
        const qint64 length = must(desks.second.workspace().ledgerLength());
        QCOMPARE(send(desks.first, desks.second).arrived, 0);
        QCOMPARE(must(desks.second.workspace().ledgerLength()), length);

        desks.second.rule(RulingKind::Uphold, u"Area"_s);
        QVERIFY(send(desks.second, desks.first).conflicts.isEmpty());
        QCOMPARE(titled(desks.first.current(), u"Area"_s).status, Status::Upheld);
    }

    void reportsThatNeverMetAreCrossValidated()
    {
        const Pair desks;
        desks.first.review(
            {{u"bugs"_s, shiftedAreaReport() + markdown("BUG-2", "High", "a.py:6", "Invented", "launch(rockets)")}});
        desks.second.review({{u"other"_s, shiftedAreaReport()}});
        send(desks.first, desks.second);
        const Review review = desks.second.current();
        QCOMPARE(review.cycle, 1);
        QCOMPARE(review.cluster(titled(review, u"Area"_s).cluster)->reviewerCount, 2);
        QVERIFY(review.challengeOf(titled(review, u"Invented"_s).finding.id));

        send(desks.second, desks.first);
        QCOMPARE(send(desks.first, desks.second).arrived, 0);
        QCOMPARE(answersOf(desks.first.current()), answersOf(review));
    }

    void findingsOfAnotherSnapshotAreCarriedOver()
    {
        const Pair desks;
        desks.first.review({{u"bugs"_s, shiftedAreaReport()}});
        must(addFinding(desks.first.workspace(), {.place = parseAnchor(u"a.py:6"_s), .title = u"Mine"_s}));
        desks.revise();
        const SnapshotId newer = desks.second.review({{u"lint"_s, sarif({})}}).snapshot.id;

        QVERIFY(!send(desks.second, desks.first).movedTo.isEmpty());
        const Review review = desks.first.current();
        QCOMPARE(review.snapshot.id, newer);
        QCOMPARE(titled(review, u"Area"_s).finding.evidence.anchor.value_or(Anchor()).line, 4);
        QCOMPARE(titled(review, u"Mine"_s).finding.evidence.anchor.value_or(Anchor()).line, 8);
        QVERIFY(titled(review, u"Area"_s).stands);
        QVERIFY(review.verdict.state != VerdictState::Approve);
    }

    void rulingsFindTheirFindingsUnderOtherIds()
    {
        const ScratchRepository origin;
        origin.branchOff({}, {{u"a.py"_s, "eval(x)\neval(x)\n"}});
        const Clone first(origin, u"reviewer"_s);
        const Clone second(origin, u"lead"_s);
        const QByteArray twins = sarif({{.line = 1}, {.line = 2}});
        const QByteArray invented = markdown("BUG-1", "High", "gone.py:3", "Invented", "launch(rockets)");
        const Review before = first.review({{u"bugs"_s, invented}, {u"lint"_s, twins}});
        must(rule(first.workspace(), {before.findings.at(0).finding.id, before.findings.at(2).finding.id},
                  {RulingKind::Dismiss, u"No"_s}));
        second.review({{u"bugs"_s, invented + '\n'}, {u"lint"_s, twins + '\n'}});

        send(first, second);
        const Review after = second.current();
        QCOMPARE(after.findings.size(), 3);
        QVERIFY(!after.finding(before.findings.at(2).finding.id));
        QCOMPARE(after.findings.at(0).status, Status::Dismissed);
        QCOMPARE(after.findings.at(1).status, Status::Open);
        QCOMPARE(after.findings.at(2).status, Status::Dismissed);

        must(undo(first.workspace()));
        send(first, second);
        QCOMPARE(second.current().findings.at(2).status, Status::Open);
    }

    void anUpheldFindingOutlastsAnothersReport()
    {
        const Pair desks;
        desks.first.review({{u"lint"_s, shapesReport()}});
        desks.first.rule(RulingKind::Uphold, u"Area"_s);
        desks.second.review({{u"lint"_s, sarif({})}});
        send(desks.first, desks.second);
        QCOMPARE(desks.second.current().findings.size(), 1);
        QCOMPARE(titled(desks.second.current(), u"Area"_s).status, Status::Upheld);
    }

    void aReviewerThatWasNotRunHereKeepsItsReportFromElsewhere()
    {
        const ScratchRepository origin;
        origin.branchOff({{u".gavel.yml"_s, "review: {reviewers: [{name: lint, run: [lint]}]}"}},
                         {{u"a.py"_s, shapesCode}});
        const Clone ci(origin, u"ci"_s);
        const Clone desk(origin, u"reviewer"_s);
        ci.review({{u"lint"_s, shapesReport()}});
        QCOMPARE(desk.review({}).reviewers.first().report.state, ReportState::NotRun);
        send(ci, desk);
        QCOMPARE(desk.current().reviewers.first().report.state, ReportState::Complete);
        QCOMPARE(desk.current().findings.size(), 3);
    }

    void anEarlyVersionsNoteOfACommitOpensNoEmptyCycle()
    {
        const Pair desks;
        const Snapshot older = desks.first.review({{u"lint"_s, shapesReport()}}).snapshot;
        desks.revise();
        const SnapshotId newer = desks.second.review({{u"lint"_s, shapesReport(0, 2)}}).snapshot.id;
        must(desks.first.workspace().context().store().append(u"topic"_s, {}, act::CycleOpened{.snapshot = older}));
        send(desks.first, desks.second);
        QCOMPARE(desks.second.current().snapshot.id, newer);
        QCOMPARE(desks.second.current().verdict.state, VerdictState::RequestChanges);
    }

    void otherReviewsStayHomeButForTheirDismissals()
    {
        const Pair desks;
        Workspace &workspace = desks.first.workspace();
        desks.first.review({{u"lint"_s, shapesReport()}});
        workspace.select(u"private"_s);
        desks.first.review({{u"lint"_s, shapesReport()}, {u"secret"_s, sarif({{.message = u"Secret"_s}})}});
        desks.first.rule(RulingKind::Dismiss, u"Area"_s);
        desks.first.rule(RulingKind::Dismiss, u"Secret"_s);
        workspace.select(u"topic"_s);
        desks.first.rule(RulingKind::Uphold, u"Volume"_s);

        send(desks.first, desks.second);
        const Store &store = desks.second.workspace().context().store();
        QCOMPARE(titled(desks.second.current(), u"Area"_s).status, Status::Dismissed);
        QCOMPARE(answersOf(desks.second.current()), answersOf(desks.first.current()));
        QCOMPARE(must(store.sealedOf(u"private"_s)).size(), 1);
        QCOMPARE(must(store.reviewNames()), QStringList{u"topic"_s});
        QVERIFY(!must(store.audit({})).fault);
    }

    void theLossOfAReceivedEntryIsCaught_data()
    {
        QTest::addColumn<QString>("which");
        QTest::newRow("in its chain") << u"kind = 'configured'"_s;
        QTest::newRow("last of its chain") << u"kind = 'ruled' AND carrier IS NOT NULL"_s;
    }

    void theLossOfAReceivedEntryIsCaught()
    {
        QFETCH(QString, which);
        const Pair desks;
        desks.first.review({{u"lint"_s, shapesReport()}});
        desks.first.rule(RulingKind::Uphold, u"Area"_s);
        send(desks.first, desks.second);
        desks.second.rule(RulingKind::Uphold, u"Volume"_s);
        GAVEL_VERIFY_OK(verifyLedger(desks.second.workspace()));
        must(must(Database::open(desks.second.root() + u"/.git/gavel/store.sqlite"_s))
                 ->query(u"DELETE FROM entries WHERE "_s + which));
        GAVEL_VERIFY_SAYS(errorOf(verifyLedger(desks.second.workspace())), u"missing");
    }

    void aCopiedStoreForksAndMerges()
    {
        const Pair desks;
        desks.first.review({{u"lint"_s, shapesReport()}});
        shell(desks.first.root(), u"cp -r .git/gavel ../lead/.git/"_s);
        desks.first.rule(RulingKind::Dismiss, u"Area"_s);
        desks.second.rule(RulingKind::Uphold, u"Area"_s);
        QCOMPARE(send(desks.first, desks.second).conflicts.size(), 1);
        desks.second.rule(RulingKind::Uphold, u"Volume"_s);
        send(desks.second, desks.first);
        QCOMPARE(answersOf(desks.first.current()), answersOf(desks.second.current()));
        GAVEL_VERIFY_OK(verifyLedger(desks.first.workspace()));
        GAVEL_VERIFY_OK(verifyLedger(desks.second.workspace()));
    }

    void absurdTimesAreRefusedOrOutgrown()
    {
        const Pair desks;
        desks.first.review({{u"lint"_s, shapesReport()}});
        desks.first.rule(RulingKind::Dismiss, u"Area"_s);
        Workspace &workspace = desks.first.workspace();
        const Entry ruling = must(workspace.context().entries()).last();
        for (const qint64 time : {qint64{0}, qint64{-5}, qint64{1} << 53, std::numeric_limits<qint64>::max()})
            QVERIFY(!absorbParcel(workspace, retimed(ruling, time), MissingCode::Refuse));

        absorb(desks.first, retimed(ruling, (qint64{1} << 52) + QDateTime::currentMSecsSinceEpoch()));
        desks.first.rule(RulingKind::Uphold, u"Area"_s);
        send(desks.first, desks.second);
        QCOMPARE(titled(desks.second.current(), u"Area"_s).status, Status::Upheld);
    }

    /// GAVEL_WALKS sets how many.
    void anyHistoriesConverge_data()
    {
        QTest::addColumn<int>("seed");
        const int walks = qEnvironmentVariableIsSet("GAVEL_WALKS") ? qEnvironmentVariableIntValue("GAVEL_WALKS") : 3;
        for (int seed = 1; seed <= walks; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void anyHistoriesConverge()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const Origin origin;
        origin.revise();
        const std::array<Clone, 3> desks{Clone(origin, u"a"_s), Clone(origin, u"b"_s), Clone(origin, u"c"_s)};
        for (int step = 0; step < 15; ++step) {
            const Clone &desk = desks.at(step < 3 ? step : random.bounded(3));
            if (step >= 3 && random.bounded(5) == 0)
                send(desks.at(random.bounded(3)), desk);
            else
                actAtRandom(desk, random);
        }
        QList<Parcel> parcels;
        for (const Clone &desk : desks)
            parcels.append(parcelOf(desk.workspace()));

        // Each takes the others' in an order of its own, and hears nothing of how they have settled.
        for (int desk = 0; desk < 3; ++desk) {
            absorb(desks.at(desk), parcels[(desk + 1) % 3]);
            absorb(desks.at(desk), parcels[(desk + 2) % 3]);
        }
        const QString answers = answersOf(desks[0].current());
        QCOMPARE(answersOf(desks[1].current()), answers);
        QCOMPARE(answersOf(desks[2].current()), answers);

        send(desks[1], desks[0]);
        send(desks[2], desks[0]);
        const Parcel all = parcelOf(desks[0].workspace());
        for (const Parcel &parcel : std::as_const(parcels))
            QVERIFY(idsIn(all).contains(idsIn(parcel)));
        for (const Clone &desk : desks) {
            absorb(desk, all);
            QCOMPARE(must(desk.workspace().ledgerLength()), all.entries.size());
            QCOMPARE(answersOf(desk.current()), answers);
            GAVEL_VERIFY_OK(verifyLedger(desk.workspace()));
        }
    }
};

GAVEL_SUITE(MergeTest);

} // namespace gavel::test

#include "mergetest.moc"
