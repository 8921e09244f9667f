// SPDX-License-Identifier: MIT
#include "workflow/exchange/signedrulings.h"
#include "formats/reviewfilecodec.h"
#include "git/logbranch.h"
#include "patchfixture.h"
#include "store/entrycodec.h"
#include "system/files.h"
#include "system/sshsigning.h"
#include "teamscenario.h"
#include "workflow/context.h"
#include "workflow/exchange/reviewfiles.h"
#include "workflow/gatekeeper/corrections.h"
#include "workflow/history.h"
#include "workflow/undo.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gavel::test {
namespace {

/// CI has reviewed the change once, and each desk has its file.
struct Pipeline : Team {
    Pipeline()
    {
        ci.review({{u"lint"_s, shapesReport()}});
        const QString file = ci.exported();
        for (const Clone *desk : {&author, &reviewer, &lead})
            hand(file, *desk);
    }

    static void hand(const QString &file, const Clone &desk)
    {
        must(importFile(desk.workspace(), must(loadReviewFile(file))));
    }

    Sent send(const Clone &desk, const QString &signer) const
    {
        return must(sendRulings(desk.workspace(), u"origin"_s, keyOf(origin, signer)));
    }

    /// What anybody who may push can do.
    void push(const QByteArray &bytes) const
    {
        const LogBranch branch(author.workspace().context().repository(), u"origin"_s, rulingsBranch.toString());
        must(branch.append(shortHashOfParts({u"topic"_s}) + u".gavel"_s, bytes, {}));
    }

    /// A fresh run.
    Review run(const QStringList &authors = {}, const QStringList &files = {}, int shift = 0)
    {
        ci.git(u"fetch -q"_s);
        ci.dropStore();
        const TakeRequest request{parseRange(u"origin/main..origin/topic"_s), authors, u"origin"_s, files};
        leftOut = describeLeftOut(must(takeRulings(ci.workspace(), request)).leftOut).join(u'\n');
        return ci.review({{u"lint"_s, shapesReport(++runs, shift)}});
    }

    Clone author{origin, u"author"_s};
    QString leftOut;
    int runs = 0;
};

QByteArray signedBy(const ReviewFile &file, const QString &key)
{
    Envelope envelope = must(packReviewFile(file));
    envelope.signature = must(signWithSsh(envelope.signedText(), key));
    return sealEnvelope(envelope);
}

/// The shell lines of a workflow in docs/teams-and-ci.md.
QString scriptOf(int workflow)
{
    static const QRegularExpression command(uR"(^ +(?:- |run: )+((?:git |gavel |rm |AUTHOR=).*)$)"_s,
                                            QRegularExpression::MultilineOption);
    const QString page = QString::fromUtf8(must(readFile(QFINDTESTDATA("../../../docs/teams-and-ci.md"))));
    QStringList lines;
    const QString yaml = page.split(u"```yaml\n"_s).at(workflow).section(u"```"_s, 0, 0);
    for (const QRegularExpressionMatch &match : command.globalMatch(yaml))
        lines.append(match.captured(1));
    return lines.join(u'\n');
}

} // namespace

class SignedRulingsTest : public QObject {
    Q_OBJECT

private slots:
    void ciAReviewerAndALeadAgreeByFiles()
    {
        Team team;
        QStringList files;
        const auto post = [&](const Clone &from) {
            from.json(u"export %1 --thin --review topic"_s.arg(files.emplace_back(u"../%1.gavel"_s.arg(files.size()))));
        };
        playTeam(team, {.ciTakes =
                            [&](const QString &range) {
                                team.ci.json(u"rulings take %1 --review topic --author author"_s.arg(range));
                            },
                        .ciSends = [&] { post(team.ci); },
                        .deskTakes =
                            [&](const Clone &desk) {
                                for (const QString &file : std::as_const(files))
                                    desk.json(u"import "_s + file);
                            },
                        .deskSends =
                            [&](const Clone &desk) {
                                post(desk);
                                desk.json(u"rulings send --key "_s + keyOf(team.origin, QDir(desk.root()).dirName()));
                            }});
    }

