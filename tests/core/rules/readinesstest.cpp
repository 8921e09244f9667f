// SPDX-License-Identifier: MIT
#include "challengescenes.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum Severity;

const QString a = u"A"_s;
const QString b = u"B"_s;

LedgerBuilder covering(int covered)
{
    QStringList files;
    for (int index = 0; index < 100; ++index)
        files.append(u"%1.py"_s.arg(index));
    return LedgerBuilder(files).report({}, {.examinedPaths = files.first(covered)});
}

/// The gatekeeper's model finds that A and B say opposite things.
LedgerBuilder opposed()
{
    const auto side = [](const QString &own, const QString &other) {
        return Challenge{.id = {own + other},
                         .type = ChallengeType::Consistency,
                         .finding = {own},
                         .model = u"m"_s,
                         .opposing = {{other}}};
    };
    return with(reported({finding(a, Major)}).report({finding(b, Major)}, {.reviewer = u"other"_s}),
                act::Examined{.snapshot = {u"1"_s}, .model = u"m"_s, .challenges = {side(a, b), side(b, a)}});
}

} // namespace

class ReadinessTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleAndItsBoundary_data()
    {
        QTest::addColumn<Review>("review");
        QTest::addColumn<QString>("expected");
        const char *ready = "ready: all-clear";
        const char *disputed = "ready-with-disputes: open-dispute";
        const char *open = "not-ready: open-challenge";

        row("clean", reported({}), ready);
        row("failed report", LedgerBuilder({u"README.md"_s}).report({}, {.state = ReportState::Failed}),
            "not-ready: report-incomplete");
        row("partial report", LedgerBuilder().report({finding(a, Minor)}, {.state = ReportState::Partial}),
            "not-ready: report-incomplete");

        row("existence on a major", reported({invented(a, Major)}), open);
        row("existence on a minor", reported({invented(a, Minor)}), ready);
        row("ambiguous major", reported({finding(a, Major, EvidenceState::Ambiguous)}), open);
        row("accuracy on a major", reported({misscored(a, Major)}), open);
        row("accuracy on a minor", reported({misscored(a, Minor)}), ready);
        row("a defence that waits", reported({misscored(a, Major)}).respond(a, defence()), open);
        row("a minor held to be worse", reported({injection(a, Minor)}), open);
        row("a minor in a spread", spread(), ready);

        row("one round", reported({invented(a, Critical)}).failRounds(a, 1), open);
        row("two rounds on a major", reported({invented(a, Major)}).failRounds(a, 2), disputed);
        row("two rounds on a critical", reported({invented(a, Critical)}).failRounds(a, 2),
            "not-ready: critical-without-evidence open-dispute");

        row("one disputed accuracy", reported({misscored(a, Major)}).failRounds(a, 2), disputed);
        row("two disputed accuracies",
            reported({misscored(a, Major), misscored(b, Critical)}).failRounds(a, 2).failRounds(b, 2),
            "not-ready: disputed-accuracy open-dispute");
        row("two, of which one is minor",
            reported({misscored(a, Major), misscored(b, Minor)}).failRounds(a, 2).failRounds(b, 2), disputed);

        row("one inflated critical", reported({styled(a, Critical), styled(b, Major)}), ready);
        row("two inflated criticals", reported({styled(a, Critical), styled(b, Critical)}),
            "not-ready: unresolved-proportionality");
        row("two, of which one is disputed", reported({styled(a, Critical), styled(b, Critical)}).failRounds(a, 2),
            "not-ready: unresolved-proportionality open-dispute");

        row("checklist unanswered", skipping(), "not-ready: checklist-unanswered");
        row("checklist answered", skipping().respond(firstLabel(skipping()), defence()), ready);
        row("checklist asked again", failingFirst(skipping(), 1), "not-ready: checklist-unanswered");
        row("checklist disputed", failingFirst(skipping(), 2), disputed);

        row("open contradiction", contradicted({a}), "not-ready: open-contradiction");
        row("one disputed contradiction", contradicted({a}, 2), disputed);
        row("two disputed contradictions", contradicted({a, b}, 2), "not-ready: disputed-contradictions open-dispute");
        row("opposite conclusions", opposed(), "not-ready: open-contradiction");
        row("both of them disputed", opposed().failRounds(a, 2).failRounds(b, 2), disputed);
        row("one of them withdrawn", opposed().respond(b, withdrawal()), ready);

        row("70% covered", covering(70), "ready: all-clear remaining-gaps");
        row("69% covered", covering(69), "not-ready: low-coverage");
        row("a gap after two rounds", failingFirst(covering(70), 2), "ready: all-clear remaining-gaps");
        row("nothing to cover", LedgerBuilder({u"README.md"_s}), ready);

        row("two disputed criticals", disputedCriticals(2), disputed);
        row("three disputed criticals", disputedCriticals(3), "not-ready: disputed-criticals open-dispute");
    }

    void eachRuleAndItsBoundary()
    {
        QFETCH(Review, review);
        QTEST(summary(review.readiness), "expected");
    }

    void reviewerStatusFollowsWhatItCausedAndConceded()
    {
        const auto statusIn = [](const LedgerBuilder &ledger, int column = 0) {
            return ledger.review().reviewers.at(column).status;
        };
        QCOMPARE(statusIn(reported({invented(a, Major)})), ReviewerStatus::RequiresRework);
        QCOMPARE(statusIn(skipping()), ReviewerStatus::RequiresRework);
        QCOMPARE(statusIn(reported({invented(a, Minor)})), ReviewerStatus::Validated);
        QCOMPARE(statusIn(reported({invented(a, Major)}).respond(a, withdrawal())), ReviewerStatus::Amended);
        QCOMPARE(statusIn(reported({invented(a, Major)}).respond(a, defence(realCode.toString()))),
                 ReviewerStatus::Validated);
        const LedgerBuilder conceded = contradicted({a}).respond(u"GAP-A"_s, withdrawal());
        QCOMPARE(statusIn(conceded), ReviewerStatus::Validated);
        QCOMPARE(statusIn(conceded, 1), ReviewerStatus::Amended);
    }

    void onlyTheChallengesThatARuleNamesHoldItUp()
    {
        const Review review = reported({invented(a, Major), styled(b, Major)}).review();
        QVERIFY(review.challengeOf({a})->holdsUp);
        QVERIFY(!review.challengeOf({b})->holdsUp);
    }

    void acceptanceCountsConcludedChallengesOfAllCycles()
    {
        const QString c = u"C"_s;
        const QString d = u"D"_s;
        LedgerBuilder ledger = reported(
            {invented(a, Major), styled(b, Major), invented(c, Major), invented(d, Major), invented(u"E"_s, Major)});
        QVERIFY(!ledger.review().acceptance.percent());
        ledger.respond(a, withdrawal())
            .respond(b, correction({.severity = Minor}))
            .respond(c, defence(realCode.toString()))
            .failRounds(d, 2);
        const Acceptance acceptance = ledger.nextCycle().report({}).review().acceptance;
        QCOMPARE(acceptance.concluded(), 4);
        QCOMPARE(acceptance.percent(), 50);
    }

    void calibrationIsHealthyFromThirtyToSixty()
    {
        const auto of = [](int accepted) {
            return Acceptance{.corrected = accepted, .defended = 100 - accepted}.calibration();
        };
        QCOMPARE(of(29), Calibration::OverEager);
        QCOMPARE(of(30), Calibration::Healthy);
        QCOMPARE(of(60), Calibration::Healthy);
        QCOMPARE(of(61), Calibration::WeakReports);
    }
};

GAVEL_SUITE(ReadinessTest);

} // namespace gavel::test

#include "readinesstest.moc"
