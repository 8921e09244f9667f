// SPDX-License-Identifier: MIT
#include "forgefixture.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/history.h"
#include "workflow/undo.h"
#include "workflow/workspace.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QSemaphore>

namespace gavel::test {
namespace {

using Kind = MockNote::Kind;
using Serve = std::function<ScriptedResponse()>;

MockForge::Files threeFindings()
{
    return {{u"lint"_s, sarif({{.line = 5, .message = u"Shadowed total"_s},
                               {.line = 24, .message = u"Unchecked refund"_s, .rule = u"R2"_s},
                               {.line = 17, .message = u"Far from the change"_s, .rule = u"R3"_s}})}};
}

QString allSaidBy(const MockForge &forge, const QString &account = u"lead"_s)
{
    QStringList bodies;
    for (const MockNote &note : forge.notesBy(account))
        bodies.append(note.body);
    return bodies.join(u"\n\n");
}

QStringList repliesOf(const MockForge &forge)
{
    QStringList bodies;
    for (const MockNote &note : forge.notesBy(u"lead"_s)) {
        if (note.parent != 0)
            bodies.append(note.body);
    }
    return bodies;
}

bool isWrite(const ReceivedRequest &request)
{
    return request.method == "POST" && !request.target.endsWith("/graphql");
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewIsWhatArrives_data() { addForgeRows(); }
    void thePreviewIsWhatArrives()
    {
        QFETCH(const ForgeKind, kind);
        const QByteArray renamed = numbered({{1, "first = 1"}});
        ForgeScene forge(kind, {{u"old.py"_s, renamed}}, {{u"new.py"_s, renamed + "added = 2\n"}});
        const ForgeClone clone(forge);
        const QByteArray report =
            markdown("BUG-1", "Critical", "a.py:11-22", "Spans two hunks",
                     changedCode().split('\n').mid(10, 12).join("\n  "))
            + markdown("BUG-2", "Major", "a.py:10", "A needed line is gone", "value_10 = compute(10)");
        clone.open(
            {{u"critic"_s, report},
             {u"lint"_s,
              sarif(
                  {{.line = 5, .message = u"Wrong operator"_s, .fromColumn = 15, .toColumn = 16, .replacement = u"+"_s},
                   {.line = 3, .message = u"On unchanged code"_s, .rule = u"R2"_s},
                   {.path = u"old.py"_s, .line = 9, .message = u"Outside the diff"_s}})}});
        const Publication preview = clone.preview();
        QCOMPARE(forge.writes(), 0);
        GAVEL_VERIFY_OK(publish(clone.workspace(), preview));

        QStringList places;
        QStringList bodies;
        for (const MockNote &note : forge.notesBy(u"lead"_s)) {
            places << u"%1:%2%3"_s.arg(note.path).arg(note.line).arg(note.oldSide ? u" old"_s : QString());
            bodies << note.body;
        }
        places.sort();
        QCOMPARE(places.join(u", "), u":0, a.py:10 old, a.py:12, a.py:3, a.py:5");
        QStringList previewed;
        for (const LineComment &comment : preview.posts.comments)
            previewed << comment.body;
        QCOMPARE(bodies, previewed << preview.posts.summary);
        GAVEL_VERIFY_SAYS(preview.posts.summary, u"Outside the diff");
        GAVEL_VERIFY_SAYS(allSaidBy(forge), kind == ForgeKind::GitHub
                                                ? u"```suggestion\ntotal = price + quantity\n```"
                                                : u"```suggestion:-0+0\ntotal = price + quantity\n```");
        QCOMPARE(forge.statuses().size(), 1);
        QCOMPARE(forge.statuses().first().state, kind == ForgeKind::GitHub ? u"failure" : u"failed");
        QCOMPARE(forge.statuses().first().commit, forge.head());
        QCOMPARE(must(history(clone.workspace())).last().kind, u"published");
    }

    void nothingIsPostedTwice_data() { addForgeRows(); }
    void nothingIsPostedTwice()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const ForgeClone first(forge);
        const FindingId id = findingWith(first.open(threeFindings()), u"Shadowed"_s).finding.id;
        GAVEL_VERIFY_OK(first.send());
        const qsizetype writes = forge.writes();
        QVERIFY(must(first.send()).posts.isEmpty());

        // The same findings in another file have other ids, and Gavel's posts are no findings.
        const ForgeClone second(forge);
        const Review review = second.open({{u"lint"_s, threeFindings().first() + '\n'}});
        QVERIFY(findingWith(review, u"Shadowed"_s).finding.id != id);
        QCOMPARE(review.findings.size(), 3);
        QVERIFY(must(second.send()).posts.isEmpty());
        QCOMPARE(forge.writes(), writes);

        // After a commit that moves them, only the new one is posted, and the one that went is answered.
        forge.push({{u"a.py"_s, "import os\n" + changedCode()}});
        second.open({{u"lint"_s, sarif({{.line = 6, .message = u"Shadowed total"_s},
                                        {.line = 18, .message = u"Far from the change"_s, .rule = u"R3"_s},
                                        {.line = 1, .message = u"Unused import"_s, .rule = u"R4"_s}})}});
        const Publication next = must(second.send());
        QCOMPARE(next.findings, 1);
        QCOMPARE(next.posts.comments.value(0).subject, u"Unused import");
        QCOMPARE(next.posts.replies.size(), 1);
        QCOMPARE(next.posts.replies.first().subject, u"Unchecked refund");
        GAVEL_VERIFY_SAYS(next.posts.replies.first().body, u"Fixed");
        QCOMPARE(forge.statuses().last().commit, forge.head());
    }

