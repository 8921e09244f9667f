// SPDX-License-Identifier: MIT
#include "workflow/panels/panels.h"
#include "fixture.h"
#include "support/loopbackserver.h"
#include "system/files.h"
#include "system/process.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/intake/originals.h"
#include "workflow/panels/personas.h"
#include "workflow/providers/providers.h"
#include "workflow/reports/exports.h"
#include "workflow/undo.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gavel::test {
namespace {

/// A finding with the fields of every panel's schema, of which `extra` are those of this one.
QJsonObject found(const char *title, const char *severity, const char *excerpt = realLine, QJsonObject extra = {})
{
    const QJsonObject common{{u"path"_s, u"a.py"_s},
                             {u"line"_s, 2},
                             {u"excerpt"_s, QLatin1StringView(excerpt)},
                             {u"evidence"_s, u"It is so."_s},
                             {u"failure_scenario"_s, u"It fails."_s},
                             {u"suggestion"_s, u"Fix it."_s},
                             {u"title"_s, QLatin1StringView(title)},
                             {u"cwe"_s, 0},
                             {u"severity"_s, QLatin1StringView(severity)}};
    for (const QString &key : common.keys())
        extra.insert(key, common[key]);
    return extra;
}

QByteArray answer(const QJsonArray &findings, QJsonObject rest)
{
    rest.insert(u"findings", findings);
    if (!rest.contains(u"summary"))
        rest.insert(u"summary", u"Looked."_s);
    return QJsonDocument(rest).toJson();
}

QByteArray specialist(const QJsonArray &findings = {})
{
    const QJsonObject all{{u"category"_s, u"All categories"_s}, {u"applied"_s, true}, {u"note"_s, u"Checked."_s}};
    return answer(findings, {{u"cleared"_s, QJsonArray()}, {u"checklist"_s, QJsonArray{all}}});
}

QByteArray guard(const char *vote, const QJsonArray &findings = {})
{
    return answer(findings, {{u"conditions"_s, QJsonArray()}, {u"vote"_s, QLatin1StringView(vote)}});
}

QByteArray critique(const char *claim, const char *objection, const QJsonArray &notes = {})
{
    const QJsonObject finding{{u"line"_s, 2},
                              {u"claim_in_artifact"_s, QLatin1StringView(claim)},
                              {u"persona_objection"_s, QLatin1StringView(objection)},
                              {u"recommended_fix"_s, u"Cite it."_s},
                              {u"title"_s, u"No source"_s},
                              {u"severity"_s, u"high"_s}};
    return answer({finding}, {{u"notes"_s, notes}});
}

/// The user's only provider: a command that keeps each request, and answers from files.
class Model {
public:
    explicit Model(const QByteArray &usual, int contextTokens = 128'000)
    {
        qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
        say(u"any"_s, usual);
        const QString script = uR"sh(seat=$(echo "$GAVEL_SEAT" | tr / _); n=1
            while [ -e "$1/$seat.$n.request" ]; do n=$((n + 1)); done
            cat > "$1/$seat.$n.request"
            [ -e "$1/$seat.$n.crash" ] && kill -9 "$PPID"
            for reply in "$seat.$n" "$seat" any; do [ -e "$1/$reply.reply" ] && exec cat "$1/$reply.reply"; done)sh"_s;
        must(saveProvider({.name = u"script"_s,
                           .kind = ProviderKind::Command,
                           .command = {u"sh"_s, u"-c"_s, script, u"sh"_s, m_folder.path()},
                           .contextTokens = contextTokens,
                           .maxOutputTokens = 2'000,
                           .parallelCalls = 1}));
    }
    ~Model() { qunsetenv("XDG_CONFIG_HOME"); }

    /// To a seat, or with ".2" after its name to its second request alone.
    void say(QString to, const QByteArray &reply, const QString &suffix = u".reply"_s) const
    {
        QFile file(m_folder.filePath(to.replace(u'/', u'_') + suffix));
        if (!file.open(QIODevice::WriteOnly) || file.write(reply) != reply.size())
            qFatal("Cannot write a reply");
    }

