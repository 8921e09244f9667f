// SPDX-License-Identifier: MIT
#include "workflow/language.h"
#include "forgefixture.h"
#include "model/labels.h"
#include "store/bulkwriter.h"
#include "store/entrycodec.h"
#include "support/gatemodel.h"
#include "support/scriptedbench.h"
#include "support/suite.h"
#include "system/process.h"
#include "workflow/context.h"
#include "workflow/demo/demo.h"
#include "workflow/gate/gate.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/validation.h"
#include "workflow/localising.h"
#include "workflow/loop/handback.h"
#include "workflow/loop/verifier.h"
#include "workflow/mender/mender.h"
#include "workflow/panels/panels.h"
#include "workflow/registry/registry.h"
#include "workflow/reports/exports.h"

#include <QJsonArray>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTest>

namespace gavel::test {
namespace {

/// The other test classes run with no catalogue at all.
class Speaking {
public:
    explicit Speaking(const QString &code) { installTranslations(code); }
    ~Speaking() { removeTranslations(); }
    Q_DISABLE_COPY_MOVE(Speaking)
};

/// Every entry and bulk as it is stored.
QString storedIn(Workspace &workspace)
{
    QByteArray stored;
    for (Entry entry : must(workspace.context().entries())) {
        if (std::visit([](const auto &act) { return requires { act.bulk; }; }, entry.act))
            must(workspace.context().store().loadBulk(entry));
        stored += encodeEntry(entry, {}) + writeBulk(entry.act);
    }
    return QString::fromUtf8(stored);
}

/// Without what differs from run to run: hashes, times and temporary folders.
QStringList wordsOf(QString text)
{
    static const QRegularExpression varying(
        uR"(\b[0-9a-f]{6,}\b|\w*\d\w*|(?:test_workflow|demo|gavel-scratch)-\w+|"milliseconds")"_s);
    static const QRegularExpression gap(uR"(\P{L}+)"_s);
    QStringList words = text.remove(varying).split(gap, Qt::SkipEmptyParts);
    words.sort();
    words.removeDuplicates();
    return words;
}

struct Trace {
    QString stored;
    QStringList prompts; ///< sorted
    QString records;     ///< what is made for other programs
};

/// Reports that fail and lie, a panel, a gatekeeper that objects, a next cycle, and its verifier.
Trace modelsDay(const QString &language)
{
    const Speaking speaking(language);
    ScriptedBench bench(u"a.py"_s, 2, u"return width * height"_s);
    bench.add(u"usual"_s);
    bench.add(u"keeper"_s, u"gatekeeper"_s);
    bench.reports({bench.finding(u"Divides"_s, u"major"_s, u"return width / depth"_s)});
    bench.answers(u"defended"_s, {}, u"return depth"_s);
    const QByteArray policy = "review:\n  reviewers:\n    - {name: gone, run: [no-such-analyser]}\n"
                              "  checks:\n    - {id: tests, run: ['false']}\n";
    const Project project({{u"a.py"_s, areaCode}}, {{u".gavel.yml"_s, policy}});
    Workspace &workspace = project.workspace();
    project.review({{u"broken"_s, "{\"runs\": ["},
                    {u"bot"_s, markdown("B-1", "Critical", "b.py:2", "Leaks", "open(path)")
                                   + markdown("B-2", "Major", "a.py:2", "Overflows", "return width * height")}},
                   true);
    must(respond(workspace, response("B-1", "defended", "Trust me")));
    must(runPanel(workspace, {.options = {.lenses = {u"bug-review"_s}}}));
    must(validate(workspace, {}, {}));
    bench.on(Asked::Review, [](const ScriptedBench::Call &) { return QJsonObject(); });
    must(runPanel(workspace, {.options = {.lenses = {u"code-review"_s}}}));

    Trace trace{.records = must(draftHandBack(workspace)).text + requestsText(openRequests(project.current(), true))};
    for (const ExportFormat format : {ExportFormat::Sarif, ExportFormat::CodeQuality})
        trace.records += QString::fromUtf8(must(exportReview(workspace, format)).bytes);
    project.commit({{u"a.py"_s, QByteArray(areaCode) + "\n\nLIMIT = 1\n"}, {u"c.py"_s, "c = 1\n"}});
    project.review();
    for (const DisclosedCall &call : must(planVerification(workspace, {.model = {u"usual"_s}})).calls)
        trace.prompts.append(call.text);
    for (const ScriptedBench::Call &call : bench.calls())
        trace.prompts.append(call.text);
    trace.prompts.sort();
    trace.stored = storedIn(workspace);
    return trace;
}

/// The demo's disputes, a round of the Mender, the gate and the Notary.
Trace leadsDay(const QString &language)
{
    const Speaking speaking(language);
    const GateModel model({u"gate"_s, u"notary"_s});
    const QTemporaryDir folder;
    const auto workspace = must(Workspace::open(must(createDemo(folder.path(), Channel::Window)), Channel::Window));
    const auto decide = [&](RulingKind kind, const QStringList &labels) {
        must(rule(*workspace, must(resolveFindings(must(workspace->review()), labels)), {kind, u"Because"_s}));
    };
    must(askGate(*workspace));
    decide(RulingKind::Dismiss, {u"BUG-002"_s, u"SEC-003"_s, u"SEC-001"_s, u"BUG-003"_s});
    must(approve(*workspace, {must(mend(*workspace, {})).proposal}));
    decide(RulingKind::Fixed, {u"BUG-001"_s, u"CR-001"_s, u"SEC-002"_s});
    must(askGate(*workspace));
    return {storedIn(*workspace), model.requests(u"gate"_s) + model.requests(u"notary"_s),
            finalReportText(must(workspace->review()))};
}

ProcessResult gavelInLocale(const Project &project, const QString &words, const QString &locale)
{
    ProcessSpec spec = gavelIn(project.root(), words.split(u' '));
    spec.environment.remove(u"GAVEL_LANGUAGE"_s);
    spec.environment.insert(u"LC_ALL"_s, locale);
    return runProcess(spec);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void choice_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("chosen");
        const auto row = [](const char *variables, const QString &setting, const QString &chosen) {
            QTest::addRow("%s/%s", variables, qPrintable(setting))
                << QString::fromLatin1(variables) << setting << chosen;
        };
        row("", {}, u"en"_s);
        row("LANG=de_AT.UTF-8", {}, u"de"_s);
        row("LANG=fr_FR.UTF-8", {}, u"en"_s);
        row("LANG=de_DE LC_MESSAGES=en_GB", {}, u"en"_s);
        row("LC_MESSAGES=en_GB LC_ALL=de_DE@euro", {}, u"de"_s);
        row("LANG=en_US LANGUAGE=fr:de:en", {}, u"de"_s);
        row("LANG=de_DE LANGUAGE=de LC_ALL=C", {}, u"en"_s);
        row("LANG=de_DE", u"en"_s, u"en"_s);
        row("GAVEL_LANGUAGE=de LC_ALL=C", u"en"_s, u"de"_s);
        row("GAVEL_LANGUAGE=tlh LANG=de_CH", {}, u"de"_s);
    }