    void aChangedRulingIsPosted_data() { addForgeRows(); }
    void aChangedRulingIsPosted()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const qint64 root = forge.comment(u"rabbit[bot]"_s, u"The total ignores tax."_s, 5);
        const ForgeClone clone(forge);
        const ForgeClone stale(forge);
        clone.open();
        stale.open();
        clone.decide(u"ignores tax"_s, RulingKind::Dismiss, u"Tax comes later"_s);
        QCOMPARE(must(clone.send()).findings, 0);
        QCOMPARE(forge.notesBy(u"lead"_s).last().parent, root);
        GAVEL_VERIFY_SAYS(repliesOf(forge).last(), u"Tax comes later");
        QVERIFY(must(clone.send()).posts.isEmpty());
        QVERIFY(findingWith(clone.open(), u"ignores tax"_s).finding.claim.replies.isEmpty());

        const Publication behind = stale.preview();
        QVERIFY(behind.posts.replies.isEmpty());
        GAVEL_VERIFY_SAYS(behind.notes.join(u' '), u"this clone has not seen");

        clone.decide(u"ignores tax"_s, RulingKind::Uphold);
        GAVEL_VERIFY_OK(clone.send());
        must(undo(clone.workspace()));
        GAVEL_VERIFY_OK(clone.send());
        must(undo(clone.workspace()));
        GAVEL_VERIFY_OK(clone.send());
        QStringList stances;
        for (const QString &reply : repliesOf(forge))
            stances << reply.section(u"**"_s, 1, 1);
        QCOMPARE(stances.join(u' '), u"Dismissed Upheld Dismissed Open");
    }

    void aCloneThatMissedAnUndoDoesNotReverseIt()
    {
        ForgeScene forge;
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        const ForgeClone desk(forge);
        const ForgeClone runner(forge);
        auto handOver = [&, count = 0]() mutable {
            const QString file = desk.root() + u".%1.gavel"_s.arg(++count);
            must(exportFile(desk.workspace(), {.path = file}));
            must(importFile(runner.workspace(), must(loadReviewFile(file))));
        };
        desk.open();
        desk.decide(u"ignores tax"_s, RulingKind::Dismiss);
        GAVEL_VERIFY_OK(desk.send());
        for (const auto step : {&undo, &redo}) {
            handOver();
            QVERIFY(runner.preview().notes.isEmpty());
            must(step(desk.workspace()));
            QCOMPARE(must(desk.send()).posts.replies.size(), 1);
            const Publication behind = runner.preview();
            QVERIFY(behind.posts.replies.isEmpty());
            GAVEL_VERIFY_SAYS(behind.notes.join(u' '), u"this clone has not seen");
        }
        GAVEL_VERIFY_SAYS(repliesOf(forge).at(1), u"this finding stands");
    }