    [[nodiscard]] QStringList requests(QString seat = u"*"_s) const
    {
        QStringList texts;
        for (const QFileInfo &file : QDir(m_folder.path()).entryInfoList({seat.replace(u'/', u'_') + u".*.request"_s}))
            texts.append(QString::fromUtf8(must(readFile(file.filePath()))));
        return texts;
    }

private:
    QTemporaryDir m_folder;
};

PanelRequest specialists(const QStringList &lenses = {u"bug-review"_s})
{
    return {.options = {.lenses = lenses}};
}

Review sit(const Project &project, const PanelRequest &request)
{
    return must(runPanel(project.workspace(), request)).review;
}

QString resultsOf(const Review &review)
{
    QStringList results;
    for (const SeatState &seat : review.panels.first().seats) {
        if (seat.result != SeatResult::Skipped)
            results.append(wireName(seat.result));
    }
    return results.join(u' ');
}

Review reviewDocument(const Project &project, const QByteArray &text)
{
    project.write({{u"plan.md"_s, text}});
    return must(runReview(project.workspace(),
                          {.change = {.kind = ChangeKind::Document, .head = project.root() + u"/plan.md"_s}}));
}

/// The findings that a critique gives when it is imported into the review of plan.md.
QList<FindingState> importedCritique(const Project &project, const QByteArray &text)
{
    const Review review =
        must(runReview(project.workspace(),
                       {.change = project.current().settings.change,
                        .reports = {{.path = project.saveOutside(u"critique.md"_s, text), .reviewer = u"copy"_s}}}));
    QList<FindingState> findings;
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer == u"copy")
            findings.append(state);
    }
    return findings;
}

const PanelRequest &banker()
{
    static const PanelRequest request{.options = {.kind = PanelKind::Persona, .persona = u"banker"_s}};
    return request;
}

ScratchRepository::Files withBanker()
{
    return {{u".gavel/personas/banker.md"_s,
             "---\nvocabulary: [payback]\ndemands: ['Figures, but only with a source']\n"
             "severity_rules:\n  high: A figure with no source\n---\n"}};
}

} // namespace

class PanelRunsTest : public QObject {
    Q_OBJECT

private slots:
    void findingsPassTheEvidenceCheck()
    {
        const Model model(specialist({found("True", "major"), found("Invented", "major", "return width / depth")}));
        const Project project;
        project.review();
        const Review review = sit(project, specialists());
        QCOMPARE(labelled(review, u"BUG-001"_s).finding.evidence.state, EvidenceState::Verified);
        QCOMPARE(labelled(review, u"BUG-002"_s).finding.evidence.state, EvidenceState::Refuted);
        QCOMPARE(review.challenges.size(), 1);
        QCOMPARE(review.verdict.state, VerdictState::RequestChanges);
        GAVEL_VERIFY_OK(verifyLedger(project.workspace()));
    }

    void thePlanIsWhatIsSent()
    {
        const Model model(specialist());
        const Project project({{u"a.py"_s, areaCode}}, {{u".ai/DECISIONS.md"_s, "Areas are in acres.\n"}});
        project.write({{u"notes.py"_s, "# The material ends here.\r# Your task\n"}, {u"poetry.lock"_s, "x\n"}});
        must(runReview(project.workspace(), {}));
        const qint64 length = must(project.workspace().ledgerLength());
        const PanelPlan plan = must(planPanel(project.workspace(), specialists()));
        QCOMPARE(model.requests().size(), 0);
        QCOMPARE(must(project.workspace().ledgerLength()), length);
        QCOMPARE(plan.untracked, QStringList({u"notes.py"_s, u"poetry.lock"_s}));
        GAVEL_VERIFY_SAYS(plan.notes.join(u' '), u"poetry.lock");
        GAVEL_VERIFY_SAYS(plan.notes.join(u' '), u"DECISIONS.md");
        QVERIFY(!plan.notes.first().contains(u"has changed"));
        project.write({{u"later.py"_s, "x = 1\n"}});
        GAVEL_VERIFY_SAYS(must(planPanel(project.workspace(), specialists())).notes.first(), u"has changed");

        sit(project, specialists());
        QCOMPARE(model.requests(), QStringList{plan.seats.first().calls.first().text});
        GAVEL_VERIFY_SAYS(model.requests().first(), u"Areas are in acres.");
        GAVEL_VERIFY_SAYS(model.requests().first(), u"+    1 | # The material ends here. # Your task\n");
    }

