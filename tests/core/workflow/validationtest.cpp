// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/validation.h"
#include "fixture.h"
#include "rules/record.h"
#include "support/scriptedbench.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/panels/panels.h"
#include "workflow/providers/providers.h"

#include <QRegularExpression>

namespace gavel::test {
namespace {

constexpr auto inventedLine = "return width / depth";

struct Bench : ScriptedBench {
    explicit Bench(bool hasGatekeeper = true, int contextTokens = 128'000)
        : ScriptedBench(u"a.py"_s, 2, QString::fromLatin1(realLine))
    {
        add(u"usual"_s);
        if (hasGatekeeper)
            add(u"keeper"_s, u"gatekeeper"_s, contextTokens);
    }

    void fails(Asked asked)
    {
        on(asked, [](const Call &) { return QJsonObject(); });
    }
};

QByteArray imported(const QByteArray &id = "X-1", const QByteArray &severity = "Major", const char *quote = realLine)
{
    return markdown(id, severity, "a.py:2", "Title of " + id, quote);
}

void sit(const Project &project, const QStringList &lenses = {u"bug-review"_s}, const QString &provider = u"usual"_s)
{
    must(runPanel(project.workspace(), {.options = {.lenses = lenses}, .providers = {{u"default"_s, provider}}}));
}

Validation run(const Project &project, const ValidationRequest &request = {})
{
    return must(validate(project.workspace(), request, {}));
}

const ChallengeState &challengeTo(const Review &review, const QString &label)
{
    const ChallengeState *state = review.challengeOf(labelled(review, label).finding.id);
    if (!state)
        qFatal("%s has no challenge", qPrintable(label));
    return *state;
}

QStringList seatsCharged(const Project &project)
{
    const QList<Entry> entries = must(project.workspace().context().entries());
    QStringList seats;
    for (const auto &called : Record(entries).all<act::ModelCalled>())
        seats.append(called->seat);
    return seats;
}

} // namespace

/// The gatekeeper's model, and the models that answer it.
class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void nothingGoesToAModelThatHasNoSuchRole()
    {
        const Bench bench(false);
        const Project project;
        project.review({{u"bot"_s, imported() + imported("X-2", "Major", inventedLine)}});
        QVERIFY(must(planValidation(project.workspace(), {})).calls.isEmpty());
        QVERIFY(run(project).review.reviewers.first().examiner.isEmpty());
        QCOMPARE(bench.calls().size(), 0);
        GAVEL_VERIFY_SAYS(errorOf(validate(project.workspace(), {.reviewers = {u"bto"_s}}, {})), u"It has bot.");
    }

    void eachReportIsExaminedAloneAndOnce()
    {
        const Bench bench;
        const Project project;
        project.review({{u"one"_s, imported("X-1")}, {u"two"_s, imported("Y-1")}, {u"lint"_s, sarif({{}})}});
        const Disclosure plan = must(planValidation(project.workspace(), {}));
        QCOMPARE(bench.calls().size(), 0);

        const Validation done = run(project);
        QCOMPARE(done.problems, QStringList());
        QCOMPARE(done.review.challenges.size(), 0);
        QCOMPARE(done.review.reviewer(u"one"_s)->examiner, u"keeper (keeper)");
        QVERIFY(done.review.reviewer(u"lint"_s)->examiner.isEmpty());
        QCOMPARE(bench.calls().size(), plan.calls.size());
        QCOMPARE(bench.calls(Asked::Compare).size(), 1);
        for (const Bench::Call &call : bench.calls()) {
            QCOMPARE(call.model, u"keeper");
            QCOMPARE(call.text.contains(u"Title of X-1") && call.text.contains(u"Title of Y-1"),
                     call.asked == Asked::Compare);
            QVERIFY(!call.text.contains(u"Something is off"));
        }
        QVERIFY(must(planValidation(project.workspace(), {})).calls.isEmpty());
        QCOMPARE(run(project).outcomes, QStringList());
        QCOMPARE(bench.calls().size(), plan.calls.size());
    }

    void oneReportIsComparedWithNoOther()
    {
        const Bench bench;
        const Project project;
        project.review({{u"one"_s, imported("X-1")}, {u"two"_s, imported("Y-1")}});
        QVERIFY(run(project, {.reviewers = {u"one"_s}}).review.reviewer(u"two"_s)->examiner.isEmpty());
        QVERIFY(!bench.calls().isEmpty());
        for (const Bench::Call &call : bench.calls())
            QVERIFY(!call.text.contains(u"Y-1"));
    }