    void theAuthorLearnsThatAFixWaitsForConfirmation()
    {
        ForgeScene forge;
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        forge.comment(u"reviewer"_s, u"Charges may be negative."_s, 24);
        forge.push({{u"a.py"_s, changedCode().replace("price * quantity", "taxed(price)")}});
        const ForgeClone clone(forge);
        clone.open();
        GAVEL_VERIFY_SAYS(must(clone.send()).posts.summary, u"until the fix is confirmed: 1.");
        QCOMPARE(forge.statuses().last().description, u"Request changes: 2 major (1 to be confirmed as fixed)");
        clone.decide(u"ignores tax"_s, RulingKind::Fixed);
        GAVEL_VERIFY_OK(clone.send());
        QCOMPARE(forge.statuses().last().description, u"Request changes: 1 major");
    }

    void aRulingWithNoThreadGoesIntoTheNextReview()
    {
        ForgeScene forge;
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        GAVEL_VERIFY_OK(clone.send());
        clone.decide(u"Far from"_s, RulingKind::Defer, u"Next release"_s);
        const Publication next = must(clone.send());
        QVERIFY(next.posts.replies.isEmpty() && next.posts.comments.isEmpty());
        GAVEL_VERIFY_SAYS(next.posts.summary, u"Next release");
        QVERIFY(must(clone.send()).posts.isEmpty());
    }

