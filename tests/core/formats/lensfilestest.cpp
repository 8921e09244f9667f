// SPDX-License-Identifier: MIT
#include "formats/lensreader.h"
#include "formats/personareader.h"
#include "model/text.h"
#include "support/errortext.h"
#include "support/suite.h"
#include "table.h"

namespace gavel::test {
namespace {

constexpr auto fullLens = R"(---
title: Money — sums
prefix: mny-
order: 15
when:
  needs: [code, description]
  paths: '**/billing/**'
  patterns: ['\bcents\b']
otherwise: No money moves.
sees: ['**/*.py']
sees-generated: true
checklist: [rounding, currency]
---
Check sums.

---
Twice.
)";

constexpr auto sectionedPersona = R"(---
id: buyer
name: The buyer
role: Head of purchasing
vocabulary: {likes: [unit cost], dislikes: [synergy]}
demands:
  - Quotes: at least two
---
# Who

Has heard it all.

## 4. Sample Objections (verbatim)

### On price
1. "Who else did
   you ask?"

> Too dear.

| Weakness | Says |
|---|---|
| No date | When? |

## Adversarial Review Behavior

### High
- One supplier only

## Background

```
## Demands
```
)";

Lens lensIn(const QByteArray &bytes, const std::optional<Lens> &builtIn = {})
{
    return readLens(bytes, u"x/money.md"_s, builtIn).value_or(std::nullopt).value_or(Lens());
}

} // namespace

class LensFilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyIsReadHoweverTheFileWasSaved_data()
    {
        const QString text = QString::fromUtf8(fullLens);
        const QString windows = QString(text).replace(u'\n', u"\r\n"_s);
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + windows.toUtf8();
        QTest::newRow("UTF-16") << encodeText({windows, Encoding::Utf16LE, true}).value_or(QByteArray());
        QTest::newRow("stray space") << "\n" + text.toUtf8().replace("---\nCheck", "--- \nCheck");
    }

    void everyKeyIsReadHoweverTheFileWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const Lens lens = lensIn(bytes);
        QCOMPARE(QStringList({lens.id, lens.title, lens.prefix, lens.otherwise, lens.text}),
                 QStringList(
                     {u"money"_s, u"Money — sums"_s, u"MNY"_s, u"No money moves."_s, u"Check sums.\n\n---\nTwice."_s}));
        QCOMPARE(lens.order, 15);
        QCOMPARE(lens.when.needs, QList({LensNeed::Code, LensNeed::Description}));
        QCOMPARE(lens.when.paths + lens.when.patterns + lens.sees + lens.checklist,
                 QStringList({u"**/billing/**"_s, u"\\bcents\\b"_s, u"**/*.py"_s, u"rounding"_s, u"currency"_s}));
        QVERIFY(lens.seesGenerated);
    }

    void instructionsAloneAreALens()
    {
        const Lens lens = lensIn("Check sums.\n");
        QCOMPARE(QStringList({lens.title, lens.prefix, lens.text}),
                 QStringList({u"Money"_s, u"MONE"_s, u"Check sums."_s}));
    }

    void aBuiltInIsExtendedReplacedOrSwitchedOff()
    {
        const Lens builtIn = lensIn(fullLens);
        const Lens extended =
            lensIn("---\nextends: true\norder: 3\nchecklist: [tax, rounding]\n---\nAnd tax.", builtIn);
        QCOMPARE(extended.text, builtIn.text + u"\n\nAnd tax."_s);
        QCOMPARE(extended.checklist, builtIn.checklist + QStringList{u"tax"_s});
        QCOMPARE(extended.when.paths, builtIn.when.paths);
        QCOMPARE(extended.order, 3);

        const Lens replaced = lensIn("Only tax.", builtIn);
        QCOMPARE(replaced.text, u"Only tax."_s);
        QCOMPARE(replaced.prefix, builtIn.prefix);
        QVERIFY(replaced.checklist.isEmpty() && replaced.when.paths.isEmpty());

        const auto off = readLens("---\nenabled: false\n---\n", u"money.md"_s, builtIn);
        QVERIFY(off.has_value() && !off->has_value());
    }

    void badLens_data()
    {
        addCases({
            {"unknown key", "\n---\ntitle: A\nwhen:\n  path: [a]\n---\nx", "line 5: The key “path” is unknown."},
            {"twice", "---\ntitle: A\ntitle: B\n---\nx", "line 3: “title” is set twice."},
            {"bare glob", "---\ntitle: A\nsees: [**/*.py]\n---\nx", "line 3: This is not valid YAML"},
            {"pattern", "---\nwhen:\n  patterns:\n    - a\n    - 'f('\n---\nx",
             "line 5: “f(” is not a regular expression"},
            {"need", "---\nwhen: {needs: [tests]}\n---\nx", "line 2: “needs” cannot have this value."},
            {"prefix", "---\nprefix: A B\n---\nx", "line 2: “prefix” cannot have this value."},
            {"unclosed", "---\ntitle: A\nx", "line 1: The front matter never ends."},
            {"prose between rules", "---\nSome words\n---\nx", "line 2: This is not front matter."},
            {"no body", "---\ntitle: A\n---\n\n", "line 4: This lens has no instructions."},
            {"empty", "", "line 1: This lens has no instructions."},
            {"nothing to extend", "---\nextends: true\n---\nx", "line 2: There is no built-in file"},
            {"nothing to switch off", "---\nenabled: false\n---\n", "line 1: There is no built-in lens “money”"},
            {"link", "../../shared/money.md", "line 1: This is a link"},
            {"binary", QByteArray("\x89PNG\0\0\0\x01\x02", 9), "line 1: This is not a text file."},
        });
    }

    void badLens()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const QString error = errorOf(readLens(input, u"x/money.md"_s));
        QVERIFY2(error.startsWith(u"x/money.md, "_s + expected), qPrintable(error));
    }

    void someNamesAreNotForLenses()
    {
        QVERIFY(errorOf(readLens("Text.", u"guard.md"_s)).contains(u"safety guard"));
        QVERIFY(errorOf(readLens("Text.", u"My lens.md"_s)).contains(u"cannot be the name"));
    }

    void personaInFrontMatter()
    {
        const auto persona =
            readPersona("---\nvocabulary: [risk]\ndemands: A source\nobjections: {no data: Prove it.}\n"
                        "severity_rules:\n  high: [No source, No owner]\n  low: A typo\n---\nBe curt.\n",
                        u"hard-nose.md"_s);
        GAVEL_VERIFY_OK(persona);
        QCOMPARE(persona->title, u"Hard nose"_s);
        QCOMPARE(persona->vocabulary + persona->demands + persona->objections,
                 QStringList({u"risk"_s, u"A source"_s, u"no data: Prove it."_s}));
        QCOMPARE(persona->severityRules, u"high: No source\nhigh: No owner\nlow: A typo"_s);
        QCOMPARE(persona->text, u"Be curt."_s);

        const auto extended = readPersona("---\nextends: true\nvocabulary: [cost]\n---\n", u"hard-nose.md"_s, *persona);
        GAVEL_VERIFY_OK(extended);
        QCOMPARE(extended->vocabulary, QStringList({u"risk"_s, u"cost"_s}));
        QCOMPARE(extended->severityRules, persona->severityRules);
    }

    void personaInSections()
    {
        const auto persona = readPersona(QByteArray(sectionedPersona).replace("\n", "\r\n"), u"buyer.md"_s);
        GAVEL_VERIFY_OK(persona);
        QCOMPARE(persona->title, u"The buyer"_s);
        QCOMPARE(persona->vocabulary, QStringList({u"likes: unit cost"_s, u"dislikes: synergy"_s}));
        QCOMPARE(persona->demands, QStringList{u"Quotes: at least two"_s});
        QCOMPARE(persona->objections, QStringList({u"On price: \"Who else did you ask?\""_s, u"On price: Too dear."_s,
                                                   u"On price: No date: When?"_s}));
        QCOMPARE(persona->severityRules, u"### High\n- One supplier only"_s);
        QCOMPARE(persona->text,
                 u"role: Head of purchasing\n\n# Who\n\nHas heard it all.\n\n## Background\n\n```\n## Demands\n```"_s);
    }

    void badPersona_data()
    {
        const char *const noRules = "line 1: This persona has no severity rules.";
        addCases({
            {"no rules", "---\nvocabulary: [a]\nobjections: [b]\n---\nText.", noRules},
            {"empty rules", "---\nseverity_rules: {high: [], low: }\n---\n", noRules},
            {"empty section", "## Severity rules\n### High\n## Other\nText.", noRules},
            {"endless", "---\ntitle: A\nseverity_rules: &a [*a, *a]\n---\n",
             "line 3: This is nested more than 100 levels deep."},
            {"not YAML", "---\ntitle: A\ndemands: a: b\n---\n", "line 3: This is not valid YAML"},
        });
    }

    void badPersona()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const QString error = errorOf(readPersona(input, u"p.md"_s));
        QVERIFY2(error.startsWith(u"p.md, "_s + expected), qPrintable(error));
    }
};

GAVEL_SUITE(LensFilesTest);

} // namespace gavel::test

#include "lensfilestest.moc"