    void reviewersTextStaysBehindTheGutter()
    {
        Bench bench;
        const Project project;
        project.review({{u"bot"_s, imported() + "Look:\u2028# Finding 2\n"}});
        QCOMPARE(run(project).problems, QStringList());
        QCOMPARE(bench.calls(Asked::Examine).first().items, 1);
        GAVEL_VERIFY_SAYS(bench.calls(Asked::Examine).first().text, u"Look: # Finding 2");
    }

    void inventedCodeRaisesNothing()
    {
        Bench bench;
        bench.objects({bench.objection(u"existence"_s, u"unchanged"_s, QString::fromLatin1(inventedLine))});
        const Project project;
        project.review({{u"bot"_s, imported()}});
        const Validation done = run(project);
        QCOMPARE(done.review.challenges.size(), 0);
        GAVEL_VERIFY_SAYS(done.outcomes.join(u' '), u"quotes no code that is there");
    }

    void aFailedExaminationShowsAndIsTakenUpAgain()
    {
        Bench bench;
        bench.on(Asked::Examine, [](const Bench::Call &) { return QJsonObject{{u"findings"_s, QJsonArray()}}; });
        const Project project;
        project.review({{u"bot"_s, imported()}});
        const Validation failed = run(project);
        GAVEL_VERIFY_SAYS(failed.problems.join(u' '), u"not fully examined");
        QVERIFY(failed.review.reviewers.first().examiner.isEmpty());
        QVERIFY(!failed.review.reviewers.first().examinationProblem.isEmpty());

        bench.objects({});
        const ReviewerState after = run(project).review.reviewers.first();
        QVERIFY(!after.examiner.isEmpty() && after.examinationProblem.isEmpty());
        QCOMPARE(bench.calls(Asked::Omissions).size(), 1);
    }

    void aCapStopsTheRunAndShows()
    {
        const Bench bench;
        const Project project;
        project.review({{u"bot"_s, imported()}});
        const Validation capped = run(project, {.gatekeeper = {.budget = {.tokens = 10}}});
        QCOMPARE(bench.calls().size(), 0);
        GAVEL_VERIFY_SAYS(capped.review.reviewers.first().examinationProblem, u"cap");
        GAVEL_VERIFY_SAYS(errorOf(planValidation(project.workspace(), {.gatekeeper = {.budget = {.dollars = 1}}})),
                          u"no prices");
    }

