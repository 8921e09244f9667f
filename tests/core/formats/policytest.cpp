// SPDX-License-Identifier: MIT
#include "formats/policyreader.h"
#include "support/suite.h"
#include "table.h"

using namespace gavel;
using namespace gavel::test;

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void emptyFileIsTheDefault() { QCOMPARE(readPolicy("# nothing yet\n", u"p"_s).value(), Policy{}); }

    void readsEveryKey()
    {
        const Result<Policy> policy = readPolicy(
            "review:\n  mode: shadow\n  scope: all\n"
            "  reviewers: [{name: lint, run: [lint, .], covers: ['*.py'], scope: hunks, severity: {Error: minor}},\n"
            "    {panel: committee, size: 5, domain: tax, lenses: [a]}, {panel: council, min-confidence: 4},\n"
            "    {panel: persona, persona: auditor, phase: draft}]\n"
            "  checks: [{id: t, run: [t], lend: [.venv/], blocking: false, timeout-seconds: 5, network: true}]\n"
            "  policy:\n    always-human: [deploy]\n    major-count-blocks: 2\n    max-reviewable-lines: 9\n"
            "    suppressions: [{id: R, path: old, reason: why, expires: 2027-03-31}]\n",
            u"p"_s);
        GAVEL_VERIFY_OK(policy);
        const Policy expected{
            Mode::Shadow,
            Scope::All,
            {{u"lint"_s, Command{{u"lint"_s, u"."_s}}, {u"*.py"_s}, Scope::Hunks, {{u"error"_s, Severity::Minor}}}},
            {{.kind = PanelKind::Committee, .lenses = {u"a"_s}, .size = 5, .domain = u"tax"_s},
             {.kind = PanelKind::Council, .minConfidence = 4},
             {.kind = PanelKind::Persona, .persona = u"auditor"_s, .phase = u"draft"_s}},
            {{u"t"_s, {{u"t"_s}, {u".venv"_s}, 5, true}, false}},
            {u"deploy"_s},
            {{u"R"_s, u"old"_s, u"why"_s, QDate(2027, 3, 31)}},
            2,
            9};
        QCOMPARE(*policy, expected);
    }

    void refuses_data()
    {
        addCases({
            {"unknown key", "mood: full", "“mood” is unknown"},
            {"wrong choice", "mode: loud", "enabled, shadow"},
            {"wrong type", "checks: none", "Write a list"},
            {"key twice", "scope: all", "set twice"},
            {"name twice", "reviewers: [{name: a}, {name: a}]", "Two entries"},
            {"shell line", "checks: [{id: t, run: make test}]", "must be a list"},
            {"no command", "checks: [{id: t}]", "no command"},
            {"lent from outside", "checks: [{id: t, run: [t], lend: [a/../../b]}]", "not inside the work tree"},
            {"no reason", "policy: {suppressions: [{id: R, expires: 2027-01-01}]}", "no reason"},
            {"no expiry", "policy: {suppressions: [{id: R, reason: x}]}", "no expiry"},
            {"unknown panel", "reviewers: [{panel: jury}]", "specialists, committee"},
            {"another panel's key", "reviewers: [{panel: council, size: 3}]", "“size” is unknown"},
            {"committee of four", "reviewers: [{panel: committee, size: 4}]", "3 or 5"},
            {"confidence", "reviewers: [{panel: council, min-confidence: 11}]", "1 to 10"},
            {"no persona", "reviewers: [{panel: persona}]", "names no persona"},
            {"persona by path", "reviewers: [{panel: persona, persona: /home/me/notes.md}]", "not a path"},
            {"panel twice", "reviewers: [{panel: council}, {panel: council}]", "Two entries"},
            {"not a key", "team: [{name: a, keys: [ssh-ed25519 AAAA]}]", "public SSH key"},
            {"shared key",
             "team: [{name: a, keys: ssh-rsa AAAAB3NzaC1yc2E=}, {name: b, keys: ssh-rsa AAAAB3NzaC1yc2E= b}]",
             "stands twice"},
            {"bad YAML", "policy: {always-human: [**/x]}", "not valid YAML"},
        });
    }

    void refuses()
    {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const Result<Policy> policy = readPolicy("review:\n  scope: files\n  " + input, u"p.yml"_s);
        QVERIFY(!policy);
        const QString text = policy.error().text();
        QVERIFY2(text.startsWith(u"p.yml, line 3: ") && text.contains(expected), qPrintable(text));
    }
};

GAVEL_SUITE(PolicyTest);
#include "policytest.moc"
