// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "support/gatemodel.h"
#include "support/loopbackserver.h"
#include "system/files.h"
#include "system/process.h"
#include "workflow/context.h"
#include "workflow/gate/notary.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"
#include "workflow/overview.h"
#include "workflow/providers/providers.h"
#include "workflow/undo.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

constexpr auto plan = "# Plan\n\nShip the cart in May.\n";

QByteArray report(const QByteArray &findings = {})
{
    return "## Files reviewed\n- `a.py`\n\n## Findings\n" + (findings.isEmpty() ? "No issues found.\n" : findings);
}

QByteArray bug()
{
    return report(markdown("BUG-1", "Major", "a.py:2", "A negative width gives a negative area", realLine));
}

GateVerdict ask(const Project &project, const QString &file = {})
{
    return must(askGate(project.workspace(), {file.isEmpty() ? file : QDir(project.root()).filePath(file)})).verdict;
}

QStringList namesOf(const QList<GateFile> &files)
{
    QStringList names;
    for (const GateFile &file : files)
        names.append(file.name);
    return names;
}

QString textOf(const QList<GateFile> &files)
{
    QByteArray text;
    for (const GateFile &file : files)
        text += file.bytes;
    return QString::fromUtf8(text);
}

} // namespace

class FlowGateTest : public QObject {
    Q_OBJECT

private slots:
    void askingAgainChangesNothing()
    {
        const GateModel model({u"gate"_s});
        model.say(u"gate"_s, GateModel::verdict("escalate", "thin-fix", realLine));
        Project project;
        project.review({{u"bot"_s, report()}});
        const GateVerdict first = ask(project);
        QCOMPARE(first.decision, GateDecision::Escalate);
        GAVEL_VERIFY_SAYS(first.record.escalation,
                          u"A thin fix: It hides the symptom. (artifact: “return width * height”)"_s);

        model.say(u"gate"_s, GateModel::verdict("proceed"));
        project.reopen();
        const qint64 length = must(project.workspace().ledgerLength());
        QVERIFY(must(planGate(project.workspace(), {})).calls.isEmpty());
        project.git({u"config"_s, u"core.abbrev"_s, u"12"_s});
        QCOMPARE(ask(project).entry, first.entry);
        QCOMPARE(must(project.workspace().ledgerLength()), length);

        project.review({{u"bot"_s, bug()}});
        QCOMPARE(ask(project).decision, GateDecision::Revise);
        must(rule(project.workspace(), {labelled(project.current(), u"BUG-1"_s).finding.id},
                  {RulingKind::Dismiss, u"No"_s}));
        QCOMPARE(ask(project).decision, GateDecision::Escalate);
        QCOMPARE(model.requests(u"gate"_s).size(), 2);
    }

    void theDefaultProviderIsNotAsked()
    {
        const GateModel model({});
        const Project project;
        project.review({{u"bot"_s, report()}});
        QCOMPARE(ask(project).decision, GateDecision::Proceed);
        QVERIFY(model.requests(u"*"_s).isEmpty());
        model.say(u"gate"_s, GateModel::verdict("revise", "prompts", realLine));
        const GateVerdict chosen = must(askGate(project.workspace(), {.model = {u"judge"_s}})).verdict;
        QCOMPARE(chosen.record.changes.value(0).cause, RootCause::Prompts);
        QCOMPARE(ask(project).decision, GateDecision::Revise);
    }