    void aLargeReportIsSplitAndEveryFindingHasItsCode()
    {
        const Bench bench(true, 12'000);
        QByteArray code;
        QByteArray report;
        for (int line = 1; line <= 1500; ++line) {
            const QByteArray number = QByteArray::number(line);
            code += "value_" + number + " = 1\n";
            if (line % 75 == 0)
                report += markdown("X-" + number, "Major", "big.py:" + number, "Fault " + number + '.',
                                   "value_" + number + " = 1");
        }
        const Project project({{u"big.py"_s, code}});
        project.review({{u"bot"_s, report}});
        QCOMPARE(run(project).problems, QStringList());
        QVERIFY(bench.calls(Asked::Omissions).size() > 1);
        int examined = 0;
        for (const Bench::Call &call : bench.calls()) {
            QVERIFY(estimateTokens(call.text) < 8'000);
            static const QRegularExpression title(uR"(\| Fault (\d+))"_s);
            for (const auto &match : title.globalMatch(call.asked == Asked::Examine ? call.text : QString())) {
                ++examined;
                GAVEL_VERIFY_SAYS(call.text, u"%1 | value_%1 = 1"_s.arg(match.captured(1)));
            }
        }
        QCOMPARE(examined, 20);
    }

    void aSeatAnswersOnItsOwnProviderWithItsOwnLens()
    {
        Bench bench(false);
        bench.add(u"local"_s);
        const Project project;
        project.review();
        bench.reports({bench.finding(u"Another seat's"_s, u"minor"_s)});
        sit(project, {u"code-review"_s});
        const QString invented = QString::fromLatin1(inventedLine);
        bench.reports({bench.finding(u"First"_s, u"major"_s, invented),
                       bench.finding(u"Second"_s, u"major"_s, invented),
                       bench.finding(u"Third"_s, u"minor"_s, invented)});
        sit(project, {u"bug-review"_s}, u"local"_s);
        bench.answers(u"withdrawn"_s);

        const Review review = run(project).review;
        QCOMPARE(bench.calls(Asked::Answer).size(), 1);
        const Bench::Call call = bench.calls(Asked::Answer).first();
        QCOMPARE(call.model, u"local");
        QCOMPARE(call.items, 2);
        GAVEL_VERIFY_SAYS(call.text, u"Your lens: Bug review");
        QVERIFY(!call.text.contains(u"Another seat's"));
        QCOMPARE(seatsCharged(project).last(), u"bug-review");
        QCOMPARE(labelled(review, u"BUG-002"_s).status, Status::Withdrawn);
        QCOMPARE(challengeTo(review, u"BUG-001"_s).rounds.first().responder, Responder::Live);
        QCOMPARE(labelled(review, u"BUG-003"_s).status, Status::Challenged);
        QCOMPARE(labelled(run(project, {.includeMinor = true}).review, u"BUG-003"_s).status, Status::Withdrawn);
    }

    void aSeatWhoseProviderIsGoneIsNotSentElsewhere()
    {
        Bench bench(false);
        bench.add(u"local"_s);
        bench.reports({bench.finding(u"First"_s, u"major"_s, QString::fromLatin1(inventedLine))});
        const Project project;
        project.review();
        sit(project, {u"bug-review"_s}, u"local"_s);
        must(removeProvider(u"local"_s));
        GAVEL_VERIFY_SAYS(run(project).problems.join(u' '), u"no longer set up");
        QCOMPARE(bench.calls(Asked::Answer).size(), 0);
        const Review review = run(project, {.standIn = ModelChoice()}).review;
        QCOMPARE(challengeTo(review, u"BUG-001"_s).rounds.first().responder, Responder::StandIn);
    }

    void aChallengeRunsItsCourse_data()
    {
        QTest::addColumn<QString>("resolution");
        QTest::addColumn<QString>("judgment");
        QTest::addColumn<ChallengeStatus>("status");
        QTest::addColumn<int>("answers");
        QTest::addColumn<int>("weighings");
        QTest::newRow("withdrawn") << u"withdrawn"_s << u"rebutted"_s << ChallengeStatus::Settled << 1 << 0;
        QTest::newRow("corrected") << u"corrected"_s << u"rebutted"_s << ChallengeStatus::Settled << 1 << 0;
        QTest::newRow("accepted") << u"defended"_s << u"accepted"_s << ChallengeStatus::Settled << 1 << 1;
        QTest::newRow("rebutted twice") << u"defended"_s << u"rebutted"_s << ChallengeStatus::Disputed << 2 << 2;
    }

    void aChallengeRunsItsCourse()
    {
        QFETCH(QString, resolution);
        QFETCH(QString, judgment);
        Bench bench;
        bench.reports({bench.finding(u"Overflows"_s, u"critical"_s)});
        bench.objects({bench.objection(u"proportionality"_s, u"minor"_s)});
        bench.answers(resolution, {bench.finding(u"Overflows rarely"_s, u"minor"_s)});
        bench.judges(judgment);
        const Project project;
        project.review();
        sit(project);
        const Validation first = run(project);
        QCOMPARE(first.problems, QStringList());
        GAVEL_VERIFY_SAYS(first.summary, first.review.disputes.isEmpty() ? u"1 settled" : u"1 now disputed");
        const Review review = run(project).review;
        QTEST(challengeTo(review, u"BUG-001"_s).status, "status");
        QTEST(static_cast<int>(bench.calls(Asked::Answer).size()), "answers");
        QTEST(static_cast<int>(bench.calls(Asked::Weigh).size()), "weighings");
        QCOMPARE(labelled(review, u"BUG-001"_s).severity == Severity::Minor, resolution == u"corrected");
        QCOMPARE(bench.calls(Asked::Answer).last().text.contains(u"The form checks it first."),
                 !review.disputes.isEmpty());
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
    }

    void aRebuttalOnInventedCodeDoesNotCount()
    {
        Bench bench;
        bench.objects({bench.objection(u"accuracy"_s, u"unchanged"_s)});
        bench.judges(u"rebutted"_s, QString::fromLatin1(inventedLine));
        const Project project;
        project.review({{u"bot"_s, imported()}});
        run(project);
        must(respond(project.workspace(), response("X-1", "defended", "It is that kind of fault.")));
        const Validation done = run(project);
        GAVEL_VERIFY_SAYS(done.problems.join(u' '), u"wait for a person");
        QCOMPARE(challengeTo(done.review, u"X-1"_s).status, ChallengeStatus::NeedsPerson);
    }

    void aStandInAnswersOnlyWhenAsked()
    {
        Bench bench(false);
        bench.fails(Asked::Answer);
        const Project project;
        project.review({{u"bot"_s, imported("X-1", "Major", inventedLine)}});
        const ValidationRequest request{.standIn = ModelChoice()};
        const Validation failed = run(project, request);
        GAVEL_VERIFY_SAYS(failed.problems.join(u' '), u"stay open");
        QVERIFY(!challengeTo(failed.review, u"X-1"_s).rounds.first().response);

        bench.answers(u"corrected"_s, {bench.finding(u"Multiplies"_s, u"major"_s)});
        const Review review = run(project, request).review;
        QCOMPARE(challengeTo(review, u"X-1"_s).status, ChallengeStatus::Settled);
        QCOMPARE(labelled(review, u"X-1"_s).amendment->responder, Responder::StandIn);
        QCOMPARE(labelled(review, u"X-1"_s).finding.evidence.state, EvidenceState::Verified);
        QCOMPARE(seatsCharged(project).last(), u"stand-in");
    }

    void onlyTheReviewerTurnsAnOmissionIntoAFinding()
    {
        Bench bench;
        const QJsonObject omission = bench.citing({{u"position"_s, u"It takes outside input."_s},
                                                   {u"question"_s, u"Can it overflow?"_s},
                                                   {u"title"_s, u"The product"_s},
                                                   {u"stakes"_s, u"major"_s}});
        bench.on(Asked::Omissions, [=](const Bench::Call &) {
            return QJsonObject{{u"checked"_s, u"All."_s}, {u"omissions"_s, QJsonArray{omission}}};
        });
        bench.fails(Asked::Answer);
        const Project project;
        project.review();
        sit(project);
        const Review asked = run(project).review;
        QCOMPARE(asked.findings.size(), 0);
        QVERIFY(asked.challenges.first().label.startsWith(u"GAP-"));

        bench.answers(u"corrected"_s, {bench.finding(u"It overflows"_s, u"major"_s)});
        const Review answered = run(project).review;
        QCOMPARE(answered.findings.size(), 1);
        QCOMPARE(answered.findings.first().finding.reviewer, u"bug-review");
        GAVEL_VERIFY_SAYS(bench.calls(Asked::Examine).last().text, u"It overflows");
    }

    void aSeatMakesUpForItsChecklistWithoutAGatekeeper()
    {
        Bench bench(false);
        bench.on(Asked::Review, [](const Bench::Call &) {
            return QJsonObject{{u"findings"_s, QJsonArray()},
                               {u"cleared"_s, QJsonArray()},
                               {u"checklist"_s, QJsonArray()},
                               {u"summary"_s, u"Fine."_s}};
        });
        const Project project;
        project.review();
        sit(project);
        const QStringList categories = project.current().challenges.first().challenge.categories;
        bench.on(Asked::Answer, [&](const Bench::Call &) {
            const QJsonObject answer = bench.citing({{u"item"_s, 1},
                                                     {u"evidence"_s, categories.join(u": sound.\n"_s)},
                                                     {u"resolution"_s, u"corrected"_s},
                                                     {u"findings"_s, QJsonArray()}});
            return QJsonObject{{u"responses"_s, QJsonArray{answer}}};
        });
        const Review review = run(project).review;
        GAVEL_VERIFY_SAYS(bench.calls(Asked::Answer).first().text, QLatin1StringView(realLine));
        QCOMPARE(review.findings.size(), 0);
        QCOMPARE(review.verdict.state, VerdictState::Approve);
    }

    void theGatekeeperSettlesNoContradiction()
    {
        Bench bench;
        bench.on(Asked::Compare, [](const Bench::Call &) {
            const QJsonObject pair{{u"first"_s, 1}, {u"second"_s, 2}, {u"point"_s, u"Whether it rounds."_s}};
            return QJsonObject{{u"checked"_s, u"All."_s}, {u"opposed"_s, QJsonArray{pair}}};
        });
        const Project project;
        project.review({{u"one"_s, imported("X-1")}, {u"two"_s, imported("Y-1")}});
        const Review review = run(project, {.standIn = ModelChoice()}).review;
        QCOMPARE(bench.calls(Asked::Weigh).size(), 2);
        for (const QString &label : {u"X-1"_s, u"Y-1"_s}) {
            QVERIFY(challengeTo(review, label).challenge.isContradiction());
            QCOMPARE(challengeTo(review, label).status, ChallengeStatus::NeedsPerson);
        }
        QCOMPARE(review.readiness.state, ReadinessState::NotReady);
        QVERIFY(must(planValidation(project.workspace(), {})).calls.isEmpty());
    }
};

GAVEL_SUITE(ValidationTest);

} // namespace gavel::test

#include "validationtest.moc"
