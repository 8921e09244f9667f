// SPDX-License-Identifier: MIT
#include "evidence/tracking.h"
#include "evidence/matching.h"
#include "scene.h"
#include "support/suite.h"

#include <QTest>

using namespace gavel;
using namespace gavel::test;

namespace {

const QByteArray original = "open_door()\nretry(job)\nlog(first)\nretry(job)\ncharge(card, amount)\nclose_door()\n";

Finding raise(const Scene &scene, int line, const QString &title, const QString &rule = {},
              const QString &path = u"a.py"_s)
{
    Claim claim = cite(path, line);
    claim.title = title;
    claim.ruleId = rule;
    return {.fromAnalyser = !rule.isEmpty(), .claim = claim, .evidence = scene.check(claim)};
}

Finding carried(const Finding &finding, const Scene &from, const Scene &to)
{
    return carryForward({finding}, from.trees, to.trees).constFirst();
}

bool matches(const Finding &fresh, const Finding &known)
{
    return matchKnown({fresh}, {known}).constFirst().has_value();
}

} // namespace

class TrackingTest : public QObject {
    Q_OBJECT

private slots:
    void carries_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto with = [](const char *before, const char *after) {
            return QByteArray(original).replace(before, after);
        };
        QTest::newRow("shifted") << "a.py" << QByteArray("import os\n" + original) << "located a.py:6";
        QTest::newRow("renamed, indented, CRLF") << "lib/b.py" << with("\n", "\r\n    ") << "located lib/b.py:5";
        QTest::newRow("wrapped") << "a.py" << with("(card, amount", "(\n  card,\n  amount\n") << "located a.py:5";
        QTest::newRow("reordered") << "a.py"
                                   << QByteArray("charge(card, amount)\n" + with("charge(card, amount)\n", ""))
                                   << "located a.py:1";
        QTest::newRow("edited") << "a.py" << with("charge(card, amount)", "audit()\ncharge(card, total)")
                                << "outdated a.py:6";
        QTest::newRow("deleted") << "b.py" << QByteArray("something_else()\n") << "outdated";
    }

    void carries()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, text);
        const Scene first({{u"a.py"_s, original}});
        const Finding finding = raise(first, 5, u"Charged twice"_s);
        const Finding moved = carried(finding, first, Scene({{path, text}}));
        QTEST(summary(moved.evidence), "expected");
        QCOMPARE(moved.evidence.codeKey, finding.evidence.codeKey);
    }

    void codeThatIsPutBackIsNoLongerOutdated()
    {
        const Scene first({{u"a.py"_s, original}});
        const Scene second({{u"a.py"_s, QByteArray(original).replace("amount", "total")}});
        const Finding outdated = carried(raise(first, 5, u"Charged twice"_s), first, second);
        QCOMPARE(summary(carried(outdated, second, second).evidence), u"outdated a.py:5"_s);
        QCOMPARE(summary(carried(outdated, second, first).evidence), u"located a.py:5"_s);
    }

    void aRemovedLinesTwinDoesNotReviveIt()
    {
        const Scene first({{u"a.py"_s, "start()\nretry(job)\nretry(job)\n"}});
        const Scene second({{u"a.py"_s, "start()\nretry(job)\n"}});
        const Finding outdated = carried(raise(first, 3, u"Retried twice"_s), first, second);
        QCOMPARE(carried(outdated, second, second).evidence.state, EvidenceState::Outdated);
    }

    void theNameDecidesBetweenRenamedNearCopies()
    {
        QByteArray text = original;
        for (int number = 0; number < 20; ++number)
            text += "step(" + QByteArray::number(number) + ")\n";
        const Scene first({{u"a.py"_s, text}, {u"b.py"_s, text}});
        const Scene second(
            {{u"lib/a.py"_s, QByteArray(text).replace("step(7)", "skip()")}, {u"lib/b.py"_s, "\n" + text}});
        QCOMPARE(summary(carried(raise(first, 5, u"Charged twice"_s), first, second).evidence),
                 u"located lib/a.py:5"_s);
    }

    void aRefutedFindingStaysRefuted()
    {
        const Scene first({{u"a.py"_s, original}});
        const Claim claim = cite(u"a.py"_s, 5, u"charge(card, total)"_s);
        const Finding moved =
            carried({.claim = claim, .evidence = first.check(claim)}, first, Scene({{u"a.py"_s, "\n" + original}}));
        QCOMPARE(moved.evidence.state, EvidenceState::Refuted);
        QCOMPARE(moved.evidence.nearest->line, 6);
    }

    void aFixMovesWithItsLinesOrIsDropped()
    {
        const Scene first({{u"a.py"_s, original}});
        Finding finding = raise(first, 2, u"Retried"_s);
        finding.claim.fix = Fix{.edits = {{.path = u"a.py"_s, .startLine = 2, .endLine = 2},
                                          {.path = u"a.py"_s, .offset = 12, .length = 5}}};
        const auto fix = carried(finding, first, Scene({{u"b.py"_s, "pass\n" + original}})).claim.fix;
        QVERIFY(fix);
        QCOMPARE(fix->edits[0], (TextEdit{.path = u"b.py"_s, .startLine = 3, .endLine = 3}));
        QCOMPARE(fix->edits[1].offset, 17);
        QVERIFY(
            !carried(finding, first, Scene({{u"a.py"_s, QByteArray(original).replace("retry", "  retry")}})).claim.fix);
    }

    void twinLinesKeepTheirOwnFindings()
    {
        const Scene scene({{u"a.py"_s, original}});
        const Finding upper = raise(scene, 2, u"Unbounded retry"_s, u"R1"_s);
        const Finding lower = raise(scene, 4, u"Unbounded retry"_s, u"R1"_s);
        QCOMPARE(matchKnown({lower, upper, upper}, {upper, lower}), (QList<std::optional<qsizetype>>{1, 0, {}}));
        QVERIFY(!matches(lower, upper));
    }

    void rewordingMatchesAndAnotherProblemDoesNot()
    {
        const Scene scene({{u"a.py"_s, original}});
        const Finding known = raise(scene, 5, u"A negative amount is charged to the card"_s);
        QVERIFY(matches(raise(scene, 5, u"charge() accepts negative values"_s), known));
        QVERIFY(!matches(raise(scene, 5, u"The card number and amount end up in the log"_s), known));
        QVERIFY(matches(raise(scene, 5, u"New text"_s, u"R1"_s), raise(scene, 5, u"Old words"_s, u"R1"_s)));
        QVERIFY(!matches(raise(scene, 5, u"Same text"_s, u"R2"_s), raise(scene, 5, u"Same text"_s, u"R1"_s)));
    }

    void theSameClaimMatchesOnEditedOrMovedCode()
    {
        const Scene first({{u"a.py"_s, original}});
        const Scene second(
            {{u"a.py"_s, QByteArray(original).replace("amount", "total")}, {u"b.py"_s, "charge(card, amount)\n"}});
        const Finding known = carried(raise(first, 5, u"Charged twice"_s), first, second);
        const Finding edited = raise(second, 5, u"Charged twice"_s);
        QVERIFY(matches(edited, known));
        QVERIFY(edited.evidence.codeKey != known.evidence.codeKey);
        QVERIFY(matches(raise(second, 1, u"Charged twice"_s, {}, u"b.py"_s), known));
    }
};

GAVEL_SUITE(TrackingTest);
#include "trackingtest.moc"