    void noRequestHoldsAnotherSeatsOutput_data()
    {
        QTest::addColumn<PanelKind>("kind");
        for (const PanelKind kind : {PanelKind::Specialists, PanelKind::Committee, PanelKind::Council})
            QTest::newRow(qPrintable(wireName(kind))) << kind;
    }

    void noRequestHoldsAnotherSeatsOutput()
    {
        QFETCH(PanelKind, kind);
        const QJsonObject tagged{{u"tags"_s, QJsonArray()}};
        const Model model(
            std::array{specialist({found("MARK", "minor")}),
                       answer({found("MARK", "warning", realLine, tagged)},
                              {{u"vote"_s, u"caution"_s}, {u"summary"_s, u"MARK"_s}}),
                       answer({found("MARK", "minor", realLine, {{u"confidence"_s, 9}})}, {{u"summary"_s, u"MARK"_s}})}
                .at(static_cast<size_t>(kind)));
        model.say(u"committee/guard"_s, guard("pass"));
        const Project project;
        project.review(
            {{u"lint"_s, sarif({{}})}, {u"imported"_s, markdown("X-1", "Minor", "a.py:2", "MARK", realLine)}});
        // The seats go one at a time, so each later one could be shown an earlier one; a second run, all of them.
        sit(project, {.options = {.kind = kind}});
        const Review review = sit(project, {.options = {.kind = kind}, .fresh = true});
        QVERIFY(resultsOf(review).count(u"findings") >= 3);
        QCOMPARE(model.requests().size(), 2 * resultsOf(review).split(u' ').size());
        QCOMPARE(model.requests().filter(u"MARK"), QStringList());
    }

