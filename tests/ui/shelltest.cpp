// SPDX-License-Identifier: MIT
#include "driver.h"
#include "sample.h"
#include "support/suite.h"
#include "ui/intake/takingin.h"
#include "ui/session/remembered.h"
#include "ui/shell/reviewlist.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/stateview.h"
#include "ui/widgets/toast.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/intake.h"
#include "workflow/language.h"
#include "workflow/pruning.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDir>
#include <QFileOpenEvent>
#include <QProgressBar>
#include <QScopeGuard>
#include <QSemaphore>
#include <QSettings>
#include <QSignalSpy>
#include <QSplitter>
#include <QThread>

namespace gavel::test {
namespace {

constexpr Qt::KeyboardModifiers ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

/// As the command line would.
Result<Review> reviewElsewhere(const Sample &sample, const QString &name = u"topic"_s)
{
    GAVEL_LET(const auto workspace, Workspace::open(sample.repository.root(), Channel::Terminal));
    workspace->select(name);
    return runReview(*workspace,
                     {.change = parseRange(u"main..topic"_s), .reports = {{sample.bugReview}, {sample.lint}}});
}

Result<Review> disputeElsewhere(const Sample &sample)
{
    GAVEL_LET(const auto workspace, Workspace::open(sample.repository.root(), Channel::Terminal));
    GAVEL_LET(const Review review, workspace->review());
    GAVEL_LET(const QList<FindingId> findings, resolveFindings(review, {u"BUG-001"_s}));
    return rule(*workspace, findings, {RulingKind::Dispute, u"The shop caps coupons"_s});
}

QSettings windowFile()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"gavel"_s, u"window"_s};
}

} // namespace

