// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/gatemodel.h"
#include "support/scratchrepository.h"
#include "support/suite.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPlainTextEdit>

namespace gavel::test {
namespace {

constexpr auto clean = "## Files reviewed\n- `a.py`\n\n## Findings\nNo issues found.\n";
constexpr auto registry = "# Decisions\n\n## Changelog\n\n## Out of place\n";

QString shown(Driver &user, const QString &name)
{
    const auto *box = user.find<QPlainTextEdit>(name);
    return box ? box->toPlainText() : QString();
}

} // namespace

class GateTest : public QObject {
    Q_OBJECT

private slots:
    void anEscalationIsAnsweredAndRecorded()
    {
        const ScratchRepository repository;
        repository.branchOff({{u".ai/DECISIONS.md"_s, registry}},
                             {{u"a.py"_s, "rate = 1\n"}, {u"docs/billing.md"_s, "Monthly.\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        SOON(user.isIdle() && user.sees(u"Gate: Not asked yet"_s));
        DO(user.drop(repository.saveOutside(u"bot.md"_s, clean)));
        SOON(user.isIdle() && user.sees(u"Change: Approve"_s));

        DO(user.click(u"Gate"_s));
        DO(user.click(u"Ask the gate about the review"_s));
        SOON(user.sees(u": docs/billing.md"_s));
        DO(user.click(u"Close"_s));
        SOON(user.isIdle() && user.sees(u"Gate: Escalate"_s));
        DO(user.click(u"Answer 1"_s));
        DO(user.click(u"Proceed"_s));
        DO(user.click(u"Record answer"_s));
        SOON(user.sees(u"needs a reason"_s));
        DO(user.fill(u"Reason for the answer"_s, u"Only wording"_s));
        DO(user.click(u"Record answer"_s));
        SOON(user.window().session().review().gate.current == GateDecision::Proceed);
        DO(user.press(Qt::Key_Escape));
        SOON(user.isIdle() && user.sees(u"Gate: Proceed"_s));

        DO(user.command(u"Final report"_s));
        DO(user.click(u"Copy"_s));
        const QString copied = QApplication::clipboard()->text();
        QVERIFY(copied.startsWith(u"CONFIDENCE: HIGH\n\nSUMMARY:\n"));
        const QString saved = repository.root() + u"/../final.txt"_s;
        DO(user.click(u"Save"_s));
        DO(user.pickPath(saved));
        SOON(user.sees(u"Saved as"_s));
        QCOMPARE(repository.read(u"../final.txt"_s), copied.toUtf8());

        DO(user.click(u"Record a decision"_s));
        SOON(shown(user, u"Rationale"_s) == u"Only wording"_s);
        QVERIFY(user.sees(u"changelog is not the last section"_s));
        DO(user.fill(u"Title"_s, u"Billing text needs no sign-off"_s));
        DO(user.click(u"Propose"_s));
        SOON(user.isIdle() && user.window().session().review().mender.waiting());
        QVERIFY(user.window().session().review().mender.waiting()->proposal.patch.contains(
            "- Billing text needs no sign-off"));
        QCOMPARE(repository.read(u".ai/DECISIONS.md"_s), registry);
    }

    void aNotarysDisagreementJoinsTheQueue()
    {
        const GateModel model({u"gate"_s});
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, "rate = 1\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        DO(user.drop(repository.saveOutside(u"bot.md"_s, clean)));
        SOON(user.isIdle() && user.sees(u"Change: Approve"_s));
        DO(user.command(u"Ask the gate about the review"_s));
        SOON(user.sees(u"to the command sh"_s));
        QVERIFY(model.requests(u"gate"_s).isEmpty());
        DO(user.click(u"Ask"_s));
        SOON(user.isIdle() && user.sees(u"Gate: Proceed"_s) && user.sees(u"The judge's rationale."_s));

        DO(user.click(u"Gate"_s));
        SOON(user.find(u"Verdicts"_s));
        new QAbstractItemModelTester(user.find<QAbstractItemView>(u"Verdicts"_s)->model(), user.front());
        DO(user.click(u"Read the packet"_s));
        SOON(shown(user, u"File"_s).contains(u"+rate = 1"));
        DO(!user.sees(u"rationale"_s) && !user.canClick(u"Record opinion"_s));
        DO(user.click(u"Revise"_s));
        DO(user.fill(u"Reasoning"_s, u"The rate has no unit"_s));
        DO(user.click(u"Record opinion"_s));
        SOON(user.sees(u"agreed with 0 of 1"_s));
        DO(user.click(u"Close"_s));
        DO(user.click(u"Disputes"_s));
        SOON(user.sees(u"The rate has no unit"_s) && user.sees(u"Gate: Proceed"_s));
        DO(user.sees(u"would send it back to be revised"_s));
        DO(user.click(u"Revise"_s));
        DO(user.fill(u"Reason for the answer"_s, u"True"_s));
        DO(user.click(u"Record answer"_s));
        SOON(user.sees(u"Gate: Revise"_s));
    }

    void aFileIsAskedAboutFromTheStartPage()
    {
        const ScratchRepository beside;
        const QString plan = beside.saveOutside(u"plan.md"_s, "Ship in May.\n");
        Driver user;
        DO(user.click(u"Ask the gate about a file"_s));
        DO(user.pickPath(plan));
        SOON(user.sees(u"no model is set up"_s));
        DO(user.click(u"Read what the gate saw"_s));
        SOON(shown(user, u"File"_s) == u"Ship in May."_s);
        DO(user.click(u"Close"_s));
        SOON(user.sees(u"no model is set up"_s));
        DO(user.click(u"Close"_s));
        SOON(user.isIdle() && user.sees(u"1 waiting for you"_s));
        DO(user.click(u"The gate's verdicts"_s));
        DO(user.click(u"Revise"_s));
        DO(user.fill(u"Reason for the answer"_s, u"Which year?"_s));
        // A new sheet has the half-typed answer.
        DO(user.click(u"Close"_s));
        SOON(user.isIdle());
        DO(user.click(u"The gate's verdicts"_s));
        SOON(shown(user, u"Reason for the answer"_s) == u"Which year?"_s);
        DO(user.click(u"Record answer"_s));
        SOON(user.canClick(u"Answer again"_s) && user.sees(u"Which year?"_s));
    }
};

GAVEL_SUITE(GateTest);

} // namespace gavel::test

#include "gatetest.moc"
