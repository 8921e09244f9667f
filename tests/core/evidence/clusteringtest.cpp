// SPDX-License-Identifier: MIT
#include "evidence/clustering.h"
#include "support/suite.h"

#include <QTest>

using namespace gavel;

namespace {

using Clusters = QList<QList<qsizetype>>;

Finding said(const char *reviewer, int line, const char *title, const char *function = "")
{
    Finding finding{.reviewer = QString::fromUtf8(reviewer), .claim = {.title = QString::fromUtf8(title)}};
    if (line > 0)
        finding.evidence = {.state = EvidenceState::Located,
                            .anchor = Anchor{u"a.py"_s, Side::New, line, line},
                            .function = QString::fromUtf8(function)};
    return finding;
}

Finding linted(const char *tool, int line, const char *title, const QList<int> &cwes = {})
{
    Finding finding = said(tool, line, title);
    finding.fromAnalyser = true;
    finding.claim.cwes = cwes;
    return finding;
}

} // namespace

class ClusteringTest : public QObject {
    Q_OBJECT

private slots:
    void nearbyIsNotTheSame()
    {
        QCOMPARE(clusterFindings({said("one", 4, "The timeout is never applied to retries"),
                                  said("two", 4, "Variable name is too short"),
                                  said("two", 5, "Retrying ignores the timeout")}),
                 (Clusters{{0, 2}}));
    }

    void oneCommonWordOrTheFileNameJoinsNothing()
    {
        QCOMPARE(
            clusterFindings({said("one", 4, "Counter never read", "scan"), said("two", 9, "Loop never ends", "scan")}),
            Clusters());
        QList<Finding> named{said("one", 4, "net/token_bucket.py: rename it"),
                             said("two", 5, "net/token_bucket.py: overflow")};
        for (Finding &finding : named)
            finding.claim.places = {{u"net/token_bucket.py"_s}};
        QCOMPARE(clusterFindings(named), Clusters());
    }

    void equalWordsInOtherPlacesStayApart()
    {
        QCOMPARE(clusterFindings(
                     {said("one", 4, "Missing docstring", "pay"), said("two", 6, "Missing docstring", "refund")}),
                 Clusters());
        QCOMPARE(clusterFindings({said("one", 4, "Missing docstring"), said("two", 90, "Missing docstring"),
                                  said("three", 0, "Missing docstring")}),
                 (Clusters{{0, 2}}));
    }

    void wordsAloneJoinFindingsWithoutPlaces()
    {
        QCOMPARE(clusterFindings({said("one", 0, "parseToken drops the expiry date"),
                                  said("two", 0, "The cache grows without bound"),
                                  said("two", 0, "Expiry is dropped by parse_token")}),
                 (Clusters{{0, 2}}));
    }

    void aSharedWeaknessJoinsDifferentWords()
    {
        QCOMPARE(clusterFindings({linted("scan", 4, "Formatted string in execute", {89}),
                                  said("bot", 4, "SQL injection by order id")}),
                 (Clusters{{0, 1}}));
    }

    void anAnalysersFindingsNeverShareACluster()
    {
        QCOMPARE(clusterFindings({linted("lint", 4, "Unused import"), linted("lint", 4, "Unused import"),
                                  said("bot", 4, "Unused import")}),
                 (Clusters{{0, 2}}));
    }

    void aRefutedFindingDoesNotJoinByPlace()
    {
        Finding refuted = said("bot", 4, "SQL injection by order id");
        refuted.evidence = {.state = EvidenceState::Refuted, .nearest = refuted.evidence.anchor};
        QCOMPARE(clusterFindings({linted("scan", 4, "Formatted string in execute", {89}), refuted}), Clusters());
    }

    void findsDuplicatesOnACrowdedLine()
    {
        constexpr qsizetype count = 500;
        QList<Finding> findings;
        Clusters expected;
        for (const char *tool : {"one", "two"}) {
            for (qsizetype index = 0; index < count; ++index)
                findings.append(linted(tool, 1, QByteArray("Undefined v" + QByteArray::number(index)).constData()));
        }
        for (qsizetype index = 0; index < count; ++index)
            expected.append({index, index + count});
        QCOMPARE(clusterFindings(findings), expected);
    }

    void aClearanceContradictsOnlyItsConcernInItsPlace()
    {
        const AnchoredClearance clearance{u"bot"_s,
                                          u"The order id cannot inject SQL, the router makes it an integer"_s,
                                          {u"a.py"_s, Side::New, 3, 3},
                                          u"find"_s};
        QVERIFY(isSameConcern(clearance, said("one", 8, "Order id reaches SQL unescaped", "find")));
        QVERIFY(isSameConcern(clearance, linted("scan", 3, "Formatted string in execute", {89})));
        QVERIFY(!isSameConcern(clearance, said("one", 8, "Missing docstring", "find")));
        QVERIFY(!isSameConcern(clearance, said("one", 8, "No ownership check on the order id", "find")));
        QVERIFY(!isSameConcern(clearance, said("one", 20, "Order id reaches SQL unescaped", "list")));
    }
};

GAVEL_SUITE(ClusteringTest);
#include "clusteringtest.moc"