    void choice()
    {
        QFETCH(QString, variables);
        QFETCH(QString, setting);
        QProcessEnvironment environment;
        for (const QString &variable : variables.split(u' ', Qt::SkipEmptyParts))
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        QTEST(chooseLanguage(environment, setting), "chosen");
    }

    void settingReachesTheCommandLine()
    {
        const Project project;
        GAVEL_VERIFY_SAYS(errorOf(setLanguageSetting(u"tlh"_s)), u"no language");
        QVERIFY(gavelInLocale(project, u"language de"_s, u"C"_s).succeeded());
        const QByteArray help = gavelInLocale(project, u"rule --help"_s, u"en_US.UTF-8"_s).output;
        const QString setting = languageSetting();
        must(setLanguageSetting({}));
        QCOMPARE(setting, u"de");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(help), u"Optionen:");
    }

    void storedSentencesAreShownTranslated()
    {
        const Speaking speaking(u"de"_s);
        const auto both = [](const auto &word) {
            const QString own = word();
            const InEnglish english;
            return std::pair(word(), own);
        };
        for (const int count : {1, 12}) {
            const auto [english, own] = both([count] {
                const QString inner = Tr::tr("%1 ends before line %2.").arg(u"50%2 off. Really.py"_s, u"9"_s);
                return Tr::tr("The answer on %1 did not hold. %2 It goes to round 2.").arg(u"open"_s, inner) + u' '
                       + Tr::tr("It raises %n finding(s).", nullptr, count) + u"\nPrices and taxes are open."_s;
            });
            QVERIFY(english != own);
            QCOMPARE(localised(english), own);
            QCOMPARE(localised(own), own);
        }
    }

    void aHeadingIsNoReadingOfASentence()
    {
        const Speaking speaking(u"de"_s);
        QCOMPARE(localised(u"No reviewer is known to have looked at a.sql."_s),
                 u"Soweit bekannt, hat kein Reviewer a.sql angesehen.");
        QCOMPARE(localised(u"Nobody looked at a.sql"_s), u"Niemand hat a.sql angesehen");
        const QString somebodys = u"Nobody looked at this in years."_s;
        QCOMPARE(localised(somebodys), somebodys);
    }