    void theAuthorCannotForgeARuling()
    {
        Pipeline team;
        team.author.rule(RulingKind::Dismiss, u"Area"_s);
        team.push(must(readFile(team.author.exported())));
        team.push("rubbish");
        GAVEL_VERIFY_SAYS(team.send(team.author, u"stranger"_s).warning, u"leave them out");
        GAVEL_VERIFY_SAYS(team.send(team.author, u"author"_s).warning, u"not let you clear it");

        // The reviewer's signature on other content.
        const Envelope genuine =
            must(openEnvelope(must(readFile(team.reviewer.exported(keyOf(team.origin, u"reviewer"_s))))));
        team.push(
            sealEnvelope({must(openEnvelope(must(readFile(team.author.exported())))).payload, genuine.signature}));

        // A key that only the change knows.
        team.origin.commit(
            {{u".gavel.yml"_s, team.origin.read(u".gavel.yml"_s) + memberLine(team.origin, u"stranger"_s, true)}});

        QCOMPARE(titled(team.run({u"author"_s}), u"Area"_s).status, Status::Open);
        for (const char *cause : {"It is not signed", "not a file that gavel export wrote", "not in the target's team",
                                  "altered since it was signed", "an author of this change"})
            GAVEL_VERIFY_SAYS(team.leftOut, QLatin1StringView(cause));

        // Where the job names no author, their commits do.
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Open);
        GAVEL_VERIFY_SAYS(team.leftOut, u"on a commit of this change");
        GAVEL_VERIFY_SAYS(errorOf(takeRulings(team.ci.workspace(), {.authors = {QString()}})), u"name is empty");
    }

    void anAuthorUnderAnotherAddressIsNamedByTheForge()
    {
        Pipeline team;
        team.reviewer.rule(RulingKind::Dismiss, u"Area"_s);
        must(addFinding(team.reviewer.workspace(), {.place = parseAnchor(u"a.py:6"_s), .title = u"Mine"_s}));
        QCOMPARE(team.send(team.reviewer, u"reviewer"_s).member, u"reviewer");
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Dismissed);

        const Review review = team.run({u"Reviewer"_s});
        QCOMPARE(titled(review, u"Area"_s).status, Status::Open);
        QCOMPARE(review.findings.size(), 3);
    }

    void aForgedAddressSilencesNoObjection()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Dismiss, u"Area"_s);
        team.send(team.lead, u"lead"_s);
        team.reviewer.rule(RulingKind::Uphold, u"Area"_s);
        must(addFinding(team.reviewer.workspace(), {.place = parseAnchor(u"a.py:6"_s), .title = u"Mine"_s}));
        team.send(team.reviewer, u"reviewer"_s);

        team.origin.git({u"config"_s, u"user.email"_s, u"reviewer@example.invalid"_s});
        team.origin.revise();
        const Review review = team.run({u"author"_s}, {}, 2);
        QCOMPARE(titled(review, u"Area"_s).status, Status::Disputed);
        QVERIFY(titled(review, u"Mine"_s).stands);
    }

    void aBackdatedUndoTakesNothingBack()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Uphold, u"Area"_s);
        const EntryId upheld = must(team.lead.workspace().context().entries()).last().id;
        team.send(team.lead, u"lead"_s);

        const QByteArray body =
            encodeEntry({.review = u"topic"_s, .store = u"made-up"_s, .time = 1, .act = act::Undone{{upheld}}}, {});
        const EntryId id{hashOf(body).hex};
        const ReviewFile file{.review = u"topic"_s,
                              .objectFormat = u"sha1"_s,
                              .parcel = {.entries = {{.id = id, .body = body}}},
                              .own = {id}};
        team.push(signedBy(file, keyOf(team.origin, u"reviewer"_s)));
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Upheld);
        GAVEL_VERIFY_SAYS(team.leftOut, u"dated before");
    }

    void nothingIsSmuggledThroughALead()
    {
        Pipeline team;
        team.author.rule(RulingKind::Dismiss, u"Area"_s);
        Pipeline::hand(team.author.exported(), team.lead);
        team.lead.rule(RulingKind::Dismiss, u"Volume"_s);
        const QString file = team.lead.exported(keyOf(team.origin, u"lead"_s));

        // Nor can the author spoil the lead's ruling by claiming it.
        const ReviewFile claimed = must(loadReviewFile(file));
        const QString spoiler =
            team.origin.saveOutside(u"spoiler.gavel"_s, signedBy(claimed, keyOf(team.origin, u"author"_s)));
        const Review review = team.run({}, {spoiler, file});
        QCOMPARE(titled(review, u"Area"_s).status, Status::Open);
        QCOMPARE(titled(review, u"Volume"_s).status, Status::Dismissed);
        GAVEL_VERIFY_SAYS(team.leftOut, u"of author. Nobody in the target's team vouches");

        QCOMPARE(team.send(team.lead, u"lead"_s).decisions, 1);
        team.ci.workspace().select(u"borrowed"_s);
        const Taken taken = must(takeRulings(team.ci.workspace(), {.files = {file}}));
        QCOMPARE(taken.merged.arrived, 0);
        GAVEL_VERIFY_SAYS(taken.leftOut.value(0).why, u"signed for the review topic");
    }

    void onlyALeadEndsADisputeOrOverridesALead()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Uphold, u"Area"_s);
        const EntryId upheld = must(team.lead.workspace().context().entries()).last().id;
        team.send(team.lead, u"lead"_s);
        must(takeRulings(team.reviewer.workspace(), {.remote = u"origin"_s}));
        team.reviewer.rule(RulingKind::Dismiss, u"Area"_s);
        must(team.reviewer.workspace().context().store().append(u"topic"_s, {}, act::Undone{{upheld}}));
        team.reviewer.rule(RulingKind::Dispute, u"Volume"_s);
        team.reviewer.rule(RulingKind::Dismiss, u"Volume"_s);
        team.reviewer.rule(RulingKind::Uphold, u"Perimeter"_s);
        team.reviewer.rule(RulingKind::Dismiss, u"Perimeter"_s);
        team.send(team.reviewer, u"reviewer"_s);

        const Review review = team.run();
        QCOMPARE(titled(review, u"Area"_s).status, Status::Upheld);
        QCOMPARE(titled(review, u"Volume"_s).status, Status::Disputed);
        QCOMPARE(titled(review, u"Perimeter"_s).status, Status::Dismissed);
        GAVEL_VERIFY_SAYS(team.leftOut, u"of reviewer. Only a lead");
    }

    void aLeadIsNotOverriddenUnderAnotherId()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Uphold, u"Area"_s);
        const EntryId upheld = must(team.lead.workspace().context().entries()).last().id;
        team.send(team.lead, u"lead"_s);
        const Finding inCi = titled(team.run(), u"Area"_s).finding;
        const act::Ruled sly{{{inCi.id, inCi.evidence.codeKey}}, {RulingKind::Dismiss, u"No"_s}, {upheld}};
        must(team.reviewer.workspace().context().store().append(u"topic"_s, {}, sly));
        team.send(team.reviewer, u"reviewer"_s);
        --team.runs; // the same report, and so the same ids
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Disputed);
    }

    void aLeadsRulingIsNotReplacedByOneThatGoesNowhere()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Uphold, u"Area"_s);
        const Entry upheld = must(team.lead.workspace().context().entries()).last();
        team.send(team.lead, u"lead"_s);
        act::Ruled stray = std::get<act::Ruled>(upheld.act);
        stray.findings.first().kin = hashOf("another");
        stray.replaces = {upheld.id};
        must(team.reviewer.workspace().context().store().append(u"topic"_s, {}, stray));
        team.send(team.reviewer, u"reviewer"_s);
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Upheld);
    }

    void aStaleFileCountsOnlyIfTheBranchIsRewritten()
    {
        Pipeline team;
        team.lead.rule(RulingKind::Dismiss, u"Area"_s);
        team.send(team.lead, u"lead"_s);
        const QByteArray stale =
            team.origin.git({u"show"_s, u"gavel-rulings:%1.gavel"_s.arg(shortHashOfParts({u"topic"_s}))});
        must(undo(team.lead.workspace()));
        team.send(team.lead, u"lead"_s);
        team.push(stale);
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Open);

        team.origin.git({u"branch"_s, u"--force"_s, u"gavel-rulings"_s, u"gavel-rulings~2"_s});
        QCOMPARE(titled(team.run(), u"Area"_s).status, Status::Dismissed);
    }

    void theDocumentedWorkflowsRun_data()
    {
        QTest::addColumn<int>("workflow");
        QTest::newRow("GitHub") << 1;
        QTest::newRow("GitLab") << 2;
    }

    void theDocumentedWorkflowsRun()
    {
        QFETCH(int, workflow);
        const QString script = scriptOf(workflow);
        if (script.contains(u"curl")
            && (QStandardPaths::findExecutable(u"curl"_s).isEmpty()
                || QStandardPaths::findExecutable(u"jq"_s).isEmpty()))
            QSKIP("This workflow needs curl and jq.");
        const ScratchRepository origin;
        origin.branchOff(
            {{u".gavel.yml"_s, "review:\n  reviewers: [{name: lint, run: [cat, lint.out], covers: ['**']}]\n  team:\n"
                                   + memberLine(origin, u"lead"_s, true)},
             {u"lint.out"_s, sarif({})}},
            {{u"a.py"_s, shapesCode}, {u"lint.out"_s, shapesReport()}});
        const Clone desk(origin, u"lead"_s);
        Clone runner(origin, u"runner"_s);
        runner.git(u"switch -q --detach origin/topic"_s);
        const QString head = QString::fromLatin1(origin.git({u"rev-parse"_s, u"topic"_s}).trimmed());
        const auto job = [&](const QString &author) {
            runner.dropStore();
            const QString request =
                origin.saveOutside(u"request.json"_s, u"{\"author\": {\"username\": \"%1\"}}"_s.arg(author).toUtf8());
            ProcessSpec spec{.argv = {u"bash"_s, u"-eo"_s, u"pipefail"_s, u"-c"_s, script}, .directory = runner.root()};
            const QMap<QString, QString> variables{
                {u"PATH"_s, QCoreApplication::applicationDirPath() + u"/../bin:"_s + qEnvironmentVariable("PATH")},
                {u"GIT_CONFIG_GLOBAL"_s, origin.saveOutside(u"gitconfig"_s, {})},
                {u"GITHUB_WORKSPACE"_s, runner.root()},
                {u"RANGE"_s, u"origin/main.."_s + head},
                {u"REVIEW"_s, u"topic"_s},
                {u"AUTHOR"_s, workflow == 1 ? author : QString()},
                {u"TARGET"_s, u"main"_s},
                {u"CI_COMMIT_SHA"_s, head},
                {u"GITLAB_TOKEN"_s, u"none"_s},
                {u"REQUEST"_s, u"file://"_s + request}};
            for (auto variable = variables.begin(); variable != variables.end(); ++variable)
                spec.environment.insert(variable.key(), variable.value());
            const ProcessResult result = runProcess(spec);
            return result.succeeded() ? QString() : QString::fromUtf8(result.errors) + u'.';
        };

        QCOMPARE(job(u"author"_s), QString());
        desk.json(u"import ../runner/review.gavel"_s);
        QVERIFY(desk.current().settings.shadow);
        desk.rule(RulingKind::Dismiss, u"Area"_s);
        desk.json(u"rulings send --key "_s + keyOf(origin, u"lead"_s));
        QCOMPARE(job(u"author"_s), QString());
        QCOMPARE(titled(runner.current(), u"Area"_s).status, Status::Dismissed);
        QCOMPARE(job(u"lead"_s), QString());
        QCOMPARE(titled(runner.current(), u"Area"_s).status, Status::Open);
    }

    void aShallowCloneIsToldWhatToFetch()
    {
        const Origin origin;
        const Clone shallow(origin, u"ci"_s, {u"--depth=1"_s, u"--no-single-branch"_s});
        const ProcessResult result = shallow.run({u"rulings"_s, u"take"_s, u"origin/main..origin/topic"_s});
        QCOMPARE(result.exitCode, 3);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(result.errors), u"--unshallow");
    }
};

GAVEL_SUITE(SignedRulingsTest);

} // namespace gavel::test

#include "signedrulingstest.moc"
