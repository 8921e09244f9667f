// SPDX-License-Identifier: MIT
#include "ledgerbuilder.h"
#include "rules/objections.h"
#include "support/suite.h"

#include <QTest>

namespace gavel::test {
namespace {

using enum ChallengeType;

QList<Finding> many(int count, Severity severity)
{
    QList<Finding> findings;
    for (int number = 0; number < count; ++number)
        findings.append(finding(wireName(severity) + QString::number(number), severity));
    return findings;
}

QList<FindingId> checkedFor(ChallengeType type, const Review &review)
{
    QList<FindingId> ids;
    for (const SampledFinding &sampled : sampleOf(review.reviewers.first(), review)) {
        if (sampled.checks.contains(type))
            ids.append(sampled.id);
    }
    return ids;
}

Evidence foundAt(int line, const QString &path = u"a.py"_s)
{
    return {.state = EvidenceState::Verified, .anchor = Anchor{path, Side::New, line, line}};
}

template <class T>
std::optional<Refusal> refusalOf(const Admitted<T> &admitted)
{
    return admitted ? std::nullopt : std::optional(admitted.error());
}

} // namespace

/// What the gatekeeper's model is asked, and which of its challenges count.
class SamplingTest : public QObject {
    Q_OBJECT

private slots:
    void ratesRoundUp_data()
    {
        QTest::addColumn<Severity>("severity");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("existence");
        QTest::addColumn<int>("accuracy");
        QTest::newRow("critical") << Severity::Critical << 3 << 3 << 3;
        QTest::newRow("one major") << Severity::Major << 1 << 1 << 1;
        QTest::newRow("four majors") << Severity::Major << 4 << 4 << 2;
        QTest::newRow("five majors") << Severity::Major << 5 << 5 << 3;
        QTest::newRow("one minor") << Severity::Minor << 1 << 1 << 0;
        QTest::newRow("ten minors") << Severity::Minor << 10 << 3 << 0;
        QTest::newRow("eleven minors") << Severity::Minor << 11 << 4 << 0;
        QTest::newRow("info") << Severity::Info << 5 << 0 << 0;
    }

    void ratesRoundUp()
    {
        QFETCH(Severity, severity);
        QFETCH(int, count);
        const Review review = LedgerBuilder().report(many(count, severity)).review();
        QTEST(static_cast<int>(checkedFor(Existence, review).size()), "existence");
        QTEST(static_cast<int>(checkedFor(Accuracy, review).size()), "accuracy");
        QCOMPARE(checkedFor(Proportionality, review).size(), count);
    }

    void theSeedAloneDecides()
    {
        QList<FindingId> ids;
        for (const Finding &each : many(40, Severity::Minor))
            ids.append(each.id);
        const QList<FindingId> drawn = drawSample(ids, 30, u"one"_s);
        QVERIFY(drawn != drawSample(ids, 30, u"other"_s));
        std::ranges::reverse(ids);
        QCOMPARE(drawSample(ids, 30, u"one"_s), drawn);
    }

    void aRulingDoesNotDrawAgain()
    {
        LedgerBuilder ledger;
        ledger.report(many(10, Severity::Minor));
        QList<FindingId> drawn = checkedFor(Existence, ledger.review());
        ledger.rule(drawn.takeFirst().hex, {RulingKind::Dismiss});
        QCOMPARE(checkedFor(Existence, ledger.review()), drawn);
    }

    void analysersAndRefutedFindingsAreLeftOut()
    {
        QVERIFY(checkedFor(Proportionality,
                           LedgerBuilder().report(many(2, Severity::Critical), {.analyser = true}).review())
                    .isEmpty());
        QVERIFY(checkedFor(Proportionality,
                           LedgerBuilder().report({finding(u"A"_s, Severity::Major, EvidenceState::Refuted)}).review())
                    .isEmpty());
    }

    void anObjectionNeedsItsSampleRealCodeAndStakes()
    {
        const FindingState minor{.finding = finding(u"A"_s, Severity::Minor), .severity = Severity::Minor};
        const Excerpt quoted{{u"a.py"_s, 10}, u"x = 1"_s};
        const auto rated = [&](Severity severity) {
            return admitObjection({.type = Proportionality, .excerpt = quoted, .severity = severity}, foundAt(10),
                                  minor, {Proportionality});
        };
        QCOMPARE(refusalOf(admitObjection({Existence, quoted}, foundAt(10), minor, {Existence})), std::nullopt);
        QCOMPARE(refusalOf(admitObjection({Accuracy, quoted}, foundAt(10), minor, {Existence})), Refusal::NotSampled);
        QCOMPARE(refusalOf(admitObjection({Existence}, {}, minor, {Existence})), Refusal::NoSuchCode);
        QCOMPARE(refusalOf(admitObjection({Existence, quoted}, {.state = EvidenceState::Refuted}, minor, {Existence})),
                 Refusal::NoSuchCode);
        QCOMPARE(refusalOf(rated(Severity::Info)), Refusal::Nitpick);
        QCOMPARE(refusalOf(rated(Severity::Minor)), Refusal::Nitpick);
        QCOMPARE(rated(Severity::Critical)->ground, Ground::Deflated);
    }

    void anOmissionIsAQuestionAboutChangedCodeInTheField()
    {
        const auto admit = [](const QList<Finding> &findings, const Evidence &excerpt, Severity stakes) {
            const Review review = LedgerBuilder({u"a.py"_s, u"b.py"_s}).report(findings).review();
            return admitOmission({.type = Completeness, .severity = stakes}, excerpt, review.reviewers.first(), review);
        };
        const Admitted<Challenge> raised = admit({}, foundAt(11), Severity::Critical);
        QVERIFY(raised && raised->finding.isNull() && !raised->severity);
        QCOMPARE(refusalOf(admit({}, foundAt(11), Severity::Minor)), Refusal::Nitpick);
        QCOMPARE(refusalOf(admit({}, foundAt(40), Severity::Major)), Refusal::OutsideItsField);
        QCOMPARE(refusalOf(admit({}, foundAt(11, u"b.py"_s), Severity::Major)), Refusal::OutsideItsField);
        QCOMPARE(refusalOf(admit({}, {}, Severity::Major)), Refusal::NoSuchCode);
        QCOMPARE(refusalOf(admit(many(1, Severity::Minor), foundAt(11), Severity::Major)), Refusal::AlreadyReported);
    }

    void aContradictionGoesToBothSides()
    {
        const FindingState major{.finding = finding(u"A"_s, Severity::Major), .severity = Severity::Major};
        const FindingState minor{.finding = finding(u"B"_s, Severity::Minor), .severity = Severity::Minor};
        const auto both = admitOpposition({u"one"_s, {}, &major}, {u"other"_s, {}, &minor}, u"Why."_s);
        QCOMPARE(both->size(), 2);
        QCOMPARE(both->first().opposing, QList{minor.finding.id});
        QCOMPARE(both->last().opposing, QList{major.finding.id});
        QCOMPARE(refusalOf(admitOpposition({u"one"_s, {}, &major}, {u"one"_s, {}, &minor}, {})),
                 Refusal::NoContradiction);
        QCOMPARE(refusalOf(admitOpposition({u"one"_s, {}, &minor}, {u"other"_s, {}, &minor}, {})), Refusal::Nitpick);
    }
};

GAVEL_SUITE(SamplingTest);

} // namespace gavel::test

#include "samplingtest.moc"
