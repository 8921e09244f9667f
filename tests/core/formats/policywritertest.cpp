// SPDX-License-Identifier: MIT
#include "formats/policywriter.h"
#include "formats/handback.h"
#include "formats/handbacksettings.h"
#include "formats/policyreader.h"
#include "model/text.h"
#include "support/suite.h"
#include "table.h"

using namespace gavel;
using namespace gavel::test;

namespace {

Suppression plain()
{
    return {u"R"_s, {}, u"why"_s, QDate(2031, 1, 2)};
}

} // namespace

class PolicyWriterTest : public QObject {
    Q_OBJECT

private slots:
    void merges_data()
    {
        addCases({
            {"no file", "", "review:\n  policy:\n    suppressions:\n      - @\n"},
            {"only a comment", "# ours", "# ours\nreview:\n  policy:\n    suppressions:\n      - @\n"},
            {"empty review", "review: ~ # later\n", "review: # later\n  policy:\n    suppressions:\n      - @\n"},
            {"no policy", "review:\n    mode: shadow # for now\n\n# end\n",
             "review:\n    mode: shadow # for now\n    policy:\n      suppressions:\n        - @\n\n# end\n"},
            {"no list", "---\nreview:\n  policy:\n    always-human:\n    - a\n  scope: all\n...\n",
             "---\nreview:\n  policy:\n    always-human:\n    - a\n    suppressions:\n      - @\n  scope: all\n...\n"},
            {"list at its key's level",
             "review:\n policy:\n  suppressions:\n  - id: a\n    reason: b\n    expires: 2030-01-01\n  always-human: "
             "[]\n",
             "review:\n policy:\n  suppressions:\n  - id: a\n    reason: b\n    expires: 2030-01-01\n  - @\n  "
             "always-human: []\n"},
            {"empty list", "review:\r\n  policy:\r\n    suppressions: []\r\n",
             "review:\r\n  policy:\r\n    suppressions: [@]\r\n"},
            {"flow after accents", "review: {reviewers: [{name: ééééééééééééééééé}], policy: {always-human: [a]}}",
             "review: {reviewers: [{name: ééééééééééééééééé}], policy: {suppressions: [@], always-human: [a]}}\n"},
            {"in a fence", "```yaml\nreview:\n  scope: all\n```\n",
             "```yaml\nreview:\n  scope: all\n  policy:\n    suppressions:\n      - @\n```\n"},
            {"all flow", "{review: {}}", "{review: {policy: {suppressions: [@]}}}\n"},
        });
    }

    void merges()
    {
        QFETCH(QByteArray, input);
        const Result<QByteArray> merged = withSuppression(input, plain(), u"p"_s);
        GAVEL_VERIFY_OK(merged);
        QTEST(QString::fromUtf8(*merged).replace(uR"({id: "R", reason: "why", expires: 2031-01-02})"_s, u"@"_s),
              "expected");
    }

    void anyTextStaysTextInAnyEncoding()
    {
        const Suppression odd{u"no"_s, u"**/[id].{a,b}"_s, u"\"a\": {b}, # c \\ %1\n- d\u00A0\u2028\u202E é 😀"_s,
                              QDate(2031, 1, 2)};
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16LE}) {
            const QByteArray merged =
                withSuppression(*encodeText({u"review:\r\n  scope: all\r\n"_s, encoding, true}), odd, u"p"_s).value();
            QCOMPARE(decodeText(merged).encoding, encoding);
            QCOMPARE(readPolicy(merged, u"p"_s).value(), (Policy{.scope = Scope::All, .suppressions = {odd}}));
        }
    }

    void refusesWhatItCannotExtend()
    {
        QVERIFY(
            withSuppression("review: {policy: ~}", plain(), u"p"_s).error().text().contains(suppressionEntry(plain())));
        QVERIFY(withSuppression("review: {mood: x}", plain(), u"p"_s).error().text().startsWith(u"p, line 1"));
    }

    void readsTheKeysOfTheMenderAndTheGate()
    {
        const Result<Policy> policy =
            readPolicy("review:\n  lend: [.venv/]\n  mender: {public-api: [a], foundations: [b], tests: [c]}\n"
                       "  gate: {sensitive: [], conventions: ./STYLE.md, notary-percent: 0, timeout-seconds: 9}\n",
                       u"p"_s);
        GAVEL_VERIFY_OK(policy);
        QCOMPARE(*policy, (Policy{.lend = {u".venv"_s},
                                  .mender = {{u"a"_s}, {u"b"_s}, {u"c"_s}},
                                  .gate = {QStringList(), u"STYLE.md"_s, 0, 9}}));
        for (const char *wrong : {"lend: [../x]", "gate: {conventions: /etc/motd}", "gate: {notary-percent: 101}",
                                  "gate: {notary-percent: half}", "hand-back: [x]"})
            QVERIFY2(!readPolicy(QByteArray("review:\n  ") + wrong, u"p"_s), wrong);
    }

    void aHandBackCommandComesBackAsItWasGiven()
    {
        const QStringList argv{u"agent"_s, u"[a, b]"_s, u"null"_s, u"two\nlines \"é\""_s};
        QCOMPARE(readHandBackCommand(writeHandBackCommand(argv), u"h"_s).value(), argv);
        QVERIFY(readHandBackCommand("command: agent -p", u"h"_s).error().text().startsWith(u"h, line 1"));
    }
};

GAVEL_SUITE(PolicyWriterTest);
#include "policywritertest.moc"
