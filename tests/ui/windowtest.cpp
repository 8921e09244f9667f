// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "ui/findings/findingnames.h"
#include "ui/widgets/itemlist.h"
#include "workflow/intake/intake.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QScopeGuard>

namespace gavel::test {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void withNoDisplayItStillHelpsAndOtherwiseSaysWhy()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
            environment.remove(name);
        for (const auto &[option, status, words] :
             {std::tuple(u"--help"_s, 0, "--review"), std::tuple(u"--version"_s, 0, "gavel-desktop "),
              std::tuple(u"--demo"_s, 3, "no display")}) {
            QProcess desktop;
            desktop.setProcessEnvironment(environment);
            desktop.setProcessChannelMode(QProcess::MergedChannels);
            desktop.start(gavelProgram() + u"-desktop"_s, {option});
            QVERIFY(desktop.waitForFinished(patience));
            QCOMPARE(desktop.exitCode(), status);
            QVERIFY(desktop.readAll().contains(words));
        }
    }

    void namesAFolderThatIsNoRepository()
    {
        const QTemporaryDir folder;
        Driver user;
        DO(user.drop(folder.path()));
        SOON(user.sees(folder.path()) && user.sees(u"git"_s));
        QVERIFY(!user.window().session().isOpen());
    }

    void keepsTheFormWhenARevisionIsUnknown()
    {
        const Sample sample;
        Driver user;
        DO(user.drop(sample.repository.root()));
        DO(user.fill(u"Name"_s, u"my review"_s));
        DO(user.fill(u"Range"_s, u"mian..topic"_s));
        DO(user.click(u"Start the review"_s));
        SOON(!user.window().session().isBusy() && user.sees(u"mian"_s));
        DO(user.fill(u"Range"_s, u"main..topic"_s));
        DO(user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(u"my review | into main"_s));
    }

    void showsTheWorkTreesPolicyBeforeUsingIt()
    {
        const ScratchRepository repository;
        repository.commit({{u"a.py"_s, "one = 1\n"}});
        repository.write({{u"a.py"_s, "one = 2\n"}, {u".gavel.yml"_s, "review:\n  scope: all\n"}});
        Driver user;
        DO(user.drop(repository.root()));
        SOON(user.sees(u"scope: all"_s));
        DO(user.click(u"The target has no policy"_s));
        DO(user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s));
        QCOMPARE(user.window().session().review().settings.policySource, PolicySource::File);
    }

    void signsOffFromTheReasons()
    {
        const ScratchRepository repository;
        repository.branchOff({}, {{u".gavel.yml"_s, "review:\n  scope: all\n"}});
        Driver user;
        DO(user.startReview(repository.root()) && user.press(Qt::Key_W) && user.click(u"Sign off"_s));
        SOON(user.sees(u"edits the review policy, .gavel.yml. You vouch"_s));
        DO(user.click(u"Sign off"_s));
        SOON(user.window().session().review().signedOff);
    }

    void rulesByKeyAndMovesOn()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(sample.bugReview) && user.drop(sample.lint));
        SOON(user.isIdle() && user.sees(u"3 findings"_s));
        const auto *list = user.find<QAbstractItemView>(u"Findings"_s);
        const auto currentKey = [list] { return list->currentIndex().data(ItemModel::KeyRole).toString(); };
        DO(user.clickItem(u"Findings"_s, u"Comparison"_s) && user.press(Qt::Key_K) && user.press(Qt::Key_K));
        const ClusterId first{currentKey()};
        DO(user.press(Qt::Key_Y));
        const ClusterId second{currentKey()};
        QVERIFY(second != first);

        DO(user.press(Qt::Key_X) && user.press(Qt::Key_Return));
        SOON(!user.window().session().isBusy() && user.sees(u"needs a reason"_s));
        DO(user.fill(u"Reason"_s, u"Intended"_s) && user.press(Qt::Key_Return, Qt::ControlModifier));
        SOON(user.isIdle());
        const Review &review = user.window().session().review();
        QCOMPARE(leadOf(review, *review.cluster(first)).status, Status::Upheld);
        QCOMPARE(leadOf(review, *review.cluster(second)).status, Status::Dismissed);
        QCOMPARE(list->currentIndex().data().toString(), u"Comparison to None with =="_s);

        DO(user.press(Qt::Key_BracketRight));
        SOON(user.sees(u"db/coupons.sql"_s));
        DO(user.press(Qt::Key_Slash) && user.fill(u"Filter"_s, u"yxd"_s));
        DO(user.sees(u"3 hidden by the filter."_s) && user.sees(u"Nothing passes the filter."_s) && user.isIdle());
    }

    void asksOnceWhatAReviewerLooksAt()
    {
        const Sample sample;
        const QString report =
            sample.repository.saveOutside(u"robot.md"_s, "## Negative total\nSeverity: Major\nLocation: cart.py:5\n");
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(report));
        DO(user.fill(u"What robot looks at"_s, u"**"_s) && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"coverage 100%"_s));
    }

    void showsWhatAnotherProgramRecords()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        const auto other = Workspace::open(sample.repository.root(), Channel::Terminal);
        GAVEL_VERIFY_OK(other);
        GAVEL_VERIFY_OK(addReports(**other, {{sample.lint}}));
        SOON(user.sees(u"Comparison to None with =="_s));
    }

    void reviewsAgainAndSwitchesReviews()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        sample.repository.commit({{u"more.py"_s, "two = 2\n"}});
        DO(user.press(Qt::Key_R, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"cycle 2 ·"_s));
        DO(user.press(Qt::Key_N, Qt::ControlModifier) && user.click(u"One commit"_s));
        DO(user.fill(u"Name"_s, u"last commit"_s) && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"last commit | one commit"_s) && user.sees(u"1 file, +1"_s));
        DO(user.press(Qt::Key_E, Qt::ControlModifier));
        DO(user.fill(u"Switch to a review"_s, u"topic cycle"_s) && user.press(Qt::Key_Return));
        SOON(user.isIdle() && user.sees(u"topic | into main"_s));
    }

    void cancelsARunningCheck()
    {
        const ScratchRepository repository;
        repository.branchOff({{u".gavel.yml"_s, "review:\n  checks:\n    - {id: slow, run: [sleep, '3000']}\n"}},
                             {{u"a.py"_s, "one = 1\n"}});
        Driver user;
        DO(user.startReview(repository.root()));
        DO(user.click(u"Run 1 command"_s) && user.click(u"Trust and run"_s));
        SOON(user.sees(u"slow"_s) && user.window().session().isBusy());
        DO(user.click(u"Cancel"_s));
        SOON(!user.window().session().isBusy());
        QCOMPARE(user.window().session().review().checks.size(), 1);
        QVERIFY(user.window().session().review().checks.value(0).outcome != CheckOutcome::Pass);
        QVERIFY(user.canClick(u"Trust and run"_s));
    }

    void closingMidRunLeavesNoProcessAndNoCopy()
    {
        const Sample sample;
        const QByteArray seconds = QByteArray::number(1'000'000 + QCoreApplication::applicationPid());
        const QString policy = sample.repository.saveOutside(
            u"policy.yml"_s, "review:\n  checks:\n    - {id: slow, run: [sh, -c, 'sleep " + seconds + " & wait']}\n");
        const auto isSleeping = [&] {
            return QProcess::execute(u"sh"_s, {u"-c"_s, u"grep -qsxz \"$0\" /proc/[0-9]*/cmdline"_s,
                                               QString::fromLatin1(seconds.chopped(1) + '[' + seconds.back() + ']')})
                   == 0;
        };
        const QTemporaryDir temporary;
        const auto restore = qScopeGuard([usual = QDir::tempPath()] { qputenv("TMPDIR", usual.toUtf8()); });
        qputenv("TMPDIR", temporary.path().toUtf8());
        const auto workspace = Workspace::open(sample.repository.root(), Channel::Script);
        GAVEL_VERIFY_OK(runReview(
            **workspace, {.change = parseRange(u"main..topic"_s), .reports = {{sample.lint}}, .policyFile = policy}));
        {
            Driver user;
            DO(user.drop(sample.repository.root()) && user.click(u"Run 1 command"_s) && user.click(u"Trust and run"_s));
            SOON(isSleeping());
            QVERIFY(!QDir(temporary.path()).isEmpty());
            QVERIFY(user.window().close());
        }
        QTRY_VERIFY_WITH_TIMEOUT(!isSleeping(), patience);
        QVERIFY(QDir(temporary.path()).isEmpty());
        QCOMPARE((*workspace)->review()->findings.size(), 1);
        QCOMPARE((*workspace)->review()->checks.first().outcome, CheckOutcome::NotRun);
    }

    void keepsAReviewersMarkupAsText()
    {
        const Sample sample;
        const QString report = sample.repository.saveOutside(u"odd.sarif"_s, R"({"version": "2.1.0", "runs": [{
            "tool": {"driver": {"name": "ruff"}}, "results": [{"ruleId": "X1", "message": {"text": "<h1>Big</h1> \u202e title\n\n<img src=a.png>"},
            "locations": [{"physicalLocation": {"artifactLocation": {"uri": "cart.py"}, "region": {"startLine": 3}}}]}]}]})");
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(report));
        SOON(user.find(u"Chosen finding"_s) && user.sees(u"<U+202E>"_s));
        QVERIFY(!user.sees(QChar(0x202E)));
        for (const QLabel *label : user.window().findChildren<QLabel *>()) {
            QVERIFY(label->textFormat() != Qt::AutoText);
            QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains(u"<img"_s));
        }
    }

    void appliesLaterAndConfirmsAWholeCluster()
    {
        const Sample sample;
        const QString second = sample.repository.saveOutside(
            u"code-review.md"_s, "## Files reviewed\n- `cart.py`\n\n## CR-001 A coupon can make the total negative\n"
                                 "Severity: Major\nLocation: cart.py:5\n");
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.drop(sample.bugReview) && user.drop(second));
        SOON(user.isIdle() && user.sees(u"cart.py:5 · 2 reviewers"_s));
        DO(user.command(u"draft fixes"_s) && user.click(u"Draft without checks"_s) && user.click(u"Approve 1 fix"_s));
        DO(user.press(Qt::Key_Return, Qt::ControlModifier));
        QVERIFY(!user.window().session().isBusy());
        DO(user.fill(u"Accepted risk"_s, u"Read by eye"_s) && user.click(u"Apply it now"_s)
           && user.click(u"Approve"_s));
        SOON(user.isIdle() && user.sees(u"approved but not applied"_s));
        QVERIFY(!sample.repository.read(u"cart.py"_s).contains("max(0"));
        DO(user.click(u"Apply 1 fix"_s) && user.click(u"Confirm what is fixed"_s) && user.click(u"Mark fixed"_s));
        SOON(user.isIdle() && user.sees(u"2 fixed"_s));
        QVERIFY(sample.repository.read(u"cart.py"_s).contains("max(0"));
    }

    void everyModelHoldsUpOnTheDemo()
    {
        Driver user;
        const QList<QAbstractItemView *> views = user.window().findChildren<QAbstractItemView *>();
        for (QAbstractItemView *view : views) {
            if (view->window() == &user.window() && !view->accessibleName().startsWith(u"Recent"_s))
                new QAbstractItemModelTester(view->model(), view);
        }
        DO(user.click(u"Try the demo"_s));
        SOON(user.isIdle() && user.sees(u"Disputes: "_s));
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            DO(user.press(page, Qt::ControlModifier) && user.press(Qt::Key_J));
            const auto shown = std::ranges::find_if(views, [](const QWidget *view) { return view->hasFocus(); });
            QVERIFY(shown != views.end() && (*shown)->currentIndex().isValid());
        }
        DO(user.press(Qt::Key_2, Qt::ControlModifier) && user.click(u"Contradictions"_s));
        DO(user.sees(u"Reviewers disagree about"_s) && !user.sees(u"| Overlap |"_s));
    }
};

GAVEL_SUITE(WindowTest);

} // namespace gavel::test

#include "windowtest.moc"