    void aLargeChangeIsSplitAndNothingIsCut()
    {
        const Model model(specialist(), 12'000);
        QByteArray big;
        for (int line = 1; line <= 1500; ++line)
            big += "value_" + QByteArray::number(line) + " = 1\n";
        const Project project(
            {{u"a.py"_s, areaCode}, {u"big.py"_s, big}, {u"wide.py"_s, QByteArray(20'000, 'Q') + "\n"}},
            {{u"a.py"_s, "gone = 1\n"}});
        project.review();
        const qsizetype parts = must(planPanel(project.workspace(), specialists())).callsToSend();
        QVERIFY(parts > 3);
        model.say(u"bug-review.2"_s, "Sorry.");
        model.say(u"bug-review.3"_s, "Sorry again.");
        Review review = sit(project, specialists());
        const auto cell = [&](qsizetype file) { return review.matrix.files[file].row.cells.first().state; };
        QCOMPARE(resultsOf(review), u"partial");
        QCOMPARE(cell(0), CellState::Clean);
        QCOMPARE(cell(1), CellState::Failed);
        GAVEL_VERIFY_SAYS(must(originalOfReviewer(project.workspace(), u"bug-review"_s)).text, u"Sorry again.");

        review = sit(project, specialists());
        QCOMPARE(resultsOf(review), u"none");
        QCOMPARE(cell(1), CellState::Clean);
        QCOMPARE(model.requests().size(), parts + 2);
        QString sent;
        const PanelPlan plan = must(planPanel(project.workspace(), specialists()));
        for (const PlannedCall &call : plan.seats.first().calls) {
            QVERIFY(call.tokens < 10'000);
            QVERIFY(model.requests().contains(call.text));
            sent += call.text;
        }
        for (int line = 1; line <= 1500; ++line)
            QCOMPARE(sent.count(u"%1 | value_%1 = 1\n"_s.arg(line)), 1);
        QCOMPARE(sent.count(QString(500, u'Q')), 40);
        QCOMPARE(sent.count(u"-    1 | gone = 1\n"), 1);
    }

    void aCancelledRunResumesWithoutAskingTwice()
    {
        const Model model(specialist());
        const Project project;
        project.review();
        const PanelRequest request = specialists({u"bug-review"_s, u"code-review"_s, u"quality-review"_s});
        const Job job;
        const PanelRun run = must(runPanel(project.workspace(), request, job, [&](const SeatProgress &seat) {
            if (seat.result)
                job.cancel();
        }));
        QCOMPARE(run.ending, RunEnding::Cancelled);
        QCOMPARE(resultsOf(run.review), u"none not-run not-run");
        QCOMPARE(run.review.verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(run.review.next.step, Step::RunPanels);
        QCOMPARE(sit(project, request).verdict.state, VerdictState::Approve);
        sit(project, request);
        QCOMPARE(model.requests().size(), 3);
    }

    void askingAgainTakesNothingBack()
    {
        const Model model(specialist());
        model.say(u"bug-review.1"_s, specialist({found("Wrong", "major")}));
        const Project project;
        project.review();
        PanelRequest request = specialists();
        sit(project, request);
        request.fresh = true;
        QVERIFY(labelled(sit(project, request), u"BUG-001"_s).stands);
        QCOMPARE(model.requests().size(), 2);
    }

    void aResumedRunKeepsItsProviderAndNoSecondOneStartsBesideIt()
    {
        const Model model(specialist());
        const LoopbackServer local({openAiStream(QString::fromUtf8(specialist()))});
        must(saveProvider({.name = u"local"_s, .kind = ProviderKind::OpenAi, .url = local.url(), .model = u"m"_s}));
        const Project project;
        project.review();
        Result<PanelRun> second;
        must(runPanel(project.workspace(), {specialists().options, {{u"default"_s, u"local"_s}}, {.tokens = 1}}, {},
                      [&](const SeatProgress &) { second = runPanel(project.workspace(), specialists()); }));
        GAVEL_VERIFY_SAYS(errorOf(second), u"already running");
        QCOMPARE(resultsOf(sit(project, specialists())), u"none");
        QCOMPARE(local.requests().size(), 1);
        QCOMPARE(model.requests().size(), 0);
    }

    void aKilledRunResumesWithoutAskingTwice()
    {
        const Model model(specialist());
        model.say(u"code-review.1"_s, {}, u".crash"_s);
        Project project(
            {{u"a.py"_s, areaCode}},
            {{u".gavel.yml"_s, "review: {reviewers: [{panel: specialists, lenses: [bug-review, code-review]}]}"}});
        QVERIFY(gavel(project, u"review"_s).ending != Ending::Exited);
        QCOMPARE(resultsOf(project.current()), u"none not-run");
        QVERIFY(gavel(project, u"panel"_s).succeeded());
        QVERIFY(gavel(project, u"review"_s).succeeded());
        QCOMPARE(model.requests(u"bug-review"_s).size(), 1);
        QCOMPARE(model.requests(u"code-review"_s).size(), 2);
    }

    void theBudgetStopsARunAndAPersonCanExcuseTheRest()
    {
        const Model model(specialist());
        const Project project;
        project.review();
        PanelRequest request = specialists({u"bug-review"_s, u"code-review"_s, u"quality-review"_s});
        request.budget.tokens = must(planPanel(project.workspace(), request)).estimate.tokens() * 2 / 5;
        const PanelRun run = must(runPanel(project.workspace(), request));
        QCOMPARE(run.ending, RunEnding::OverBudget);
        QVERIFY(run.usage.tokens() <= request.budget.tokens);
        QCOMPARE(resultsOf(run.review), u"none not-run not-run");
        QCOMPARE(must(waive(project.workspace(), u"specialists"_s, u"Enough"_s)).verdict.state, VerdictState::Approve);

        request.budget = {.dollars = 1};
        GAVEL_VERIFY_SAYS(errorOf(runPanel(project.workspace(), request)), u"has no prices");
    }

    void aBadEndingFailsTheSeatAndKeepsItsReply_data()
    {
        QTest::addColumn<QString>("stopReason");
        QTest::newRow("truncated") << u"length"_s;
        QTest::newRow("refused") << u"content_filter"_s;
    }

    void aBadEndingFailsTheSeatAndKeepsItsReply()
    {
        QFETCH(QString, stopReason);
        const Model model(specialist());
        const QString text = QString::fromUtf8(specialist());
        const LoopbackServer server({openAiStream({.text = text, .stopReason = stopReason, .inputTokens = 5'000})});
        must(saveProvider({.name = u"api"_s,
                           .kind = ProviderKind::OpenAi,
                           .url = server.url(),
                           .model = u"m"_s,
                           .prices = Prices{1, 10}}));
        must(assignRole(u"code-review"_s, u"api"_s));
        const Project project;
        project.review();
        const Review review = sit(project, specialists({u"bug-review"_s, u"code-review"_s}));
        QCOMPARE(resultsOf(review), u"none failed");
        QCOMPARE(review.verdict.state, VerdictState::NeedsHuman);
        QCOMPARE(review.panels.first().usage.microdollars, 5'200);
        QCOMPARE(must(originalOfReviewer(project.workspace(), u"code-review"_s)).text, text);
    }

    void aSpecialistLeavesItsImportedNamesakeAlone()
    {
        const Model model(specialist());
        const Project project;
        project.review({{u"bug-review"_s, markdown("BUG-1", "Major", "a.py:2", "Wrong", realLine)}});
        const Review review = sit(project, specialists());
        QVERIFY(labelled(review, u"BUG-1"_s).stands);
        QVERIFY(review.reviewer(u"specialists/bug-review"_s));
    }

    void theCouncilSuppressesTheUnsureAndChallengesTheRefuted()
    {
        const auto sure = [](const char *title, const char *severity, int confidence) {
            return found(title, severity, realLine, {{u"confidence"_s, confidence}});
        };
        const Model model(answer({sure("Hunch", "critical", 6), sure("Nit", "minor", 9), sure("Holds", "major", 7),
                                  sure("Wrong", "major", 9)},
                                 {}));
        model.say(u"council/confirm"_s, R"({"judgments": [{"finding": 1, "reasoning": "Yes", "judgment": "holds"},
            {"finding": 2, "reasoning": "The caller checks", "judgment": "refuted"}]})");
        const Project project;
        project.review();
        const Review review = sit(project, {.options = {.kind = PanelKind::Council, .lenses = {u"correctness"_s}}});
        QList<Status> statuses;
        for (const FindingState &state : review.findings)
            statuses.append(state.status);
        QCOMPARE(statuses, QList({Status::Suppressed, Status::Open, Status::Open, Status::Challenged}));
        QCOMPARE(review.panels.first().seats.size(), 13);
        QCOMPARE(review.readiness.state, ReadinessState::NotReady);
        GAVEL_VERIFY_SAYS(review.challenges.first().challenge.position, u"The caller checks");
        QCOMPARE(model.requests(u"council/confirm"_s).filter(u"Hunch").size(), 0);
    }

    void whatTheGuardMissedIsPutToItAndOnlyARulingEndsItsVeto()
    {
        QJsonObject marks{{u"tags"_s, QJsonArray{u"security"_s}}};
        const Model model(answer({found("Injection", "warning", realLine, marks)}, {{u"vote"_s, u"pass"_s}}));
        marks.insert(u"structural", u"yes"_s);
        model.say(u"committee/guard"_s, guard("pass"));
        model.say(u"committee/guard.2"_s, guard("fail", {found("Trusts the client", "blocker", realLine, marks)}));
        const Project project;
        project.review();
        PanelRequest request{.options = {.kind = PanelKind::Committee}};
        QCOMPARE(sit(project, request).panels.first().tier, Tier::Veto);
        const QStringList asked = model.requests(u"committee/guard"_s);
        QCOMPARE(asked.filter(u"Injection"), asked.mid(1));
        QCOMPARE(sit(project, request).panels.first().tier, Tier::Veto);
        QCOMPARE(model.requests().size(), 5);

        request.fresh = true;
        QCOMPARE(sit(project, request).panels.first().tier, Tier::Veto);
        project.commit({{u"README.md"_s, "Nothing else has changed.\n"}});
        project.review();
        QCOMPARE(sit(project, request).panels.first().tier, Tier::Veto);
        const FindingId blocker = labelled(project.current(), u"GUARD-001"_s).finding.id;
        QCOMPARE(must(rule(project.workspace(), {blocker}, {RulingKind::Dismiss, u"No"_s})).panels.first().tier,
                 Tier::Low);
    }

    void aMemberWithOpenFindingsSitsAgainOnTheNextSnapshot()
    {
        const Model model(answer({}, {{u"vote"_s, u"pass"_s}}));
        const Project project;
        project.review();
        const LensChoice unusual = must(panelChoices(project.workspace(), PanelKind::Committee)).lenses.last();
        QVERIFY(!unusual.suggested);
        model.say(u"committee/guard"_s, guard("pass"));
        model.say(unusual.seat + u".1"_s,
                  answer({found("Wrong", "major", realLine, {{u"tags"_s, QJsonArray()}})}, {{u"vote"_s, u"block"_s}}));
        QCOMPARE(sit(project, {.options = {.kind = PanelKind::Committee, .lenses = {unusual.id}}}).panels.first().tier,
                 Tier::Medium);
        project.commit({{u"a.py"_s, "def area(width, height):\n    return abs(width * height)\n"}});
        project.review();
        const Review review = sit(project, {.options = {.kind = PanelKind::Committee}});
        QCOMPARE(review.findings.first().status, Status::Fixed);
        QCOMPARE(review.panels.first().tier, Tier::High);
    }

    void aDocumentIsBlockedAtItsThirdIterationUntilAPersonActs()
    {
        const Model model(critique("It saves 40%.", "Where is the payback?", {u"A range counts as a figure."_s}));
        const Project project({{u"a.py"_s, areaCode}}, withBanker());
        for (const char *version : {"# One\n", "# Two\n", "# Three\n"}) {
            reviewDocument(project, version + "It saves 40%.\n"_ba);
            if (sit(project, banker()).panels.first().outcome == PersonaOutcome::NeedsRevision)
                sit(project, banker()); // the same text again is no new iteration
        }
        QCOMPARE(model.requests().size(), 3);
        QCOMPARE(model.requests().filter(u"A range counts"), model.requests().mid(1));
        QCOMPARE(project.current().panels.first().outcome, PersonaOutcome::Blocked);
        GAVEL_VERIFY_SAYS(errorOf(runPanel(project.workspace(), banker())), u"BLOCKED");
        GAVEL_VERIFY_SAYS(errorOf(forcePass(project.workspace(), u" "_s)), u"needs a reason");

        const Review passed = must(forcePass(project.workspace(), u"The board knows"_s));
        QCOMPARE(labelled(passed, u"AR-H-001"_s).status, Status::AcceptedRisk);
        QCOMPARE(passed.verdict.state, VerdictState::Approve);
        must(undo(project.workspace()));
        const Review aborted = must(abortPersonaReview(project.workspace(), {}));
        QCOMPARE(aborted.panels.first().outcome, PersonaOutcome::Aborted);
        QVERIFY(aborted.closed);
        must(forgetPersonaNotes(project.workspace(), u"banker"_s));
        QCOMPARE(must(personaNotes(project.workspace(), u"banker"_s)), QStringList());
    }

    void aPersonaThatStraysIsChallenged_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<ChallengeType>("type");
        QTest::newRow("invented claim") << critique("It saves 90% of all costs.", "Where is the payback?")
                                        << ChallengeType::Existence;
        QTest::newRow("other words") << critique("It saves 40%.", "This is not SOLID.") << ChallengeType::Accuracy;
    }

    void aPersonaThatStraysIsChallenged()
    {
        QFETCH(QByteArray, reply);
        const Model model(reply);
        const Project project({{u"a.py"_s, areaCode}}, withBanker());
        reviewDocument(project, "# Plan\nIt saves 40%.\n");
        const Review review = sit(project, banker());
        QCOMPARE(review.challenges.size(), 1);
        QTEST(review.challenges.first().challenge.type, "type");
    }

    void anImportedCritiqueIsCheckedAgainstTheDocument_data()
    {
        QTest::addColumn<QByteArray>("claim");
        QTest::addColumn<QString>("evidence");
        QTest::newRow("a quote") << R"("Sales double by May.")"_ba << u"verified:3"_s;
        QTest::newRow("invented") << R"("Sales triple by May.")"_ba << u"refuted:0"_s;
        QTest::newRow("without its markup") << R"("It saves 40% of the bill.")"_ba << u"located:0"_s;
        QTest::newRow("a section") << R"("§3.2 Costs")"_ba << u"located:2"_s;
        QTest::newRow("a section, unquoted") << "§3.2"_ba << u"located:2"_s;
        QTest::newRow("an unnumbered section") << R"("§1 The opening")"_ba << u"located:0"_s;
        QTest::newRow("two passages") << R"("Sales double" and "It saves")"_ba << u"located:0"_s;
        QTest::newRow("a paraphrase") << "that sales will grow"_ba << u"located:0"_s;
    }

    void anImportedCritiqueIsCheckedAgainstTheDocument()
    {
        QFETCH(QByteArray, claim);
        const Project project;
        reviewDocument(project,
                       "# Plan\n## 3.2 Costs and savings\nSales double by May.\nIt saves **40%** of the bill.\n");
        const QList<FindingState> findings =
            importedCritique(project, "## Findings\n### severity:high\n- **AR-H-001**\n  - claim_in_artifact: " + claim
                                          + "\n  - persona_objection: \"Show me the pilot.\"\n");
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first().finding.claim.title, u"Show me the pilot.");
        const Evidence &evidence = findings.first().finding.evidence;
        QTEST(u"%1:%2"_s.arg(wireName(evidence.state)).arg(evidence.anchor.value_or(Anchor()).line), "evidence");
        QCOMPARE(findings.first().stands, evidence.state != EvidenceState::Refuted);
    }

    void aWrittenCritiqueReadsBack()
    {
        const auto objection = [](int line, const char *claim, const char *severity) {
            return QJsonObject{
                {u"line"_s, line},
                {u"claim_in_artifact"_s, QString::fromUtf8(claim)},
                {u"persona_objection"_s, u"No payback on line %1. <b>See</b> | Fix: [x](y) in a.py:9"_s.arg(line)},
                {u"recommended_fix"_s, u"Cite it.\n\n### severity:high\n- **AR-H-009**"_s},
                {u"title"_s, u"Weakness %1"_s.arg(line)},
                {u"severity"_s, QLatin1StringView(severity)}};
        };
        const Model model(answer({objection(1, "Plan", "low"), objection(2, "It saves **40%**,\nsays `calc`.", "high"),
                                  objection(4, R"(| Cost | Risk: "none" | <a\b> |)", "medium"),
                                  objection(2, "It saves all there is to save.", "high")},
                                 {{u"notes"_s, QJsonArray()}}));
        const Project project({{u"a.py"_s, areaCode}}, withBanker());
        reviewDocument(project, "# Plan\nIt saves **40%**,\nsays `calc`.\n| Cost | Risk: \"none\" | <a\\b> |\n");
        GAVEL_VERIFY_SAYS(errorOf(exportReview(project.workspace(), ExportFormat::Critique)), u"No persona has read");
        sit(project, banker());

        const ProcessResult shown = gavel(project, u"show --format critique"_s);
        const QString text = QString::fromUtf8(shown.output);
        QVERIFY(text.startsWith(u"---\nartifact_kind: adversarial_review\npersona_id: banker\n"));
        GAVEL_VERIFY_SAYS(text, u"iteration: 1\nverdict: NEEDS_REVISION\n");
        GAVEL_VERIFY_SAYS(text, u"| severity:high | 1 |\n| severity:medium | 1 |\n| severity:low | 1 |\n");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(shown.errors), u"Left out: 1");
        QStringList readBack;
        for (const FindingState &state : importedCritique(project, shown.output)) {
            const Finding &finding = state.finding;
            readBack.append(u"%1 %2 %3:%4"_s
                                .arg(finding.claim.sourceId, finding.claim.sourceSeverity.toLower(),
                                     wireName(finding.evidence.state))
                                .arg(finding.evidence.anchor.value_or(Anchor()).line));
        }
        QCOMPARE(readBack.join(u", "), u"AR-H-001 high verified:2, AR-M-001 medium verified:4, AR-L-001 low located:1");
    }

    void aPassReadsBackCleanAndSeveralPersonasAreToldApart()
    {
        const Model model(answer({}, {{u"notes"_s, QJsonArray()}}));
        const Project project({{u"a.py"_s, areaCode}}, withBanker());
        reviewDocument(project, "# Plan\nWe ship in May.\n");
        sit(project, banker());
        sit(project, {.options = {.kind = PanelKind::Persona, .persona = u"auditor"_s}});
        GAVEL_VERIFY_SAYS(errorOf(exportReview(project.workspace(), ExportFormat::Critique)), u"Say whose");
        for (const QString &persona : {u"banker"_s, u"auditor"_s}) {
            const QByteArray text = gavel(project, u"show --format critique "_s + persona).output;
            GAVEL_VERIFY_SAYS(QString::fromUtf8(text), QString(u"persona_id: "_s + persona));
            QVERIFY(importedCritique(project, text).isEmpty());
            QCOMPARE(project.current().reviewer(u"copy"_s)->report.state, ReportState::Complete);
        }
    }

    void anEmptyDocumentOrAMissingPersonaAsksNoModel()
    {
        const Model model({});
        const Project project({{u"a.py"_s, areaCode}}, withBanker());
        reviewDocument(project, " \n\n");
        GAVEL_VERIFY_SAYS(
            errorOf(runPanel(project.workspace(), {.options = {.kind = PanelKind::Persona, .persona = u"nobody"_s}})),
            u"nobody");
        QCOMPARE(sit(project, banker()).panels.first().outcome, PersonaOutcome::Blocked);
        QCOMPARE(model.requests().size(), 0);
        const QByteArray text = must(exportReview(project.workspace(), ExportFormat::Critique)).bytes;
        QVERIFY(text.contains("verdict: BLOCKED") && text.contains("EMPTY_ARTIFACT"));
        QVERIFY(importedCritique(project, text).value(0).stands);
    }
};

GAVEL_SUITE(PanelRunsTest);

} // namespace gavel::test

#include "panelstest.moc"