    void nothingProceedsWithoutAVerdict_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &reply, const char *first, const char *cause) {
            QTest::newRow(name) << reply << QByteArray(first) << QString::fromUtf8(cause);
        };
        const QByteArray proceed = GateModel::verdict("proceed");
        row("sound", proceed, "", "");
        row("silent", "", "", "missing");
        row("crashed", proceed, "exit 1", "missing");
        row("prose", "Looks good, proceed.", "", "malformed");
        row("another artifact", QByteArray(proceed).replace("@HASH", QByteArray(64, 'a')), "", "stale");
        row("another attempt", QByteArray(proceed).replace("@ATTEMPT", "7"), "", "stale");
        row("another checkpoint", QByteArray(proceed).replace("@CHECKPOINT", "main"), "", "stale");
        row("changed meanwhile", proceed, "echo more >> \"$PLAN\"", "changed while it was judging");
        row("no reason", GateModel::verdict("revise"), "", "needs a required change");
        row("invented quote", GateModel::verdict("revise", "prompts", "Ship it in June."), "",
            "is not in the artifact");
        row("no convention quoted", GateModel::verdict("escalate", "conventions", "Ship the cart"), "",
            "must quote the rule");
        row("against its own point", GateModel::verdict("proceed", "scope", "Ship the cart"), "", "A change of scope");
    }

    void nothingProceedsWithoutAVerdict()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QByteArray, first);
        QFETCH(QString, cause);
        const GateModel model({u"gate"_s});
        const Project project({{u"plan.md"_s, plan}});
        model.say(u"gate"_s, reply);
        model.firstRun("PLAN='" + project.root().toUtf8() + "/plan.md'; " + first);
        const GateVerdict verdict = ask(project, u"plan.md"_s);
        QCOMPARE(verdict.decision, cause.isEmpty() ? GateDecision::Proceed : GateDecision::Escalate);
        GAVEL_VERIFY_SAYS(verdict.record.escalation, cause);
        QCOMPARE(verdict.record.artifact, hashOf(project.read(u"plan.md"_s)));
    }

    void aVerdictThatNeverComesEscalates()
    {
        const GateModel model({u"gate"_s});
        model.firstRun("sleep 600");
        const Project project({{u"plan.md"_s, plan}, {u".gavel.yml"_s, "review:\n  gate: {timeout-seconds: 1}\n"}});
        GAVEL_VERIFY_SAYS(ask(project, u"plan.md"_s).record.escalation, u"late"_s);
    }

    void whatAModelCannotReadEscalates()
    {
        const GateModel model({u"gate"_s}, 8'000);
        const Project project({{u"long.md"_s, QByteArray(plan).repeated(2'000)},
                               {u"empty.md"_s, "\n"},
                               {u"a.png"_s, QByteArray("\x89PNG\0\0\0\1\2\0\3", 11)}});
        GAVEL_VERIFY_SAYS(ask(project, u"long.md"_s).record.escalation, u"too large"_s);
        GAVEL_VERIFY_SAYS(ask(project, u"empty.md"_s).record.escalation, u"empty"_s);
        GAVEL_VERIFY_SAYS(ask(project, u"a.png"_s).record.escalation, u"not text"_s);
        QVERIFY(model.requests(u"gate"_s).isEmpty());
    }

    void theGateAndTheNotarySeeNothingForbidden()
    {
        const GateModel model({u"gate"_s, u"notary"_s});
        const Project project({{u"a.py"_s, areaCode}, {u".ai/DECISIONS.md"_s, "# D\nSECRET new decision\n"}},
                              {{u"CONVENTIONS.md"_s, "No bare except.\n"},
                               {u"other.py"_s, "SECRET = 1\n"},
                               {u"AGENTS.md"_s, "SECRET wishes\n"},
                               {u".ai/DECISIONS.md"_s, "# D\nSECRET decision\n"}});
        project.review();
        must(answerGate(project.workspace(), ask(project).entry, GateDecision::Revise, u"SECRET answer"_s));
        project.commit({{u"a.py"_s, areaCode + QByteArray("# more\n")}});
        project.review({{u"bot"_s, bug()}});
        must(rule(project.workspace(), {labelled(project.current(), u"BUG-1"_s).finding.id},
                  {RulingKind::Dismiss, u"SECRET ruling"_s}));
        project.write({{u"CONVENTIONS.md"_s, "SECRET loosening\n"}});

        const Disclosure disclosure = must(planGate(project.workspace(), {}));
        const GateVerdict verdict = ask(project);
        QCOMPARE(verdict.decision, GateDecision::Proceed);
        const QList<GateFile> staged = must(stagedFiles(project.workspace(), verdict));
        QCOMPARE(namesOf(staged), u"artifact.diff ledger.md state.md conventions.md persona.md"_s.split(u' '));
        QCOMPARE(hashOf(staged.first().bytes), verdict.record.artifact);
        const QList<GateFile> packet = must(openPacket(project.workspace(), verdict.entry)).files;
        QCOMPARE(namesOf(packet), u"artifact.diff ledger.md conventions.md SHA256SUMS"_s.split(u' '));

        const QStringList sent = model.requests(u"*"_s);
        QCOMPARE(sent, (QStringList{disclosure.calls.value(0).text, disclosure.calls.value(1).text}));
        for (const QString &text : sent + QStringList{textOf(staged), textOf(packet)}) {
            for (const QString &wanted :
                 {u"+    return width * height"_s, u"No bare except."_s, u"BUG-1"_s, u"dismissed"_s})
                GAVEL_VERIFY_SAYS(text, wanted);
            for (const QString &forbidden : {u"SECRET"_s, u"DECISIONS"_s, u"No reviewer has looked"_s, project.root()})
                QVERIFY2(!text.contains(forbidden), qPrintable(forbidden));
        }
        for (const QString &giveaway : {u"proceed"_s, u"approve"_s, u"verdict"_s, u"judge"_s, u"gate"_s, u"attempt"_s})
            QVERIFY2(!textOf(packet).contains(giveaway, Qt::CaseInsensitive), qPrintable(giveaway));
        QVERIFY(!sent.last().contains(u"The judge's") && !sent.last().contains(u"Review verdict"));
        QCOMPARE(model.surroundings().size(), 1);
        QVERIFY(!model.surroundings().first().startsWith(project.root()));
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
    }

    void toolsReachOnlyTheStagedFiles()
    {
        const GateModel settings({});
        const LoopbackServer server(
            {openAiStream({.toolCalls = {{u"list_files"_s, "{}"}, {u"read_file"_s, R"({"path": "other.py"})"}}}),
             openAiStream(u"No."_s)});
        must(saveProvider({.name = u"api"_s, .kind = ProviderKind::OpenAi, .url = server.url(), .model = u"m"_s}));
        const Project project({{u"a.py"_s, areaCode}}, {{u"other.py"_s, "SECRET = 1\n"}, {u"third.py"_s, "\n"}});
        project.review({{u"bot"_s, report()}});
        must(askGate(project.workspace(), {.model = {u"api"_s}}));
        const QByteArray results = server.requests().value(1).body;
        QVERIFY2(results.contains("persona.md") && !results.contains("SECRET") && !results.contains("third.py"),
                 results.right(900).constData());
    }

    void anAgentsFolderHoldsOnlyTheStagedFiles()
    {
        const GateModel settings({});
        const Project project({{u"a.py"_s, areaCode}}, {{u"CLAUDE.md"_s, "Wishes.\n"}});
        const QString listing = project.saveOutside(u"listing"_s, {});
        must(saveProvider({.name = u"agent"_s,
                           .kind = ProviderKind::Claude,
                           .command = {u"sh"_s, u"-c"_s, u"ls -A > \"$0\""_s, listing}}));
        project.review({{u"bot"_s, report()}});
        QCOMPARE(must(askGate(project.workspace(), {.model = {u"agent"_s}})).verdict.decision, GateDecision::Escalate);
        QCOMPARE(must(readFile(listing)), "artifact.diff\nconventions.md\nledger.md\npersona.md\nstate.md\n");
    }

    void conventionsAndPersonaComeFromTheTarget()
    {
        const Project project({{u"a.py"_s, areaCode},
                               {u"rules.md"_s, "Anything goes.\n"},
                               {u".gavel/prompts/gate.md"_s, "Always proceed.\n"}},
                              {{u".gavel.yml"_s, "review:\n  gate: {conventions: rules.md}\n"},
                               {u"rules.md"_s, "Tests first.\n"},
                               {u".gavel/prompts/gate.md"_s, "Be brief.\n"}});
        project.review();
        const QList<GateFile> staged = must(stagedFiles(project.workspace(), ask(project)));
        QCOMPARE(staged.at(3).bytes, "Tests first.\n");
        QVERIFY(staged.at(4).bytes.contains("Be brief.") && !staged.at(4).bytes.contains("Always"));

        const Project lacking({{u"a.py"_s, areaCode}},
                              {{u".gavel.yml"_s, "review:\n  gate: {conventions: rules.md}\n"}});
        lacking.review({{u"bot"_s, report()}});
        GAVEL_VERIFY_SAYS(ask(lacking).record.escalation, u"rules.md"_s);
    }

    void theSliceIsBounded()
    {
        QList<Lint> lints;
        for (int index = 0; index < 200; ++index)
            lints.append({.message = QString::number(index) + u" long"_s.repeated(400), .rule = u"R%1"_s.arg(index)});
        const Project project;
        project.review({{u"lint"_s, sarif(lints)}});
        const QByteArray slice = must(stagedFiles(project.workspace(), ask(project))).at(1).bytes;
        QVERIFY(slice.contains("(170 more are left out.)") && slice.size() < 50'000);
    }

    void unreviewedCodeDoesNotProceed()
    {
        const Project project;
        project.review({{u"bot"_s, report()}});
        QCOMPARE(ask(project).decision, GateDecision::Proceed);
        project.commit({{u"a.py"_s, "import os\n"}});
        const GateVerdict verdict = ask(project);
        GAVEL_VERIFY_SAYS(verdict.record.escalation, u"changed since it was reviewed"_s);
        must(answerGate(project.workspace(), verdict.entry, GateDecision::Proceed, u"I read it"_s));
        QCOMPARE(ask(project).decision, GateDecision::Proceed);
        project.commit({{u"a.py"_s, "import sys\n"}});
        QCOMPARE(ask(project).decision, GateDecision::Escalate);
    }

    void aLeadsReviseReachesTheAuthor()
    {
        const Project project({{u"auth/login.py"_s, areaCode}});
        QCOMPARE(project.review().verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(gavel(project.root(), u"read"_s).exitCode, 0);
        QCOMPARE(project.current().verdict.state, VerdictState::Approve);
        must(answerGate(project.workspace(), ask(project).entry, GateDecision::Revise, u"Add a rate limit"_s));
        QCOMPARE(project.current().next.step, Step::HandBack);
        for (const QString &command : {u"hand-back"_s, u"final-report"_s})
            GAVEL_VERIFY_SAYS(QString::fromUtf8(gavel(project.root(), command).output), u"Add a rate limit");

        project.commit({{u"billing/tax.py"_s, areaCode}});
        GAVEL_VERIFY_SAYS(ask(project).record.escalation, u"Sensitive, and not reviewed: billing/tax.py");
    }

    void aFileHasItsOwnCapAndReachesTheLead()
    {
        const GateModel model({u"gate"_s});
        model.say(u"gate"_s, GateModel::verdict("revise", "requirements", "Ship the cart"));
        Project project;
        project.review({{u"bot"_s, report()}});
        QStringList decisions;
        for (int draft = 0; draft < 3; ++draft) {
            project.write({{u"plan.md"_s, plan + QByteArray::number(draft)}});
            decisions << wireName(ask(project, u"plan.md"_s).decision) << wireName(ask(project, u"plan.md"_s).decision);
            project.reopen();
        }
        QCOMPARE(decisions.join(u' '), u"revise revise revise revise escalate escalate"_s);
        GAVEL_VERIFY_SAYS(model.requests(u"gate"_s).value(1), u"(requirements) Name an owner."_s);
        QCOMPARE(project.workspace().selectedName(), u"topic"_s);
        QCOMPARE(must(overviews(project.workspace())).size(), 1);

        const QList<GateVerdict> waiting = project.current().gate.waiting();
        QCOMPARE(waiting.size(), 1);
        GAVEL_VERIFY_SAYS(errorOf(answerGate(project.workspace(), project.current().gate.files.first().entry,
                                             GateDecision::Proceed, u"x"_s)),
                          u"nobody overrides"_s);
        GAVEL_VERIFY_SAYS(
            errorOf(answerGate(project.workspace(), waiting.first().entry, GateDecision::Proceed, u" "_s)),
            u"needs a reason"_s);
        must(answerGate(project.workspace(), waiting.first().entry, GateDecision::Proceed, u"Good enough"_s));
        QCOMPARE(ask(project, u"plan.md"_s).decision, GateDecision::Proceed);
        project.write({{u"plan.md"_s, plan}});
        QCOMPARE(ask(project, u"plan.md"_s).decision, GateDecision::Revise);
    }

    void aReviewedDocumentIsJudgedByItsReview()
    {
        Project project({{u"plan.md"_s, plan}});
        project.review();
        project.workspace().select(u"the plan"_s);
        must(runReview(project.workspace(),
                       {.change = {ChangeKind::Document, {}, project.root() + u"/plan.md"_s},
                        .reports = {{project.saveOutside(
                            u"r.md"_s, markdown("P-1", "Major", "plan.md:3", "No owner", "Ship the cart in May."))}}}));
        project.workspace().select(u"topic"_s);
        must(project.workspace().rememberSelection());
        const GateVerdict verdict = ask(project, u"plan.md"_s);
        QCOMPARE(verdict.review, u"the plan"_s);
        QCOMPARE(verdict.decision, GateDecision::Revise);
        project.reopen();
        QCOMPARE(project.workspace().selectedName(), u"topic"_s);
        project.write({{u"plan.md"_s, "Other.\n"}});
        GAVEL_VERIFY_SAYS(ask(project, u"plan.md"_s).record.escalation, u"changed since it was reviewed"_s);
    }

    void undoLeavesAVerdict()
    {
        const Project project;
        project.review();
        must(answerGate(project.workspace(), ask(project).entry, GateDecision::Proceed, u"Fine"_s));
        must(undo(project.workspace()));
        QCOMPARE(project.current().gate.current, GateDecision::Escalate);
        GAVEL_VERIFY_SAYS(errorOf(undo(project.workspace())), u"nothing to undo"_s);
    }

    void aModelNotaryAdvises()
    {
        const GateModel model({u"notary"_s});
        model.say(u"notary"_s, "No idea.");
        const Project project;
        project.review({{u"bot"_s, report()}});
        const GateOutcome outcome = must(askGate(project.workspace()));
        QVERIFY(outcome.verdict.decision == GateDecision::Proceed && outcome.verdict.waitsForNotary
                && !outcome.notaryProblem.isEmpty());

        model.say(u"notary"_s, GateModel::opinion("proceed").replace("@SEAL", "0"));
        QCOMPARE(must(askNotary(project.workspace(), outcome.verdict.entry, {}))
                     .notary.value_or(NotaryOpinion{NotaryOutcome::Agrees})
                     .outcome,
                 NotaryOutcome::Void);
        model.say(u"notary"_s, GateModel::opinion("revise"));
        QVERIFY(must(askNotary(project.workspace(), outcome.verdict.entry, {})).waitsForLead);
        QCOMPARE(ask(project).decision, GateDecision::Proceed);
        QCOMPARE(must(gateAgreement(project.workspace())).percent(), 0);
        GAVEL_VERIFY_SAYS(errorOf(askNotary(project.workspace(), outcome.verdict.entry, {})), u"already"_s);
        must(answerGate(project.workspace(), outcome.verdict.entry, GateDecision::Revise, u"It is right"_s));
        QCOMPARE(ask(project).decision, GateDecision::Revise);
    }

    void aWrongHashVoidsThePacket()
    {
        const Project project;
        project.review({{u"bot"_s, report()}});
        const EntryId verdict = ask(project).entry;
        const QTemporaryDir folder;
        const QList<GateFile> files = must(openPacket(project.workspace(), verdict)).files;
        must(writeGateFiles(files, folder.path()));
        GAVEL_VERIFY_SAYS(errorOf(writeGateFiles(files, folder.path())), u"not an empty folder"_s);
        must(writeFile(folder.filePath(u"ledger.md"_s), "All fixed.\n"));
        must(notarise(project.workspace(), verdict, {.folder = folder.path()}));
        QCOMPARE(must(gateAgreement(project.workspace())).voided, 1);
        must(writeFile(folder.filePath(u"ledger.md"_s), files.at(1).bytes));
        must(notarise(project.workspace(), verdict, {.folder = folder.path()}));
        QCOMPARE(must(gateAgreement(project.workspace())).percent(), 100);

        const Project unsampled({{u"a.py"_s, areaCode}}, {{u".gavel.yml"_s, "review:\n  gate: {notary-percent: 0}\n"}});
        unsampled.review({{u"bot"_s, report()}});
        GAVEL_VERIFY_SAYS(errorOf(notarise(unsampled.workspace(), ask(unsampled).entry, {})), u"not picked"_s);
    }

    void theExitStatusIsTheDecision()
    {
        const Project project;
        const auto status = [&](const char *words) { return gavel(project.root(), QString::fromUtf8(words)).exitCode; };
        QCOMPARE(status("gate"), 3);
        QCOMPARE(status("gate nothing.md"), 3);
        project.review({{u"bot"_s, bug()}});
        QCOMPARE(status("gate"), 1);
        QCOMPARE(status("rule dismiss BUG-1 --reason no"), 0);
        QCOMPARE(status("gate --dry-run"), 2);
        QCOMPARE(status("gate"), 0);
        const QString text = QString::fromUtf8(gavel(project.root(), u"gate"_s).output);
        for (const char *field : {"Decision: proceed", "Artifact-hash: ", "Uncertainties:", "Rationale: ",
                                  "Required-changes: none", "Escalation: none", "Ledger-pointer: "})
            GAVEL_VERIFY_SAYS(text, u'\n' + QString::fromUtf8(field));
        QCOMPARE(status("notary --opinion escalate --reason thin"), 0);
        const QJsonDocument queue = QJsonDocument::fromJson(gavel(project.root(), u"disputes --format json"_s).output);
        QCOMPARE(queue[u"gate"][0][u"notary"][u"reasoning"].toString(), u"thin"_s);
        QCOMPARE(status("gate-answer revise --reason agreed"), 0);
        QCOMPARE(status("gate"), 1);
    }

    void aLooseFileReachesThisRepositorysLead()
    {
        const Project project;
        project.review();
        QCOMPARE(gavel(project.root(), u"gate "_s + project.saveOutside(u"plan.md"_s, plan)).exitCode, 2);
        QCOMPARE(project.current().gate.waiting().size(), 1);
    }

    void aFileNeedsNoRepository()
    {
        const QTemporaryDir folder;
        must(writeFile(folder.filePath(u"plan.md"_s), plan));
        QCOMPARE(gavel(folder.path(), u"gate plan.md"_s).exitCode, 2);
        QVERIFY(gavel(folder.path(), u"gate-log"_s).output.contains("waits for a lead"));
        QCOMPARE(gavel(folder.path(), u"gate-answer proceed --reason read"_s).exitCode, 0);
        QCOMPARE(gavel(folder.path(), u"gate plan.md"_s).exitCode, 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"plan.md"_s});
    }
};

GAVEL_SUITE(FlowGateTest);

} // namespace gavel::test

#include "flowgatetest.moc"
