// SPDX-License-Identifier: MIT
#include "fixture.h"
#include "workflow/gate/gate.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"
#include "workflow/registry/registry.h"
#include "workflow/undo.h"

#include <QFileInfo>

namespace gavel::test {
namespace {

constexpr auto registry = "\xEF\xBB\xBF# Decisions\r\n\r\n## Changelog\r\n";

QString path()
{
    return registryPath.toString();
}

void raiseBug(const Project &project)
{
    project.review({{u"bot"_s, markdown("BUG-1", "Major", "a.py:2", "A negative width gives a negative area",
                                        "return width * height")}});
}

void dismissBug(const Project &project)
{
    must(rule(project.workspace(), {labelled(project.current(), u"BUG-1"_s).finding.id},
              {RulingKind::Dismiss, u"Callers check their input"_s}));
}

DecisionRequest own()
{
    return {{.title = u"Signed areas"_s, .decision = u"Areas may be negative."_s}};
}

} // namespace

class DecisionsTest : public QObject {
    Q_OBJECT

private slots:
    void aMisplacedChangelogIsWarnedOfAndKeepsNoEntryOut()
    {
        const Project project({{u"a.py"_s, areaCode}}, {{path(), registry + "\r\n## Cents only\r\n"_ba}});
        raiseBug(project);
        dismissBug(project);
        const ProcessResult proposed = gavel(project, u"record-decision 1"_s);
        QVERIFY(proposed.succeeded() && project.current().mender.waiting());
        GAVEL_VERIFY_SAYS(QString::fromUtf8(proposed.errors), u"changelog is not the last section");
    }

    void anEntryIsAProposalAfterTheEnd()
    {
        const Project project({{u"a.py"_s, areaCode}}, {{path(), registry}});
        raiseBug(project);
        GAVEL_VERIFY_SAYS(errorOf(proposeDecision(project.workspace(), own())), u"has not ended"_s);
        dismissBug(project);
        const RegistryOffer offer = must(offerDecision(project.workspace()));
        QCOMPARE(offer.suggestions.size(), 1);
        QCOMPARE(offer.warning, QString());
        QCOMPARE(offer.suggestions.first().rationale, u"Callers check their input"_s);

        const ProposalHash hash =
            must(proposeDecision(project.workspace(), {offer.suggestions.first()})).proposal.proposal.hash;
        QCOMPARE(must(proposeDecision(project.workspace(), {offer.suggestions.first()})).review.mender.proposals.size(),
                 1);
        QCOMPARE(project.read(path()), registry);

        const Review after = must(approve(project.workspace(), {hash}));
        const QByteArray written = project.read(path());
        QVERIFY(written.startsWith("\xEF\xBB\xBF# Decisions\r\n\r\n## 20")
                && written.count('\n') == written.count("\r\n"));
        QVERIFY(written.contains("\r\n## Changelog\r\n\r\n- 20"));
        QCOMPARE(after.verdict.state, VerdictState::Approve);
        QCOMPARE(after.mender.roundsUsed, 0);
        QVERIFY(must(offerDecision(project.workspace())).suggestions.isEmpty());
        GAVEL_VERIFY_SAYS(errorOf(proposeDecision(project.workspace(), {offer.suggestions.first()})), u"already has"_s);
        must(undo(project.workspace()));
        QCOMPARE(project.read(path()), registry);
    }

    void theFileIsNeverMadeUnasked()
    {
        const Project project;
        raiseBug(project);
        dismissBug(project);
        DecisionRequest request = own();
        GAVEL_VERIFY_SAYS(errorOf(proposeDecision(project.workspace(), request)), u"unasked"_s);
        request.create = true;
        must(reject(project.workspace(), must(proposeDecision(project.workspace(), request)).proposal.proposal.hash,
                    u"Later"_s));
        GAVEL_VERIFY_SAYS(errorOf(proposeDecision(project.workspace(), request)), u"was rejected"_s);
        QVERIFY(!QFileInfo::exists(project.root() + u"/.ai"_s));
        request.entry.rationale = u"They have a direction."_s;
        must(
            approve(project.workspace(), {must(proposeDecision(project.workspace(), request)).proposal.proposal.hash}));
        QVERIFY(project.read(path()).startsWith("# Decisions\n"));
    }

    void anIgnoredRegistryIsExtendedToo()
    {
        const Project project({{u"a.py"_s, areaCode}}, {{u".gitignore"_s, ".ai/\n"}});
        project.write({{path(), registry}});
        raiseBug(project);
        dismissBug(project);
        const Review after = must(
            approve(project.workspace(), {must(proposeDecision(project.workspace(), own())).proposal.proposal.hash}));
        QVERIFY(project.read(path()).contains("- Signed areas\r\n"));
        QCOMPARE(after.cycle, 1);
    }

    void theReportTiesEachFixToItsEvidence()
    {
        const Project project(
            {{u"a.py"_s, areaCode}},
            {{u".gavel.yml"_s, "review:\n  checks:\n    - {id: sane, run: [grep, -q, area, a.py]}\n"}});
        project.review({{u"lint"_s, sarif({{.fromColumn = 12, .toColumn = 17, .replacement = u"abs(width)"_s}})}},
                       true);
        GAVEL_VERIFY_SAYS(finalReportText(project.current()),
                          u"1. [lint] Something is off — Blocker\n\nRECOMMENDED ACTION:\nBlock — remediate"_s);
        GAVEL_VERIFY_SAYS(finalReportText(project.current()), u"not final"_s);
        const ProposalHash hash = must(mend(project.workspace(), {.trust = true})).proposal;
        must(approve(project.workspace(), {hash}));
        must(rule(project.workspace(), {project.current().findings.first().finding.id}, {RulingKind::Fixed}));

        const QString text = finalReportText(project.current());
        GAVEL_VERIFY_SAYS(text, u"RECOMMENDED ACTION:\nApprove\n"_s);
        GAVEL_VERIFY_SAYS(text, u"Round 1, proposal %1: a.py:2\n"_s.arg(hash.brief()));
        GAVEL_VERIFY_SAYS(text, u"Check sane: PASS `grep -q area a.py`\n  - Outcome: Resolved."_s);
        QVERIFY(must(offerDecision(project.workspace())).suggestions.isEmpty());
        QCOMPARE(must(askGate(project.workspace())).verdict.decision, GateDecision::Proceed);
    }
};

GAVEL_SUITE(DecisionsTest);

} // namespace gavel::test

#include "decisionstest.moc"