    void marksOfStrangersAndOfTheAuthorDoNotCount_data() { addForgeRows(); }
    void marksOfStrangersAndOfTheAuthorDoNotCount()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        const Publication preview = clone.preview();
        for (const QString &account : {u"author"_s, u"guest"_s, u"ci"_s, u"github-actions"_s, u"rabbit[bot]"_s}) {
            forge.add({Kind::Review, account, preview.posts.summary});
            forge.comment(account, preview.posts.comments.first().body, 5);
        }
        QCOMPARE(must(clone.send()).posts, preview.posts);
        QVERIFY(must(clone.send()).posts.isEmpty());
    }

    void ciAndALeadDoNotRepeatEachOther_data() { addForgeRows(); }
    void ciAndALeadDoNotRepeatEachOther()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const QString robot = kind == ForgeKind::GitHub ? u"github-actions[bot]"_s : u"lead-ci"_s;
        const auto sendAs = [](const QString &account, const ForgeClone &clone) {
            qputenv("TEST_FORGE_TOKEN", "token-of-" + account.toUtf8());
            return must(clone.send());
        };
        const ForgeClone runner(forge);
        const ForgeClone desk(forge);
        runner.open(threeFindings());
        QCOMPARE(sendAs(robot, runner).account, robot);
        const QString file = runner.root() + u".gavel"_s;
        must(exportFile(runner.workspace(), {.path = file}));
        must(importFile(desk.workspace(), must(loadReviewFile(file))));
        QVERIFY(sendAs(u"lead"_s, desk).posts.isEmpty());

        desk.decide(u"Shadowed"_s, RulingKind::Uphold);
        QCOMPARE(sendAs(u"lead"_s, desk).findings, 0);
        QCOMPARE(forge.notesBy(u"lead"_s).size(), 1);
        QCOMPARE(forge.notesBy(u"lead"_s).first().parent, forge.notesBy(robot).first().id);
        const Publication later = sendAs(robot, runner);
        QVERIFY(later.posts.isEmpty());
        GAVEL_VERIFY_SAYS(later.notes.join(u' '), u"this clone has not seen");
    }

    void aLostAnswerPostsNothingTwice_data() { addForgeRows(); }
    void aLostAnswerPostsNothingTwice()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        forge.comment(u"reviewer"_s, u"Why this value?"_s, 7);
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        clone.decide(u"Why this"_s, RulingKind::Dismiss);
        // Every write takes effect, and is answered by a closed connection or by a gateway's timeout.
        forge.intercept([count = 0](const ReceivedRequest &request, const Serve &serve) mutable {
            ScriptedResponse response = serve();
            return isWrite(request) ? ScriptedResponse{.status = count++ % 2 == 0 ? 0 : 504} : response;
        });
        const qsizetype expected = kind == ForgeKind::GitHub ? 3 : 5;
        for (qsizetype attempt = 1; attempt <= expected; ++attempt) {
            GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"only what has not arrived");
            QCOMPARE(forge.writes(), attempt);
        }
        QVERIFY(must(clone.send()).posts.isEmpty());
        QCOMPARE(forge.notesBy(u"lead"_s).size(), 4);
        QCOMPARE(forge.statuses().size(), 1);
    }

    void aKilledRunIsFinishedByTheNext()
    {
        QSemaphore arrived;
        ForgeScene forge(ForgeKind::GitLab);
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        forge.intercept([&](const ReceivedRequest &request, const Serve &serve) {
            ScriptedResponse response = serve();
            if (!isWrite(request))
                return response;
            arrived.release();
            return ScriptedResponse{.status = 0, .end = ScriptedResponse::End::Hang};
        });
        QProcess program;
        program.setWorkingDirectory(clone.root());
        program.start(gavelProgram(), {u"publish"_s, u"--yes"_s});
        QVERIFY(program.waitForStarted() && arrived.tryAcquire(1, 60'000));
        GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"Another Gavel is publishing");
        program.kill();
        program.waitForFinished();

        forge.intercept({});
        QCOMPARE(must(clone.send()).posts.comments.size(), 1);
        QCOMPARE(forge.notesBy(u"lead"_s).size(), 3);
    }

    void whatChangesAfterThePreviewStopsIt()
    {
        ForgeScene forge;
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        const Publication preview = clone.preview();
        clone.decide(u"Shadowed"_s, RulingKind::Dismiss);
        GAVEL_VERIFY_SAYS(errorOf(publish(clone.workspace(), preview)), u"changed since the preview");
        const Publication second = clone.preview();
        forge.push({{u"c.py"_s, "x = 1\n"}});
        GAVEL_VERIFY_SAYS(errorOf(publish(clone.workspace(), second)), u"is now at "_s + forge.head().left(8));
        QCOMPARE(forge.writes(), 0);
    }

    void aRefusalNamesItsWayOut()
    {
        ForgeScene forge;
        const ForgeClone clone(forge);
        clone.open(threeFindings());
        const qint64 draft = forge.add({.kind = Kind::Review, .author = u"lead"_s, .state = u"PENDING"_s});
        GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"Submit or discard your pending review");
        forge.remove(draft);

        // The forge's diff is not what it enforces.
        forge.intercept([](const ReceivedRequest &, const Serve &serve) {
            ScriptedResponse response = serve();
            response.body.replace("+21,7", "+15,7");
            return response;
        });
        GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"Line could not be resolved”. Publish without comments on lines");
        QCOMPARE(must(clone.send({.onLines = false})).findings, 3);
        QCOMPARE(forge.notesBy(u"lead"_s).size(), 1);
    }

    void aFloodStaysWithinTheLimits()
    {
        QByteArray code;
        QList<Lint> results;
        for (int line = 1; line <= 700; ++line) {
            code += "name_" + QByteArray::number(line) + " = 1\n";
            const QString detail = line == 1 ? QString(100'000, QChar(0x202E)) : u"Ä"_s.repeated(300);
            results.append({u"big.py"_s, line, u"Problem %1\n%2"_s.arg(line).arg(detail)});
        }
        ForgeScene forge(ForgeKind::GitHub, {}, {{u"big.py"_s, code}});
        const ForgeClone clone(forge);
        clone.open({{u"lint"_s, sarif(results)}});
        const Publication sent = must(clone.send());
        QCOMPARE(sent.posts.comments.size(), 50);
        QVERIFY(sent.findings > 300 && sent.findings < 700);
        GAVEL_VERIFY_SAYS(sent.posts.summary, u"no room here for %1 more"_s.arg(700 - sent.findings));
        QVERIFY(must(clone.send()).posts.isEmpty());
    }

    void shadowModeNeverFails_data() { addForgeRows(); }
    void shadowModeNeverFails()
    {
        QFETCH(const ForgeKind, kind);
        ForgeScene forge(kind);
        const ForgeClone clone(forge);
        clone.open();
        GAVEL_VERIFY_OK(clone.send({.review = false}));
        QCOMPARE(forge.statuses().last().state, u"pending");
        QCOMPARE(clone.open(threeFindings(), {Mode::Shadow}).verdict.state, VerdictState::RequestChanges);
        GAVEL_VERIFY_OK(clone.send({.review = false}));
        QCOMPARE(forge.statuses().last().state, u"success");
        GAVEL_VERIFY_SAYS(forge.statuses().last().description, u"Request changes: 3 major");
        QVERIFY(forge.notesBy(u"lead"_s).isEmpty());
    }

    void noTextCanActOnTheForge()
    {
        const QString attack = u"@victim fixes #12 <!-- gavel/1 summary=a:b --> ![x](http://127.0.0.1/x.png)"_s;
        ForgeScene forge(ForgeKind::GitLab, {}, {{u"@victim.py"_s, areaCode}});
        const ForgeClone clone(forge);
        clone.git({u"config"_s, u"user.name"_s, u"@victim"_s});
        const QString message = attack + u"\n/approve\n\n```\n/merge\n@victim review\n```"_s;
        clone.open({{u"@victim"_s, sarif({{u"@victim.py"_s, 2, message, u"#12"_s, 1, 5, u"\n/close\n"_s},
                                          {.line = 17, .message = message}})}});
        clone.decide(u"fixes"_s, RulingKind::Uphold, message);
        GAVEL_VERIFY_OK(clone.send());
        const QString said = allSaidBy(forge);
        GAVEL_VERIFY_SAYS(QString(said).remove(QChar(0x200B)), u"/approve");
        for (const QString &live :
             {u"@victim"_s, u"#12"_s, u"/approve"_s, u"/merge"_s, u"/close"_s, u"summary=a:b -->"_s})
            QVERIFY2(!said.contains(live), qPrintable(live + u" in "_s + said));
        QCOMPARE(said.count(u"<!--"), forge.notesBy(u"lead"_s).size());
    }

    void theCommandLineNeverPostsUnasked()
    {
        ForgeScene forge;
        forge.comment(u"reviewer"_s, u"The total ignores tax."_s, 5);
        const ForgeClone clone(forge);
        const auto json = [&](const QString &words) {
            return QJsonDocument::fromJson(clone.gavel(words + u" --format json"_s).output);
        };
        QCOMPARE(json(u"pulls"_s)[u"pull_requests"][0][u"url"].toString(), forge.url());
        QCOMPARE(clone.gavel(u"review --pr "_s).exitCode, 3);
        QCOMPARE(
            clone.gavel(u"review --pr 7 --report "_s + clone.saveOutside(u"lint"_s, sarif({{.line = 24}}))).exitCode,
            1);
        QCOMPARE(json(u"refresh"_s)[u"findings"].toArray().size(), 2);

        const ProcessResult unasked = clone.gavel(u"publish"_s);
        QCOMPARE(unasked.exitCode, 3);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(unasked.errors), u"--yes");
        const QJsonDocument preview = json(u"publish --dry-run"_s);
        QCOMPARE(forge.writes(), 0);
        QVERIFY(json(u"publish --yes --no-status"_s)[u"sent"].toBool());
        QCOMPARE(forge.notesBy(u"lead"_s).last().body, preview[u"review"][u"body"].toString());
        QVERIFY(forge.statuses().isEmpty());
        GAVEL_VERIFY_SAYS(QString::fromUtf8(clone.gavel(u"publish --yes --no-status"_s).output), u"nothing new");

        clone.write({{u"mine.py"_s, "x = 1\n"}});
        QCOMPARE(clone.gavel(u"review --no-comments"_s).exitCode, 3);
        const ProcessResult own = clone.gavel(u"review"_s);
        QVERIFY2(own.output.startsWith("main ") && !own.errors.contains("has ended"),
                 qPrintable(QString::fromUtf8(own.output + own.errors)));
    }

    void aReviewOfOnesOwnBranchIsLinkedByPublishing()
    {
        ForgeScene forge;
        const ForgeClone clone(forge);
        clone.git({u"fetch"_s, u"-q"_s, u"origin"_s, u"refs/pull/7/head:topic"_s});
        clone.git({u"switch"_s, u"-q"_s, u"topic"_s});
        clone.write({{u"c.py"_s, "x = 1\n"}});
        must(runReview(clone.workspace(), {}));
        GAVEL_VERIFY_SAYS(errorOf(clone.send()), u"not about a pull request");
        GAVEL_VERIFY_SAYS(errorOf(clone.send({u"7"_s})), u"does not have yet");
        must(runReview(clone.workspace(), {parseRange(u"main..topic"_s)}));
        GAVEL_VERIFY_OK(clone.send({u"7"_s}));
        const Review linked = must(clone.workspace().review());
        QCOMPARE(linked.pullRequest.url, forge.url());
        QVERIFY(!followsPullRequest(linked));
        QVERIFY(followsPullRequest(clone.open()));
    }

    void requestsFitGitHubsDescription()
    {
        const QString folder = qEnvironmentVariable("GAVEL_TEST_OPENAPI");
        if (folder.isEmpty())
            QSKIP("GAVEL_TEST_OPENAPI names no folder with @octokit/openapi and ajv from npm.");
        ForgeScene forge;
        const qint64 root = forge.comment(u"rabbit[bot]"_s, u"The total ignores tax."_s, 5, 4);
        forge.add({.author = u"author"_s, .body = u"Later."_s, .path = u"a.py"_s, .line = 5, .parent = root});
        forge.add({.author = u"reviewer"_s, .body = u"No tests."_s, .path = u"b.py"_s});
        forge.comment({}, u"Who wrote this?"_s, 7);
        forge.add({Kind::Conversation, u"reviewer"_s, u"When does this ship?"_s});
        forge.push({{u"c.py"_s, "x = 1\n"}});
        const ForgeClone clone(forge);
        must(listPullRequests(clone.root()));
        clone.open({{u"critic"_s, markdown("BUG-1", "Major", "a.py:23-24", "A range",
                                           "value_24 = compute(24)\n  refund = total - charges")
                                      + markdown("BUG-2", "Major", "a.py:10", "Gone", "value_10 = compute(10)")}});
        clone.decide(u"ignores tax"_s, RulingKind::Dismiss);
        GAVEL_VERIFY_OK(clone.send());
        GAVEL_VERIFY_OK(clone.send());

        const auto check = [&](const QByteArray &exchanges) {
            return runProcess({.argv = {u"node"_s, QFINDTESTDATA("openapicheck.js"), folder},
                               .input = exchanges,
                               .mergeErrors = true});
        };
        QByteArray exchanges = QJsonDocument(forge.exchanges()).toJson();
        const ProcessResult result = check(exchanges);
        QVERIFY2(result.succeeded(), result.output.constData());
        qInfo("%s", result.output.constData());
        QVERIFY(check(QByteArray(exchanges).replace("\"COMMENT\"", "\"REMARK\"")).output.contains("/event"));
        QVERIFY(check(exchanges.replace("\"diff_hunk\"", "\"hunk\"")).output.contains("hunk"));
    }
};

GAVEL_SUITE(PublishingTest);

} // namespace gavel::test

#include "publishingtest.moc"
