// SPDX-License-Identifier: MIT
#include "scene.h"
#include "support/suite.h"

#include <QTest>

using namespace gavel;
using namespace gavel::test;

namespace {

const QByteArray python = "def settle(order, limit=100):\n"
                          "    # Partial refunds are rounded down, because the\n"
                          "    # gateway rejects fractions of a cent.\n"
                          "    cents = order.total // 3\n"
                          "    if cents > limit and not order.approved:\n"
                          "        raise ValueError('too much')  # see the policy\n"
                          "    receipt = gateway.credit(\n"
                          "        order.card,\n"
                          "        cents,\n"
                          "    )\n"
                          "    order.retries = 250\n"
                          "    return receipt\n";

const QByteArray script = "function send(queue, ...extras) {\n"
                          "  const body = encode(queue.head, ...extras);\n"
                          "  if (body.length < LIMIT && ready) {\n"
                          "    post(\"https://example.org/in\", body);\n"
                          "  }\n"
                          "  token = \"s3cr3t-value\";\n"
                          "}\n";

} // namespace

class QuoteTest : public QObject {
    Q_OBJECT

private slots:
    void judgesBlocks_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("quote");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *path, int line, const char *quote, const char *expected) {
            QTest::newRow(name) << path << line << quote << expected;
        };
        row("exact", "a.py", 4, "cents = order.total // 3", "verified a.py:4");
        row("two lines off", "a.py", 6, "cents = order.total // 3", "verified a.py:4");
        row("three lines off", "a.py", 7, "cents = order.total // 3", "moved a.py:4");
        row("past the end", "a.py", 900, "return receipt", "moved a.py:12");
        row("no line", "a.py", 0, "return receipt", "verified a.py:12");
        row("other file", "b.js", 1, "order.retries = 250", "moved a.py:11");
        row("no place", "", 0, "order.retries = 250", "moved a.py:11");
        row("respaced", "a.py", 4, "cents=order.total//3", "verified a.py:4");
        row("joined", "a.py", 7, "receipt = gateway.credit(order.card, cents)", "verified a.py:7");
        row("wrapped", "a.py", 5, "if cents > limit\n  and not order.approved:", "verified a.py:5");
        row("part of a line", "a.py", 5, "not order.approved", "verified a.py:5");
        row("cut short", "a.py", 5, "if cents > limit and not order.appr", "verified a.py:5");
        row("elided lines", "a.py", 1, "def settle(order, limit=100):\n  ...\n  return receipt", "verified a.py:1");
        row("elided by comment", "a.py", 1, "def settle(order, limit=100):\n# ... as before\nreturn receipt",
            "verified a.py:1");
        row("elided arguments", "a.py", 7, "receipt = gateway.credit(\u2026)", "verified a.py:7");
        row("dropped comments", "a.py", 1, "def settle(order, limit=100):\ncents = order.total // 3",
            "verified a.py:1");
        row("numbered", "a.py", 11, "11: order.retries = 250\n12: return receipt", "verified a.py:11");
        row("code frame", "a.py", 11, "> 11 | order.retries = 250\n     | ^^^^^\n  12 | return receipt",
            "verified a.py:11");
        row("grep output", "a.py", 11, "a.py:11:    order.retries = 250", "verified a.py:11");
        row("diff", "a.py", 11, "@@ -1 +1 @@\n-order.retries = 1\n+order.retries = 250\n return receipt",
            "verified a.py:11");
        row("remark", "a.py", 4, "cents = order.total // 3  # loses money...", "verified a.py:4");
        row("foreign remark", "a.py", 11, "order.retries = 250 // far too many", "verified a.py:11");
        row("arrow", "a.py", 11, "order.retries = 250  \u2190 here", "verified a.py:11");
        row("remark above", "b.js", 6, "// b.js, line 6\ntoken = \"s3cr3t-value\";", "verified b.js:6");
        row("remark replaces comment", "a.py", 6, "raise ValueError(\"too much\")  # vague", "verified a.py:6");
        row("rewrapped comment", "a.py", 2, "rounded down, because the gateway rejects fractions", "verified a.py:2");
        row("closed bracket", "b.js", 1, "function send(queue, ...extras) {\n}", "verified b.js:1");
        row("entities", "b.js", 3, "if (body.length &lt; LIMIT &amp;&amp; ready) {", "verified b.js:3");
        row("escaped", "a.py", 6, "raise ValueError(&#x27;too much&#x27;)", "verified a.py:6");
        row("hidden secret", "b.js", 6, "token = \"********\";", "verified b.js:6");
        row("only an ellipsis", "a.py", 4, "...", "located a.py:4");
        row("lines out of order", "a.py", 11, "return receipt\norder.retries = 250", "located a.py:11");
        row("braces dropped", "b.js", 3, "if (body.length < LIMIT && ready) post(", "located b.js:3");
        row("brackets added", "a.py", 5, "if (cents > limit) and not order.approved:", "located a.py:5");
        row("a sentence", "a.py", 4, "Nothing here compares the total with the payment", "located a.py:4");
        row("changed operator", "a.py", 5, "if cents >= limit and not order.approved:", "refuted");
        row("added negation", "a.py", 5, "!order.approved", "refuted");
        row("changed leading operator", "b.js", 3, "|| ready) {", "refuted");
        row("changed name", "a.py", 12, "return receipts", "refuted");
        row("shortened number", "a.py", 11, "order.retries = 25", "refuted");
        row("changed divisor", "a.py", 4, "cents = order.total // 4", "refuted");
        row("changed address", "b.js", 4, "post(\"https://example.org/out\", body);", "refuted");
        row("changed spread", "b.js", 2, "const body = encode(queue.head, ...others);", "refuted");
        row("one changed line", "a.py", 11, "order.retries = 250\nreturn None", "refuted");
        row("invented, with a remark", "a.py", 4, "except GatewayError: pass  # hides it", "refuted");
    }

    void judgesBlocks()
    {
        QFETCH(QString, path);
        QFETCH(int, line);
        QFETCH(QString, quote);
        const Scene scene({{u"a.py"_s, python}, {u"b.js"_s, script}});
        QTEST(summary(scene.check(cite(path, line, quote))), "expected");
    }

    void spansVerifyButNeverRefute()
    {
        const Scene scene({{u"a.py"_s, python}});
        const auto check = [&](const QString &span) {
            return summary(scene.check(cite(u"a.py"_s, 4, span, QuoteKind::Inline)));
        };
        QCOMPARE(check(u"order.total // 3"_s), u"verified a.py:4"_s);
        QCOMPARE(check(u"cents"_s), u"located a.py:4"_s);
        QCOMPARE(check(u"if cents < 0: raise"_s), u"located a.py:4"_s);
        QCOMPARE(check(u"order.retries = 250"_s), u"moved a.py:11"_s);
    }

    void aSpanWithoutWordsVerifiesOnlyAsTheWholeLine()
    {
        const Scene scene({{u"a.py"_s, "#****************\nkey = 1\n"}});
        const auto check = [&](int line, const QString &span) {
            return summary(scene.check(cite(u"a.py"_s, line, span, QuoteKind::Inline)));
        };
        QCOMPARE(check(1, u"#****************"_s), u"verified a.py:1"_s);
        QCOMPARE(check(1, u"************"_s), u"located a.py:1"_s);
        QCOMPARE(check(2, u"************"_s), u"located a.py:2"_s);
    }

    void showsMissesWhenSomeQuotesMatch()
    {
        Claim claim = cite(u"a.py"_s, 12, u"return receipt"_s);
        claim.quotes.append({u"log.info(receipt)"_s});
        const Evidence evidence = Scene({{u"a.py"_s, python}}).check(claim);
        QCOMPARE(summary(evidence), u"located a.py:12"_s);
        QCOMPARE(evidence.misses, QStringList{u"log.info(receipt)"_s});
    }

    void showsTheNearestRealCode()
    {
        const Evidence evidence = Scene({{u"a.py"_s, python}}).check(cite(u"a.py"_s, 1, u"order.retries = 3"_s));
        QCOMPARE(evidence.refutation, Refutation::QuoteNotFound);
        QCOMPARE(evidence.nearest->line, 11);
        QCOMPARE(evidence.code, u"    order.retries = 250"_s);
    }

    void doubtsAQuoteThatIsInSeveralOtherFiles()
    {
        const Scene scene({{u"a.py"_s, python}, {u"b.js"_s, script}, {u"c.py"_s, python}});
        QCOMPARE(summary(scene.check(cite(u"b.js"_s, 2, u"order.retries = 250"_s))), u"located b.js:2"_s);
    }

    void prefersTheExactCopyInAnotherFile()
    {
        const Scene scene(
            {{u"a.js"_s, "start()\n"}, {u"b.js"_s, "const mode = 'fast'\n"}, {u"c.js"_s, "const mode = \"fast\"\n"}});
        QCOMPARE(summary(scene.check(cite(u"a.js"_s, 1, u"const mode = 'fast'"_s))), u"moved b.js:1"_s);
    }

    void acceptsAQuoteFromAFileThatTheTextNames()
    {
        const Scene scene({{u"a.py"_s, python}, {u"b.js"_s, script}}, {{u"a.py"_s, python}});
        Claim claim = cite(u"b.js"_s, 2, u"order.retries = 250"_s);
        QCOMPARE(summary(scene.check(claim)), u"refuted"_s);
        claim.body = u"The server, in a.py, tries again."_s;
        QCOMPARE(summary(scene.check(claim)), u"located b.js:2"_s);
    }

    void findsRemovedAndOutdatedCode()
    {
        Scene scene({{u"a.py"_s, "start()\nfinish(now)\n"}}, {{u"a.py"_s, "start()\ncheck(user)\nfinish()\n"}});
        QCOMPARE(summary(scene.check(cite(u"a.py"_s, 2, u"check(user)"_s))), u"verified a.py:2 old"_s);

        const MemoryTree earlier({{u"a.py"_s, "import os\nstart()\nfinish(later)\n"}});
        scene.trees.earlier = {&earlier};
        const Evidence evidence = scene.check(cite(u"a.py"_s, 3, u"finish(later)"_s));
        QCOMPARE(summary(evidence), u"outdated a.py:2"_s);
        QCOMPARE(evidence.code, u"finish(later)"_s);
    }

    void refutesOnlyLinesWellPastTheEnd()
    {
        const Scene scene({{u"a.py"_s, python}, {u"logo.png"_s, QByteArray("\x89PNG\0\0\0\r", 8)}});
        QCOMPARE(summary(scene.check(cite(u"a.py"_s, 13))), u"located a.py:12"_s);
        QCOMPARE(scene.check(cite(u"a.py"_s, std::numeric_limits<int>::max())).refutation, Refutation::PastTheEnd);
        QCOMPARE(summary(scene.check(cite(u"logo.png"_s, 40, u"some bytes"_s))), u"located logo.png:0"_s);
    }

    void keysCodeWithoutItsSpacing()
    {
        const auto keyOf = [](const QByteArray &text) {
            return Scene({{u"a.c"_s, text}}).check(cite(u"a.c"_s, 1)).codeKey;
        };
        QCOMPARE(keyOf("int n = a + 1;\n"), keyOf("\xEF\xBB\xBF\tint n=a+1;\r\n"));
        QVERIFY(keyOf("int n = a + 1;\n") != keyOf("int n = a - 1;\n"));
    }
};

GAVEL_SUITE(QuoteTest);
#include "quotetest.moc"
