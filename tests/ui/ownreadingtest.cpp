// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/scratchrepository.h"
#include "support/suite.h"

namespace gavel::test {

/// A person with no report, analyser or model at hand.
class OwnReadingTest : public QObject {
    Q_OBJECT

private slots:
    void reachesProceedWhichLapsesWithTheCode()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u"a.py"_s, "size = 1\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        SOON(user.isIdle() && user.sees(u"Change: Needs human"_s));
        DO(user.command(u"I have read this change"_s));
        SOON(user.find(u"Reason"_s));
        QTest::keyClicks(user.find(u"Reason"_s), u"One line"_s);
        DO(user.press(Qt::Key_Escape));
        DO(user.sees(u"Esc again discards"_s));
        DO(user.click(u"Record it"_s));
        SOON(user.isIdle() && user.sees(u"Change: Approve"_s));

        DO(user.click(u"Ask the gate"_s));
        SOON(user.window().session().review().gate.current == GateDecision::Proceed && user.front() != &user.window());
        DO(user.press(Qt::Key_Escape));
        SOON(user.sees(u"Gate: Proceed"_s));
        repository.commit({{u"a.py"_s, "size = 2\n"}});
        SOON(user.sees(u"Gate: Ask again"_s) && user.sees(u"Approve, before the edits"_s));
    }
};

GAVEL_SUITE(OwnReadingTest);

} // namespace gavel::test

#include "ownreadingtest.moc"