/// The start page, what the window remembers, and how it says that it is busy.
class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void showsAReviewThatAnotherProgramStarts()
    {
        const Sample sample;
        Driver user;
        DO(user.drop(sample.repository.root()));
        SOON(user.canClick(u"Start the review"_s));
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        SOON(user.isIdle() && user.sees(u"Comparison to None with =="_s));
    }

    void startPageFollowsTheStoresAndLeadsBack()
    {
        const Sample open;
        const Sample other;
        GAVEL_VERIFY_OK(reviewElsewhere(open));
        GAVEL_VERIFY_OK(reviewElsewhere(other));
        Driver user;
        DO(user.sees(u"No reviews yet"_s));
        QTRY_VERIFY(user.window().findChild<ReviewList *>()->width() > user.window().width() / 3);
        new QAbstractItemModelTester(user.window().findChild<ReviewList *>()->findChild<ItemList *>()->model(),
                                     &user.window());
        for (const Sample *sample : {&other, &open}) {
            DO(user.drop(sample->repository.root()));
            SOON(user.isIdle() && user.window().session().location().workTree == sample->repository.root());
        }
        DO(user.press(Qt::Key_2, Qt::ControlModifier) && user.press(Qt::Key_H, ctrlShift));
        SOON(user.sees(other.repository.root()) && user.sees(u"Back to topic"_s) && !user.sees(u"Reading"_s));
        QVERIFY(!user.sees(u"dispute"_s));

        GAVEL_VERIFY_OK(disputeElsewhere(other));
        SOON(user.sees(u"Rule on 1 dispute"_s) && user.sees(u"Waiting for you"_s));
        GAVEL_VERIFY_OK(reviewElsewhere(open, u"second look"_s));
        SOON(user.sees(u"second look"_s) && user.sees(u"Back to topic"_s));

        DO(user.press(Qt::Key_Escape) && user.canClick(u"Contradictions"_s));
        DO(user.click(u"Start page"_s) && user.clickItem(u"Recent reviews"_s, u"Rule on 1 dispute"_s));
        SOON(user.isIdle() && user.window().session().review().disputes.size() == 1 && user.sees(u"cycle 1"_s));
    }

    void namesAMissingFolderAndIgnoresUnknownSettings()
    {
        const QString gone = QDir::tempPath() + u"/no-such-shop"_s;
        memory::write({}, {});
        memory::flush();
        {
            QSettings saved = windowFile();
            saved.beginWriteArray(u"recent"_s);
            saved.setArrayIndex(0);
            saved.setValue(u"directory"_s, gone);
            saved.setValue(u"name"_s, u"refunds"_s);
            saved.setValue(u"verdict"_s, u"approve"_s);
            saved.endArray();
            saved.setValue(u"page"_s, u"matrix"_s);
        }
        Driver user(Driver::Memory::Kept);
        user.window().resume();
        SOON(user.sees(u"refunds"_s) && user.sees(u"Folder is missing"_s));
        DO(user.press(Qt::Key_Return) && user.sees(u"The folder %1 is missing."_s.arg(gone)));
        DO(user.press(Qt::Key_Escape) && !user.sees(u"The folder"_s));
        DO(user.press(Qt::Key_Delete) && user.sees(u"No reviews yet"_s));
    }

    void returnsToThePlaceAndTheDraft()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        {
            Driver user;
            DO(user.drop(sample.repository.root()) && user.clickItem(u"Findings"_s, u"Comparison"_s));
            DO(user.press(Qt::Key_5, Qt::ControlModifier) && user.command(u"take over"_s));
            DO(user.fill(u"Reason"_s, u"Half a thou"_s));

            user.window().close();
        }
        Driver user(Driver::Memory::Kept);
        user.window().resume();
        SOON(user.isIdle() && user.sees(u"cycle 1"_s) && !user.find(u"Findings"_s));
        DO(user.press(Qt::Key_1, Qt::ControlModifier));
        SOON(user.find<QAbstractItemView>(u"Findings"_s)
                 ->currentIndex()
                 .data(Qt::AccessibleTextRole)
                 .toString()
                 .contains(u"Comparison"_s));

        DO(user.command(u"take over"_s) && user.sees(u"Half a thou"_s) && user.canClick(u"Take over"_s));
        DO(user.click(u"Cancel"_s) && user.command(u"take over"_s) && !user.sees(u"Half a thou"_s));
    }

    void remembersASplitter()
    {
        const auto make = [] {
            auto splitter = std::make_unique<QSplitter>();
            splitter->addWidget(new QWidget);
            splitter->addWidget(new QWidget);
            splitter->resize(600, 100);
            rememberSizes(splitter.get(), u"trial"_s)->show();
            return splitter;
        };
        const auto first = make();
        QWidget *handle = first->handle(1);
        QTest::mousePress(handle, Qt::LeftButton);
        QTest::mouseMove(handle, QPoint(-150, 50));
        QTest::mouseRelease(handle, Qt::LeftButton);
        QVERIFY(first->sizes().first() < 200);
        memory::flush();
        QCOMPARE(make()->sizes(), first->sizes());
    }

    void handsReviewFilesToTheImport()
    {
        const Sample sample;
        const QString file = sample.repository.saveOutside(u"Topic.GAVEL"_s, "not one");
        Driver user;
        const QSignalSpy wanted(&user.window().bench(), &Workbench::reviewFileWanted);
        DO(user.drop(file));
        SOON(wanted.size() == 1);
        QFileOpenEvent opening(file);
        QApplication::sendEvent(QApplication::instance(), &opening);
        SOON(wanted.size() == 2);
        user.window().importInto(sample.repository.root(), file);
        SOON(wanted.size() == 3);
        QCOMPARE(wanted.last().first().toString(), file);
        QVERIFY(user.window().session().isOpen() && !user.canClick(u"Start the review"_s));
    }

    void offersToReviewADroppedPatch()
    {
        const ScratchRepository beside;
        Driver user;
        DO(user.drop(beside.saveOutside(u"x.diff"_s, "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-a\n+b\n")));
        DO(user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(u"x.diff | a patch file"_s));
    }

    void showsSlowWorkAndCancelsIt()
    {
        Driver user;
        bool ended = false;
        const auto untilCancelled = [](const Job &job) {
            job.report(u"Step two"_s);
            while (!job.isCancelled())
                QThread::msleep(5);
            return true;
        };
        user.window().bench().errands.startShown(u"Step one"_s, untilCancelled, &user.window(),
                                                 [&ended](bool) { ended = true; });
        QVERIFY(!user.sees(u"Step"_s));
        SOON(user.sees(u"Step two"_s));
        DO(user.press(Qt::Key_Period, Qt::ControlModifier));
        SOON(ended && !user.sees(u"Step"_s));
    }

    void theUsersOwnCancelIsNoFailure()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        Driver user;
        DO(user.drop(sample.repository.root()));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s));
        Session &session = user.window().session();
        const auto bannerHas = [&user](Tone tone) {
            auto *banner = user.window().findChild<Banner *>(QString(), Qt::FindDirectChildrenOnly);
            return banner->grab().toImage().pixel(1, 1) == colour(tone).rgb();
        };
        session.act(u"Waiting"_s, [](Workspace &, const Job &job) -> Result<bool> {
            while (!job.isCancelled())
                QThread::msleep(5);
            return fail(u"git was cancelled."_s);
        });
        DO(user.press(Qt::Key_Period, Qt::ControlModifier));
        SOON(user.isIdle() && user.sees(u"git was cancelled."_s));
        QVERIFY(bannerHas(Tone::Accent));

        // With nothing running, the key says nothing about the next failure.
        DO(user.press(Qt::Key_Period, Qt::ControlModifier));
        session.act(u"Writing"_s,
                    [](Workspace &, const Job &) -> Result<bool> { return fail(u"The disk is full."_s); });
        SOON(user.sees(u"The disk is full."_s));
        QVERIFY(bannerHas(Tone::Bad));
    }

    void saysWhatAllTheReportsBrought()
    {
        const Sample sample;
        Driver user;
        DO(user.startReview(sample.repository.root()));
        SOON(user.isIdle() && user.sees(u"Not reviewed yet"_s));
        DO(!user.sees(u"Cross-validated"_s));
        takeInReports(user.window().bench(), &user.window(), {sample.bugReview, sample.lint});
        const Toast *toast = user.window().findChild<Toast *>();
        SOON(toast->accessibleName().startsWith(u"Took in 3 findings from "_s));
    }

    void aCommandThatWaitsCanBeCancelled()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        QSemaphore held;
        Driver user;
        const QSemaphoreReleaser atLast(held);
        DO(user.drop(sample.repository.root()));
        SOON(user.isIdle() && user.canClick(u"Run 1 command"_s));
        Session &session = user.window().session();
        session.ask([&held](Workspace &) { return Result<bool>(held.tryAcquire(1, patience)); }, &session,
                    [](const Result<bool> &) {});
        DO(user.press(Qt::Key_G, Qt::ControlModifier));
        SOON(user.sees(u"Looking at the repository"_s));
        DO(user.click(u"Cancel"_s));
        held.release();
        SOON(!session.isBusy());
        DO(user.isIdle());
        DO(user.press(Qt::Key_G, Qt::ControlModifier));
        SOON(user.canClick(u"Trust and run"_s));
    }

    void showsThatARepositoryIsOpening()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        QSemaphore held;
        Driver user;
        const QSemaphoreReleaser atLast(held);
        Session &session = user.window().session();
        session.open(sample.repository.root());
        session.ask([&held](Workspace &) { return Result<bool>(held.tryAcquire(1, patience)); }, &session,
                    [](const Result<bool> &) {});
        session.open(sample.repository.root() + u"/nowhere"_s);
        SOON(user.sees(u"Opening the repository"_s) && user.canClick(u"Cancel"_s) && !user.sees(u"cycle 1"_s));
        held.release();
        SOON(user.isIdle() && user.sees(u"nowhere"_s) && user.sees(u"cycle 1"_s) && !user.sees(u"Opening the"_s));
    }

    void statesNeverLookAlike()
    {
        StateView view(new QWidget);
        view.resize(400, 300);
        view.show();
        QList<QImage> looks;
        const auto isNewLook = [&] {
            QCoreApplication::processEvents();
            const QImage look = view.grab().toImage();
            looks.append(look);
            return looks.count(look) == 1;
        };
        QVERIFY(isNewLook());
        view.showLoading(u"Same"_s);
        QVERIFY(!view.findChild<QProgressBar *>());
        QTRY_VERIFY(view.findChild<QProgressBar *>());
        QVERIFY(isNewLook());
        view.showEmpty(u"Same"_s);
        QVERIFY(isNewLook());
        view.showDone(u"Same"_s);
        QVERIFY(isNewLook());
        view.showFiltered(u"Same"_s, {});
        QVERIFY(isNewLook());
        view.showFailed({u"Same"_s, {}});
        QVERIFY(isNewLook());
        view.showContent();
        QVERIFY(!isNewLook());
    }

    void removesOnlyTheReviewsThatAreTicked()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample, u"old"_s));
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        Driver user;
        user.window().session().open(sample.repository.root());
        SOON(user.window().session().hasReview());
        DO(user.command(u"Remove old reviews"_s));
        SOON(user.sees(u"Ticked: 0 of 2"_s));
        DO(user.push(u"old"_s) && user.click(u"Remove for good"_s));
        SOON(user.isIdle());

        const auto workspace = Workspace::open(sample.repository.root(), Channel::Terminal).value();
        const QList<Prunable> left = surveyForPruning(*workspace).value();
        QCOMPARE(left.size(), 1);
        QCOMPARE(left.first().name, u"topic");
    }

    void saysSoWhenAnotherProgramRemovesItsReview()
    {
        const Sample sample;
        GAVEL_VERIFY_OK(reviewElsewhere(sample));
        Driver user;
        user.window().session().open(sample.repository.root());
        SOON(user.window().session().hasReview());
        const auto workspace = Workspace::open(sample.repository.root(), Channel::Terminal).value();
        GAVEL_VERIFY_OK(prune(*workspace, surveyForPruning(*workspace).value()));
        SOON(user.sees(u"Another program has removed the review topic."_s));
    }

    void setsThemeAndLanguage()
    {
        const auto restore = qScopeGuard([] {
            std::ignore = setLanguageSetting({});
            Theme::instance().setAppearance(Appearance::System);
        });
        {
            Driver user;
            DO(user.press(Qt::Key_Comma, Qt::ControlModifier) && user.choose(u"Theme"_s, u"Dark"_s));
            QVERIFY(Theme::instance().isDark());
            DO(user.choose(u"Language"_s, u"Deutsch"_s));
            SOON(user.sees(u"when Gavel next starts"_s) && languageSetting() == u"de"_s);
            DO(user.press(Qt::Key_Tab, Qt::ControlModifier) && user.find(u"Commands"_s));
            DO(user.press(Qt::Key_Tab, ctrlShift) && user.find(u"Theme"_s));
        }
        Theme::instance().setAppearance(Appearance::Light);
        const Driver user(Driver::Memory::Kept);
        QVERIFY(Theme::instance().isDark());
    }
};

GAVEL_SUITE(ShellTest);

} // namespace gavel::test

#include "shelltest.moc"
