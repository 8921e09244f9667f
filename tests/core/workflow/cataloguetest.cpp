// SPDX-License-Identifier: MIT
#include "workflow/panels/catalogue.h"
#include "fixture.h"
#include "git/gittree.h"
#include "rules/lenses.h"
#include "rules/lensvocabulary.h"
#include "workflow/context.h"

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

/// The catalogue of a review whose target has these files.
struct Shelf {
    explicit Shelf(const Files &target = {}, const Files &head = {{u"a.py"_s, areaCode}})
        : project(head, target), reader(project.workspace().context().repository()),
          tree(reader, project.review().snapshot.targetTree), catalogue(tree)
    {
    }

    Project project;
    ObjectReader reader;
    GitTree tree;
    Catalogue catalogue;
};

QString idsOf(const QList<Lens> &lenses)
{
    QStringList ids;
    for (const Lens &lens : lenses)
        ids.append(lens.id);
    return ids.join(u' ');
}

ChangeFacts changeOf(const QString &path, const QString &lines)
{
    return {{{{.path = path}, lines}}};
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInPanelsAreComplete()
    {
        const Shelf shelf;
        QStringList specialists;
        for (const Lens &lens : must(shelf.catalogue.lenses(PanelKind::Specialists)))
            specialists.append(u"%1 %2 %3"_s.arg(lens.id, lens.prefix).arg(lens.checklist.size()));
        QCOMPARE(specialists.join(u", "), u"bug-review BUG 8, code-review CR 8, quality-review QR 5, "
                                          u"security-review SEC 9, mr-robot MR 6, frontier FR 5"_s);
        const QList<Lens> council = must(shelf.catalogue.lenses(PanelKind::Council));
        QCOMPARE(council.size(), 13);
        for (const Lens &lens : council)
            QVERIFY2(skipReason(lens, {}).has_value(), qPrintable(lens.id));

        QCOMPARE(shelf.catalogue.personaIds(), QStringList({u"auditor"_s, u"finance-lead"_s, u"sceptical-engineer"_s}));
        for (const QString &id : shelf.catalogue.personaIds()) {
            const Persona persona = must(shelf.catalogue.persona(id));
            QVERIFY(persona.severityRules.startsWith(u"high: ") && !persona.demands.isEmpty());
            for (const QString &objection : persona.objections)
                QVERIFY2(usesVocabulary(objection, {.vocabulary = persona.vocabulary}), qPrintable(objection));
            QVERIFY(!usesVocabulary(u"This section is not very good, and it should be improved."_s, persona));
        }
    }

    void aChangeCallsTheLensesThatConcernIt_data()
    {
        QTest::addColumn<ChangeFacts>("facts");
        QTest::addColumn<QString>("council");
        QTest::addColumn<QString>("committee");
        QTest::addColumn<bool>("frontEnd");
        const auto row = [](const char *path, const char *lines, const char *council, const char *committee,
                            bool frontEnd = false) {
            QTest::newRow(path) << changeOf(QString::fromUtf8(path), QString::fromUtf8(lines))
                                << QString::fromUtf8(council) << QString::fromUtf8(committee) << frontEnd;
        };
        row("area.py", "return width * height", "correctness security composition test-adequacy blast-radius",
            "correctness testability maintainability");
        row("plan.md", "We ship in May.", "security", "correctness clarity maintainability");
        row("orders.py", "db.execute('delete from orders where user_id = ?', user)",
            "correctness security authorisation composition test-adequacy performance blast-radius",
            "correctness security data-integrity");
        row("ask.ts", "try { await openai.chat.completions.create(ask); }",
            "correctness security composition model-placement test-adequacy blast-radius supportability",
            "correctness testability maintainability");
        row("Pay.tsx", "<b>Pay</b>", "correctness security composition test-adequacy",
            "correctness user-experience testability", true);
        row("menu.js", "document.querySelector(name)", "correctness security composition test-adequacy blast-radius",
            "correctness testability maintainability", true);
        row("Cargo.lock", "name = 'openai'", "supply-chain", "correctness maintainability simplicity");
        row(".github/workflows/ci.yml", "uses: a/b@main", "security blast-radius supply-chain infrastructure",
            "correctness security maintainability");
    }

    void aChangeCallsTheLensesThatConcernIt()
    {
        QFETCH(ChangeFacts, facts);
        const Shelf shelf;
        QList<Lens> council = must(shelf.catalogue.lenses(PanelKind::Council));
        council.removeIf([&](const Lens &lens) { return skipReason(lens, facts).has_value(); });
        QTEST(idsOf(council), "council");
        QTEST(idsOf(pickMembers(must(shelf.catalogue.lenses(PanelKind::Committee)), facts, 3)), "committee");
        QTEST(!skipReason(must(shelf.catalogue.lenses(PanelKind::Specialists)).last(), facts), "frontEnd");
    }

    void decisionsAndDataModelsHaveCommitteesOfTheirOwn()
    {
        const QList<Lens> lenses = must(Shelf().catalogue.lenses(PanelKind::Committee));
        const auto members = [&](const ChangeFacts &facts) { return idsOf(pickMembers(lenses, facts, 5)); };
        const QString forDecisions = u"operational-risk scalability cost developer-experience correctness"_s;
        QCOMPARE(members(changeOf(u"docs/adr/0007-queue.md"_s, u"We use a queue."_s)), forDecisions);
        QCOMPARE(members(changeOf(u"queue.md"_s, u"# Queue\n## Decision\nWe use one."_s)), forDecisions);
        ChangeFacts facts = changeOf(u"db/orders.sql"_s, u"create table orders (id int);"_s);
        QCOMPARE(members(facts), u"migration-safety normalisation privacy query-performance extensibility");
        facts.files += changeOf(u"area.py"_s, u"return 1"_s).files;
        QCOMPARE(members(facts), u"correctness data-integrity testability maintainability simplicity");
    }

    void theNearestGuidesComeFirstAndEachOnce()
    {
        const Shelf shelf({{u"AGENTS.md"_s, "Use tabs."},
                           {u"CLAUDE.md"_s, "@AGENTS.md\n"},
                           {u".claude/CLAUDE.md"_s, "Use tabs.\n"},
                           {u".github/CONTRIBUTING.md"_s, "Add a test."},
                           {u"shop/AGENTS.md"_s, "Count in cents."},
                           {u"web/AGENTS.md"_s, "No inline styles."}});
        QStringList paths;
        for (const Guide &guide : shelf.catalogue.guidesFor({u"shop/tax/vat.py"_s}))
            paths.append(guide.path);
        QCOMPARE(paths.join(u' '), u"shop/AGENTS.md AGENTS.md .github/CONTRIBUTING.md");
    }

    void theTargetShapesThePanelAndTheChangeDoesNot()
    {
        const QString folder = u".gavel/lenses/specialists/"_s;
        const QByteArray off = "---\nenabled: false\n---\n";
        const Shelf shelf({{folder + u"money.md"_s, "---\norder: 15\n---\nCheck sums."},
                           {folder + u"bug-review.md"_s, "---\nextends: true\n---\nMind the cents."},
                           {folder + u"code-review.md"_s, "Be brief."},
                           {folder + u"mr-robot.md"_s, off},
                           {folder + u"README.md"_s, "Our lenses."}},
                          {{folder + u"security-review.md"_s, off}});
        const QList<Lens> lenses = must(shelf.catalogue.lenses(PanelKind::Specialists));
        QCOMPARE(idsOf(lenses), u"bug-review money code-review quality-review security-review frontier"_s);
        QCOMPARE(lenses[0].text,
                 must(Shelf().catalogue.lenses(PanelKind::Specialists))[0].text + u"\n\nMind the cents."_s);
        QCOMPARE(lenses[2].text, u"Be brief."_s);
        QCOMPARE(must(shelf.catalogue.lenses(PanelKind::Council)).size(), 13);
    }

    void aFileThatWouldHaveNoEffectIsAnError()
    {
        const auto errorWith = [](const QString &path, const QByteArray &text) {
            const Shelf shelf({{path, text}});
            return errorOf(shelf.catalogue.lenses(PanelKind::Committee))
                   + errorOf(shelf.catalogue.prompt(u"reviewer"_s));
        };
        GAVEL_VERIFY_SAYS(errorWith(u".gavel/lenses/comittee/a.md"_s, "Text."), u"comittee/a.md belongs to no panel");
        GAVEL_VERIFY_SAYS(errorWith(u".gavel/lenses/committee/a.md"_s, "---\ntitel: A\n---\nText."),
                          u".gavel/lenses/committee/a.md, line 2");
        GAVEL_VERIFY_SAYS(errorWith(u".gavel/prompts/reviwer.md"_s, "Text."), u"is not one of Gavel's prompts");
    }

    void promptsAreReplacedOrExtended()
    {
        const Shelf shelf({{u".gavel/prompts/reviewer.md"_s, "---\nextends: true\n---\nAnswer in German."},
                           {u".gavel/prompts/guard.md"_s, "Guard it.\r\n"},
                           {u".ai/DECISIONS.md"_s, "\xEF\xBB\xBF# Decisions\r\nCents.\r\n"}});
        const Shelf plain;
        QCOMPARE(must(shelf.catalogue.prompt(u"reviewer"_s)),
                 must(plain.catalogue.prompt(u"reviewer"_s)) + u"\n\nAnswer in German."_s);
        QCOMPARE(must(shelf.catalogue.prompt(u"guard"_s)), u"Guard it."_s);
        QCOMPARE(shelf.catalogue.decisions(), u"# Decisions\nCents."_s);
        QCOMPARE(plain.catalogue.decisions(), QString());
    }

    void personasAreFoundInOrder()
    {
        const Shelf shelf({{u".gavel/personas/buyer.md"_s, "---\nseverity_rules: ours\n---\n"},
                           {u".claude/personas/buyer.md"_s, "---\nseverity_rules: theirs\n---\n"},
                           {u".claude/personas/auditor.md"_s, "---\nextends: true\nvocabulary: [ledger]\n---\n"},
                           {u".claude/personas/vague.md"_s, "Dislikes things."}});
        const Catalogue &catalogue = shelf.catalogue;
        QCOMPARE(catalogue.personaIds().join(u' '), u"auditor buyer finance-lead sceptical-engineer vague"_s);
        QCOMPARE(must(catalogue.persona(u"buyer"_s)).severityRules, u"ours"_s);
        const QStringList words = must(catalogue.persona(u"auditor"_s)).vocabulary;
        QVERIFY(words.contains(u"audit trail") && words.contains(u"ledger"));
        const QString file = shelf.project.saveOutside(u"own.md"_s, "## Severity rules\nAll is high.\n");
        QCOMPARE(must(catalogue.persona(file)).severityRules, u"All is high."_s);
        GAVEL_VERIFY_SAYS(errorOf(catalogue.persona(u"vague"_s)),
                          u"vague.md, line 1: This persona has no severity rules");
        GAVEL_VERIFY_SAYS(errorOf(catalogue.persona(u"../personas/auditor"_s)), u"Choose one of: auditor, buyer");
    }

    void aPlainFolderIsReadFromDiskButNotThroughLinks()
    {
        const Shelf shelf;
        const QByteArray rules = "---\nseverity_rules: strict\n---\n";
        shelf.project.write({{u".gavel/personas/buyer.md"_s, rules}});
        QVERIFY(QFile::link(shelf.project.saveOutside(u"private.md"_s, rules),
                            shelf.project.root() + u"/.gavel/personas/link.md"_s));
        const Catalogue onDisk(shelf.tree, shelf.project.root());
        QVERIFY(!shelf.catalogue.persona(u"buyer"_s));
        QCOMPARE(must(onDisk.persona(u"buyer"_s)).severityRules, u"strict"_s);
        GAVEL_VERIFY_SAYS(errorOf(onDisk.persona(u"link"_s)), u"leads out of its folder");
    }
};

GAVEL_SUITE(CatalogueTest);

} // namespace gavel::test

#include "cataloguetest.moc"