    void onlyGavelsOwnSentenceIsTranslatedInQuotes()
    {
        const Speaking speaking(u"de"_s);
        const QString question = u"The first answer did not hold: \"%1\" Can you show otherwise?"_s;
        GAVEL_VERIFY_SAYS(localised(question.arg(u"The defence quotes no code."_s)), u"„Die Verteidigung zitiert");
        GAVEL_VERIFY_SAYS(localised(question.arg(u"Check the path."_s)), u"„Check the path.“");
    }

    void aReviewIsEnglishUntilItIsShown()
    {
        const Speaking speaking(u"de"_s);
        const Project project;
        const Review review =
            project.review({{u"bot"_s, markdown("B-1", "Major", "b.py:2", "Cancelled.", "open(path)")}});
        GAVEL_VERIFY_SAYS(review.challenges.first().challenge.position, u"There is no file b.py");
        const Review shown = localised(review);
        GAVEL_VERIFY_SAYS(shown.challenges.first().challenge.position, u"keine Datei b.py");
        GAVEL_VERIFY_SAYS(shown.verdict.reasons.first().cause, u"Berichte");
        QCOMPARE(shown.findings.first().finding.claim.title, u"Cancelled.");
        GAVEL_VERIFY_SAYS(errorOf(respond(project.workspace(), response("B-9", "withdrawn", "No"))), u"Befund");
    }

    void modelsAndTheLedgerGetEnglish()
    {
        const Trace english = modelsDay(u"en"_s);
        const Trace german = modelsDay(u"de"_s);
        GAVEL_VERIFY_SAYS(german.stored, u"There is no file b.py");
        QCOMPARE(wordsOf(german.stored), wordsOf(english.stored));
        QVERIFY(english.prompts.size() > 5);
        QCOMPARE(german.prompts, english.prompts);
        QCOMPARE(wordsOf(german.records), wordsOf(english.records));
    }

    void theGateAndTheMenderRecordEnglish()
    {
        const Trace english = leadsDay(u"en"_s);
        const Trace german = leadsDay(u"de"_s);
        QCOMPARE(wordsOf(german.stored), wordsOf(english.stored));
        QVERIFY(!english.prompts.isEmpty());
        QCOMPARE(wordsOf(german.prompts.join(u' ')), wordsOf(english.prompts.join(u' ')));
        QCOMPARE(wordsOf(german.records), wordsOf(english.records));
    }

    void postsToAPullRequestAreEnglish()
    {
        const Speaking speaking(u"de"_s);
        ForgeScene forge;
        forge.comment(u"ana"_s, u"The total is never rounded."_s, 5);
        const ForgeClone clone(forge);
        clone.open({{u"lint"_s, sarif({{.line = 24, .message = u"Unchecked refund"_s}})}});
        clone.decide(u"never rounded"_s, RulingKind::Dismiss);
        const Posts german = clone.preview().posts;
        QVERIFY(!german.comments.isEmpty() && !german.replies.isEmpty() && german.status);
        installTranslations(u"en"_s);
        QVERIFY(clone.preview().posts == german);
    }

    void wireFormatsAreTheSameBytes()
    {
        const Project project;
        const QString german = u"de_DE.UTF-8"_s;
        std::ignore = project.saveOutside(u"broken"_s, "{\"runs\": [");
        std::ignore =
            project.saveOutside(u"bot"_s, markdown("B-1", "Major", "b.py:2", "Leaks", "open(path)")
                                              + markdown("B-2", "Major", "a.py:2", "Big", "return width * height"));
        const ProcessResult taken =
            gavelInLocale(project, u"review main..topic --report ../broken --report ../bot"_s, german);
        GAVEL_VERIFY_SAYS(QString::fromUtf8(taken.output), u"Nicht bereit");
        for (const QString &words : {u"show --format json"_s, u"show --format sarif"_s, u"show --format codequality"_s,
                                     u"challenges"_s, u"history --format json"_s, u"hand-back"_s,
                                     u"list --format json"_s, u"files --format json"_s, u"disputes --format json"_s}) {
            const QByteArray english = gavelInLocale(project, words, u"C"_s).output;
            QVERIFY2(!english.isEmpty(), qPrintable(words));
            QCOMPARE(gavelInLocale(project, words, german).output, english);
        }
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavelInLocale(project, u"show --format json"_s, german).output),
                          u"There is no file b.py");
        GAVEL_VERIFY_SAYS(QString::fromUtf8(gavelInLocale(project, u"rule uphold"_s, german).errors), u"id fehlt.");
    }
};

GAVEL_SUITE(LanguageTest);

} // namespace gavel::test

#include "languagetest.moc"
