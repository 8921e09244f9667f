// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "patchfixture.h"
#include "support/scriptedseats.h"
#include "system/files.h"
#include "system/process.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/intake/choices.h"
#include "workflow/loop/advance.h"
#include "workflow/loop/freshreview.h"
#include "workflow/loop/handback.h"
#include "workflow/loop/suppressions.h"
#include "workflow/loop/verifier.h"

namespace gavel::test {
namespace {

constexpr auto faulty = "return total / count";
constexpr auto sound = "return total / max(count, 1)";
constexpr auto councilPolicy = "review:\n  reviewers: [{panel: council}]\n";

/// Line 2 is `last`, and line 11 ends a function far from it.
QByteArray code(const QByteArray &last = faulty, const QByteArray &far = "return 1",
                const QByteArray &arguments = "total, count")
{
    return "def mean(" + arguments + "):\n    " + last + "\n\n\n\n\n\n\n\ndef other():\n    " + far + '\n';
}

Project::Files bugReport()
{
    return {{u"bot"_s,
             markdown("B-1", "Major", "a.py:2", "Divides by zero", faulty) + "An empty list has a count of *zero*.\n"}};
}

/// A council whose correctness lens has objected to line 2.
void convene(const Project &project, const ScriptedSeats &seats)
{
    const QJsonObject finding{{u"path"_s, u"a.py"_s},
                              {u"line"_s, 2},
                              {u"excerpt"_s, QLatin1StringView(faulty)},
                              {u"evidence"_s, u"Nothing checks count."_s},
                              {u"failure_scenario"_s, u"An empty list raises."_s},
                              {u"suggestion"_s, u"Guard it."_s},
                              {u"title"_s, u"Divides by zero"_s},
                              {u"cwe"_s, 0},
                              {u"severity"_s, u"major"_s},
                              {u"confidence"_s, 9}};
    seats.say(u"council/correctness"_s, ScriptedSeats::lensReply({finding}));
    seats.say(
        u"council/confirm"_s,
        {{u"judgments"_s,
          QJsonArray{QJsonObject{{u"finding"_s, 1}, {u"reasoning"_s, u"So it is."_s}, {u"judgment"_s, u"holds"_s}}}}});
    project.review();
    must(runFreshReview(project.workspace(), {}));
    seats.say(u"council/correctness"_s, ScriptedSeats::lensReply({}));
}

Review reviseAndReview(const Project &project, const Project::Files &files)
{
    project.commit(files);
    project.review();
    return must(runFreshReview(project.workspace(), {})).review;
}

QString reasonsOf(const Review &review)
{
    return review.loop.cycles.last().plan.reasons.join(u' ');
}

} // namespace

class AuthorLoopTest : public QObject {
    Q_OBJECT

private slots:
    void whatChangedDecidesTheDepth_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const char *path, const QByteArray &content, const char *reason = "") {
            QTest::newRow(name) << QString::fromLatin1(path) << content << QString::fromLatin1(reason);
        };
        row("the fix alone", "a.py", code(sound));
        row("a comment far away", "a.py", code(sound, "return 1  # always"));
        row("prose", "README.md", "New words\n");
        row("logic far away", "a.py", code(sound, "return 2"), "three lines from any finding: a.py:11");
        row("a test added", "test_a.py", "assert 1\nassert 2\n");
        row("a test changed", "test_a.py", "assert 2\n", "three lines from any finding: test_a.py:1");
        row("a new file", "b.py", "x = 1\n", "1 new file");
        row("a new dependency", "requirements.txt", "six\nrich\nnumpy\n", "dependency");
        row("a dependency dropped", "requirements.txt", "six\n");
        row("an argument that callers lack", "a.py", code(sound, "return 1", "total, count, scale"), "public contract");
        row("an optional argument", "a.py", code(sound, "return 1", "total, count, scale=1"));
        row("the policy", ".gavel.yml", "review: {scope: all}\n", "policy changed");
    }

    void whatChangedDecidesTheDepth()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        const Project project(
            {{u"a.py"_s, code()}},
            {{u"README.md"_s, "Words\n"}, {u"test_a.py"_s, "assert 1\n"}, {u"requirements.txt"_s, "six\nrich\n"}});
        project.review(bugReport());
        project.commit({{path, content}});
        const Review review = project.review();
        GAVEL_VERIFY_SAYS(reasonsOf(review), reason);
        QVERIFY2((review.loop.cycles.last().plan.depth == Depth::Verifier) == reason.isEmpty(),
                 qPrintable(reasonsOf(review)));
    }

    void theTargetsPolicyAndLensesCountButItsCodeDoesNot()
    {
        const QList<std::tuple<QString, QByteArray, QString>> cases{
            {u"theirs.py"_s, "x = 1\n", QString()},
            {u".gavel.yml"_s, "review: {scope: all}\n", u"The policy changed."_s},
            {u".gavel/prompts/council.md"_s, "Look.\n", u"The lens catalogue changed: .gavel/prompts/council.md."_s}};
        for (const auto &[path, content, reason] : cases) {
            const Project project({{u"a.py"_s, code()}});
            project.review(bugReport());
            project.git({u"switch"_s, u"main"_s});
            project.commit({{path, content}});
            project.git({u"rebase"_s, u"main"_s, u"topic"_s});
            project.commit({{u"a.py"_s, code(sound)}});
            QCOMPARE(reasonsOf(project.review()), reason);
            const QByteArray patch = must(patchOf(project.workspace(), must(latestDelta(project.workspace()))));
            QVERIFY(patch.contains(sound) && !patch.contains(path.toUtf8()));
        }
    }

    void aVerifiedFixIsApprovedWhileEverySeatRests()
    {
        const ScriptedSeats seats;
        const Project project({{u"a.py"_s, code()}}, {{u".gavel.yml"_s, councilPolicy}});
        convene(project, seats);
        QCOMPARE(project.current().verdict.state, VerdictState::RequestChanges);
        QVERIFY(seats.takeRequests().size() > 2);

        project.write({{u"a.py"_s, code(sound)}});
        project.git({u"commit"_s, u"-am"_s, u"Trust me, all fixed"_s});
        QCOMPARE(project.review().next.step, Step::VerifyFindings);
        seats.reads(u"fixed"_s, u"a.py"_s, 2, QLatin1StringView(sound));
        const Disclosure disclosed = must(planFreshReview(project.workspace(), {}));
        const Review review = must(runFreshReview(project.workspace(), {})).review;
        const auto requests = seats.takeRequests();
        QCOMPARE(requests.keys(), QStringList{u"verifier"_s});
        QCOMPARE(requests.first(), disclosed.calls.first().text);
        QVERIFY(requests.first().contains(u"An empty list raises.") && !requests.first().contains(u"Trust me"));
        QCOMPARE(review.findings.first().status, Status::Fixed);
        QCOMPARE(review.verdict.state, VerdictState::Approve);
        QCOMPARE(review.next.step, Step::None);
        QVERIFY(must(planFreshReview(project.workspace(), {})).calls.isEmpty());

        must(runReview(project.workspace(), {.change = parseRange(u"main..topic"_s), .modes = {Mode::Full}}));
        QCOMPARE(project.current().verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(must(runFreshReview(project.workspace(), {})).review.verdict.state, VerdictState::Approve);
        QVERIFY(seats.takeRequests().size() > 2);
    }

    void onlySurvivorsAndNewLensesSitAgain()
    {
        const ScriptedSeats seats;
        const Project project({{u"a.py"_s, code()}}, {{u".gavel.yml"_s, councilPolicy}});
        convene(project, seats);
        const QStringList first = seats.takeRequests().keys();
        const QByteArray line = "return total / count or 'arn:aws:s3'";
        seats.reads(u"present"_s, u"a.py"_s, 2, QString::fromLatin1(line));
        const Review review = reviseAndReview(project, {{u"a.py"_s, code(line)}});
        QCOMPARE(seats.takeRequests().keys(),
                 (QStringList{u"council/correctness"_s, u"council/infrastructure"_s, u"verifier"_s}));
        QVERIFY(!first.contains(u"council/infrastructure"));
        QCOMPARE(review.verdict.state, VerdictState::Approve);

        reviseAndReview(project, {{u"b.py"_s, "x = 1\n"}});
        QVERIFY(seats.takeRequests().size() >= first.size());
    }

    void nobodyRestsUntilSomebodyHasLooked()
    {
        const ScriptedSeats seats;
        const Project project({{u"a.py"_s, code()}}, {{u".gavel.yml"_s, councilPolicy}});
        project.review();
        QCOMPARE(must(runFreshReview(project.workspace(), {})).review.verdict.state, VerdictState::Approve);
        project.commit({{u"a.py"_s, code(faulty, "return 1  # always")}});
        QCOMPARE(project.review().verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(must(runFreshReview(project.workspace(), {})).review.verdict.state, VerdictState::Approve);
    }

    void aCommitteeIsAlwaysConvenedAfresh()
    {
        const ScriptedSeats seats;
        QJsonObject vote = ScriptedSeats::lensReply({});
        vote.insert(u"vote", u"pass"_s);
        seats.say(u"any"_s, vote);
        vote.insert(u"conditions", QJsonArray());
        seats.say(u"committee/guard"_s, vote);
        const Project project({{u"a.py"_s, code()}});
        project.review(bugReport());
        must(runPanel(project.workspace(), {.options = {.kind = PanelKind::Committee}}));
        const QStringList members = seats.takeRequests().keys();
        const Review review = reviseAndReview(project, {{u"a.py"_s, code(sound)}});
        QCOMPARE(review.loop.cycles.last().plan.depth, Depth::Verifier);
        QCOMPARE(seats.takeRequests().keys(), members);
    }

    void codeChecksWhatTheVerifierQuotes_data()
    {
        QTest::addColumn<QByteArray>("revised");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<bool>("fixed");
        QTest::newRow("the new code") << code(sound) << QString::fromLatin1(sound) << true;
        QTest::newRow("invented code") << code(sound) << u"if count == 0: return 0"_s << false;
        QTest::newRow("removed code") << code("return total // count") << QString::fromLatin1(faulty) << false;
        QTest::newRow("nothing, for deleted code") << code("pass") << QString() << true;
        QTest::newRow("nothing, for code that stays") << code(faulty, "return 2") << QString() << false;
        QTest::newRow("code that did not change") << code(faulty, "return 2") << QString::fromLatin1(faulty) << false;
        QTest::newRow("a guard above") << code(QByteArray("count = count or 1\n    ") + faulty)
                                       << u"count = count or 1"_s << true;
    }

    void codeChecksWhatTheVerifierQuotes()
    {
        QFETCH(QByteArray, revised);
        QFETCH(QString, quote);
        QFETCH(bool, fixed);
        const ScriptedSeats seats;
        const Project project({{u"a.py"_s, code()}});
        project.review(bugReport());
        seats.reads(u"fixed"_s, u"a.py"_s, 2, quote);
        QVERIFY(labelled(reviseAndReview(project, {{u"a.py"_s, revised}}), u"B-1"_s).stands);
        QVERIFY(seats.takeRequests().isEmpty()); // the default provider reads nothing unasked
        const FindingState state = must(verifyFindings(project.workspace(), {})).review.findings.first();
        QCOMPARE(state.rereading->sighting, fixed ? Sighting::Fixed : Sighting::Unsure);
        QCOMPARE(state.stands, !fixed);
    }

    void aStoppedLoopRunsNothingByItself()
    {
        const ScriptedSeats seats;
        must(assignRole(u"verifier"_s, u"script"_s));
        must(setHandBackCommand({u"true"_s}));
        seats.reads(u"present"_s, u"a.py"_s, 2, QLatin1StringView(faulty));
        Project project({{u"a.py"_s, code()}});
        project.review(bugReport());
        for (const int cycle : {2, 3, 4}) {
            project.reopen();
            const Review review =
                reviseAndReview(project, {{u"a.py"_s, code(faulty, "return " + QByteArray::number(cycle))}});
            QCOMPARE(review.verdict.state, cycle < 3 ? VerdictState::RequestChanges : VerdictState::NeedsHuman);
            QCOMPARE(seats.takeRequests().isEmpty(), cycle == 4);
            QCOMPARE(handBack(project.workspace(), {.route = Route::Command}).has_value(), cycle < 3);
        }
        QCOMPARE(must(takeOver(project.workspace(), u"Mine now"_s)).verdict.state, VerdictState::RequestChanges);
        QCOMPARE(must(planFreshReview(project.workspace(), {})).calls.size(), 1);
    }

    void noCheckResultCarriesOver()
    {
        const Project project(
            {{u"a.py"_s, code()}},
            {{u".gavel.yml"_s, "review:\n  checks: [{id: t, run: [sh, -c, 'cat /proc/sys/kernel/random/uuid']}]\n"}});
        QSet<QString> outputs{project.review(bugReport(), true).checks.first().output};
        for (const char *last : {sound, faulty}) {
            project.commit({{u"a.py"_s, code(last)}});
            outputs.insert(project.review().checks.first().output);
        }
        QVERIFY(!outputs.contains(QString()));
        QCOMPARE(outputs.size(), 3);
    }

    void findingsGoBackVerbatim()
    {
        const ScriptedSeats seats;
        const Project project({{u"a.py"_s, code()}}, {{u".gavel.yml"_s, councilPolicy}});
        convene(project, seats);
        const QString received = project.saveOutside(u"received"_s, {});
        QCOMPARE(gavel(project, {u"hand-back"_s, u"--run"_s}).exitCode, 3);
        QVERIFY(gavel(project, {u"hand-back-command"_s, u"--"_s, u"false"_s}).succeeded());
        QCOMPARE(gavel(project, {u"hand-back"_s, u"--run"_s}).exitCode, 3);
        QVERIFY(!project.current().loop.handedBack);

        QVERIFY(gavel(project, {u"hand-back-command"_s, u"--"_s, u"sh"_s, u"-c"_s, u"cat > \"$0\""_s, received})
                    .succeeded());
        QVERIFY(gavel(project, {u"hand-back"_s, u"--run"_s}).succeeded());
        QCOMPARE(project.current().loop.handedBack, Route::Command);
        const QByteArray text = must(readFile(received));
        for (const char *part :
             {faulty, "Nothing checks count.", "An empty list raises.", "Guard it.", "REVIEW CYCLE 1"})
            QVERIFY2(text.contains(part), part);
        QCOMPARE(gavel(project, u"hand-back"_s).output, text);
        QVERIFY(gavel(project, {u"hand-back"_s, u"--to"_s, received + u".md"_s}).succeeded());
        QCOMPARE(must(readFile(received + u".md"_s)), text);
    }

    void aDraftedSuppressionHoldsOnceCommitted()
    {
        for (const Project::Files &base :
             {Project::Files(), Project::Files{{u".gavel.yml"_s, "# ours\r\nreview:\r\n  scope: all"}}}) {
            const Project project({{u"a.py"_s, code()}}, base);
            project.git({u"switch"_s, u"main"_s});
            project.commit(base.isEmpty() ? Project::Files{{u"theirs.py"_s, "x = 1\n"}}
                                          : Project::Files{{u".gavel.yml"_s, "# newer\r\n" + base.first()}});
            project.git({u"switch"_s, u"topic"_s});
            const Project::Files reports{{u"lint"_s, sarif({{}})}};
            SuppressionRequest request{.finding = project.review(reports).findings.first().finding.id,
                                       .reason = u"Legacy: \"old\" code"_s,
                                       .until = today().addDays(-1).toString(Qt::ISODate)};
            GAVEL_VERIFY_SAYS(errorOf(draftSuppression(project.workspace(), request)), u"has passed");
            request.until = today().addDays(1).toString(Qt::ISODate);
            const SuppressionDraft draft = must(draftSuppression(project.workspace(), request));
            request.glob = u"elsewhere/**"_s;
            GAVEL_VERIFY_SAYS(errorOf(draftSuppression(project.workspace(), request)), u"would not cover");
            QVERIFY(project.git({u"status"_s, u"--porcelain"_s}).isEmpty());

            project.git({u"switch"_s, u"main"_s});
            project.git({u"apply"_s, project.saveOutside(u"draft.patch"_s, draft.patch)});
            QCOMPARE(project.read(u".gavel.yml"_s), draft.policy);
            project.commit({});
            const Review review = project.review(reports);
            QCOMPARE(review.findings.first().status, Status::Suppressed);
            GAVEL_VERIFY_SAYS(expiryNotices(review.settings.policy).join(u' '), u"lint/R1 in a.py holds only through");
        }
    }

    void suppressionsRunOut()
    {
        const auto in = [](int days) { return Suppression{.id = u"R"_s, .expires = today().addDays(days)}; };
        QCOMPARE(validityOf(in(-1)), Validity::Expired);
        QCOMPARE(validityOf(in(0)), Validity::Expiring);
        QCOMPARE(validityOf(in(13)), Validity::Expiring);
        QCOMPARE(validityOf(in(14)), Validity::InForce);
        QCOMPARE(expiryNotices({.suppressions = {in(-1)}}).size(), 1);
        QVERIFY(expiryNotices({.suppressions = {in(-1), in(90)}}).isEmpty());
    }

    void aReviewEndsWhenItsTargetAbsorbsIt()
    {
        for (const QString &how : {u"--no-ff"_s, u"--squash"_s}) {
            const Project project({{u"a.py"_s, code()}});
            const Review first = project.review(bugReport());
            project.git({u"switch"_s, u"main"_s});
            project.commit({{u"theirs.py"_s, "x = 1\n"}});
            QCOMPARE(must(advanceOf(project.workspace())).movement, Movement::None);
            project.git({u"merge"_s, u"--no-commit"_s, how, u"topic"_s});
            project.commit({});
            project.commit({{u"a.py"_s, code(faulty, "return 7")}});
            QCOMPARE(must(advanceOf(project.workspace())).movement, Movement::Absorbed);

            project.git({u"switch"_s, u"-C"_s, u"topic"_s});
            project.commit({{u"b.py"_s, "y = 1\n"}});
            must(selectReviewFor(project.workspace(), first.settings.change));
            const Review next = project.review();
            QCOMPARE(next.name, u"topic-2"_s);
            QVERIFY(next.cycle == 1 && next.findings.isEmpty());
            project.workspace().select(u"topic"_s);
            QVERIFY(project.current().closed);
            QCOMPARE(project.review().loop.cycles.last().loop, 2);
        }
    }

    void uncommittedWorkEndsWithItsCommit()
    {
        const ScratchRepository repository;
        repository.commit({{u"a.py"_s, code()}});
        repository.write({{u"a.py"_s, code(sound)}});
        const auto workspace = must(Workspace::open(repository.root(), Channel::Script));
        must(runReview(*workspace, {}));
        repository.write({{u"a.py"_s, code(sound, "return 2")}});
        QCOMPARE(must(advanceOf(*workspace)).movement, Movement::Revised);
        repository.commit({});
        QCOMPARE(must(advanceOf(*workspace)).movement, Movement::Absorbed);
    }

    void aShadowRunTakesNoCycleOutOfTheCount()
    {
        const Project project;
        Review review;
        for (const char *note : {"1", "2", "3"}) {
            project.commit({{u"notes.md"_s, note}});
            review = project.review({{u"lint"_s, sarif({Lint()})}});
            must(runReview(project.workspace(), {.change = review.settings.change, .modes = {Mode::Shadow}}));
        }
        QCOMPARE(review.loop.stop, LoopStop::Stalled);
    }

    void handingBackWritesOverNoFileOfTheProject()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({Lint()})}});
        GAVEL_VERIFY_SAYS(
            errorOf(handBack(project.workspace(), {.route = Route::File, .file = project.root() + u"/a.py"_s})),
            u"not written over");
        QCOMPARE(project.read(u"a.py"_s), areaCode);
    }

    void handingBackReplacesOnlyAnEarlierHandBackUnlessToldTo()
    {
        const Project project;
        project.review({{u"lint"_s, sarif({Lint()})}});
        project.write({{u"notes.md"_s, "mine"}});
        HandBackRequest request{.route = Route::File, .file = project.root() + u"/notes.md"_s};
        GAVEL_VERIFY_SAYS(errorOf(handBack(project.workspace(), request)), u"not written over");
        QCOMPARE(project.read(u"notes.md"_s), "mine");
        for (const bool isTold : {true, false}) {
            request.mayReplaceFile = isTold;
            GAVEL_VERIFY_OK(handBack(project.workspace(), request));
        }
        QVERIFY(project.read(u"notes.md"_s).contains("Something is off"));
    }
};

GAVEL_SUITE(AuthorLoopTest);

} // namespace gavel::test

#include "authorlooptest.moc"
