// SPDX-License-Identifier: MIT
#include "tour.h"
#include "driver.h"
#include "inspection.h"
#include "support/mockforge.h"
#include "support/postgres.h"
#include "support/scriptedbench.h"
#include "support/suite.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"

#include "workflow/forge/hosts.h"
#include "workflow/forge/pullrequests.h"
#include "workflow/gate/gate.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/hub/joining.h"
#include "workflow/hub/status.h"
#include "workflow/language.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"
#include "workflow/panels/panels.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>

#include <optional>

namespace gavel::test {
namespace {

const char *const shortCart = "def total(amount, coupon):\n    return amount - coupon.value\n";

/// A pull request with a comment, read by a panel of models, in a clone that has joined a hub.
class TeamScene {
public:
    TeamScene() { m_forge.cloneInto(m_clone); }
    ~TeamScene() { qunsetenv("TOUR_FORGE_TOKEN"); }
    Q_DISABLE_COPY_MOVE(TeamScene)

    [[nodiscard]] QString root() const { return m_clone.root(); }

    [[nodiscard]] Result<void> prepare()
    {
        m_models.add(u"usual"_s);
        m_models.reports({m_models.finding(u"A coupon can make the total negative"_s, u"major"_s)});
        m_forge.add({.author = u"reviewer"_s, .body = u"The total ignores tax."_s, .path = u"cart.py"_s, .line = 2});
        qputenv("TOUR_FORGE_TOKEN", "token-of-lead");
        GAVEL_TRY(saveHost({m_forge.host().url, ForgeKind::GitHub, u"TOUR_FORGE_TOKEN"_s}));
        GAVEL_LET(const auto workspace, Workspace::open(root(), Channel::Script));
        GAVEL_TRY(reviewPullRequest(*workspace, {m_forge.url()}));
        GAVEL_TRY(runPanel(*workspace, {.options = {.kind = PanelKind::Specialists}}));

        const QString database = m_server.newDatabase();
        const auto access = [&](const QString &login) {
            return HubAccess{m_server.url(login, database), Postgres::passwordOf(login)};
        };
        GAVEL_TRY(setUpHub(access(u"owner"_s)));
        GAVEL_TRY(addHubMember(access(u"owner"_s), {u"lead"_s, HubRole::Lead}, Postgres::passwordOf(u"lead"_s)));
        GAVEL_TRY(joinHub(*workspace, access(u"lead"_s), u"shop"_s));
        return keepFromHub(*workspace);
    }

private:
    ScriptedBench m_models{u"cart.py"_s, 2, u"return amount - coupon.value"_s};
    MockForge m_forge{ForgeKind::GitHub, {{u"README.md"_s, "A shop.\n"}}, {{u"cart.py"_s, shortCart}}};
    ScratchRepository m_clone;
    Postgres m_server;
};

enum class Progress { Gated, Drafted, Mended };

Result<void> advanceDemo(const QString &folder, Progress progress)
{
    GAVEL_LET(const auto workspace, Workspace::open(folder, Channel::Window));
    if (progress == Progress::Gated)
        return askGate(*workspace, {}, {}).map([](const GateOutcome &) {});
    GAVEL_LET(const Review disputed, workspace->review());
    for (const Dispute &dispute : disputed.disputes) {
        GAVEL_TRY(rule(*workspace, {dispute.finding}, {RulingKind::Dismiss, u"The code does not do that"_s}));
    }
    GAVEL_TRY(mend(*workspace, {}, {}));
    if (progress == Progress::Drafted)
        return {};
    GAVEL_LET(const Review drafted, workspace->review());
    GAVEL_TRY(approve(*workspace, {drafted.mender.proposals.last().proposal.hash, u"Read by eye"_s, true}));
    return {};
}

bool openIn(Driver &user, const QString &folder)
{
    Session &session = user.window().session();
    session.open(folder);
    return QTest::qWaitFor([&] { return user.isIdle() && !session.isOpening() && session.hasReview(); }, patience);
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_font = QApplication::font();
        for (const Progress progress : {Progress::Gated, Progress::Drafted, Progress::Mended}) {
            Driver user;
            Session &session = user.window().session();
            session.openDemo();
            SOON(user.isIdle() && session.hasReview());
            m_demos[progress] = session.location().workTree;
            GAVEL_VERIFY_OK(advanceDemo(m_demos[progress], progress));
        }
        GAVEL_VERIFY_OK(m_team.emplace().prepare());
    }

    void cleanupTestCase() { m_team.reset(); }

    void cleanup()
    {
        installTranslations(u"en"_s);
        Theme::instance().setSystemFont(m_font);
        Theme::instance().setAppearance(Appearance::System);
    }

    void nothingIsClippedOrNameless_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("points");
        QTest::newRow("en-1000") << u"en"_s << QSize(1000, 600) << 0;
        QTest::newRow("de-1000") << u"de"_s << QSize(1000, 600) << 0;
        QTest::newRow("en-1280-large") << u"en"_s << QSize(1280, 720) << 13;
    }

    void nothingIsClippedOrNameless()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const int, points);
        installTranslations(language);
        if (points > 0)
            Theme::instance().setSystemFont(QFont(m_font.family(), points));
        Driver user;
        user.window().resize(size);

        Tour tour(user, QString::fromLatin1(QTest::currentDataTag()));
        DO(openIn(user, m_demos[Progress::Gated]));
        tour.visit(u"demo"_s);
        DO(openIn(user, m_demos[Progress::Drafted]));
        tour.visit(u"drafted"_s);
        DO(openIn(user, m_demos[Progress::Mended]));
        tour.visit(u"mended"_s, {u"review.cycle"_s, u"review.changes"_s});
        DO(openIn(user, m_team->root()));
        SOON(user.window().findChild<QAction *>(u"hub.share"_s)->isEnabled());
        tour.visit(u"team"_s, {u"review.open-pull"_s, u"forge.publish"_s, u"review.panels"_s, u"view.settings"_s,
                               u"exchange.send"_s});

        for (const QString &fault : tour.faults())
            qWarning().noquote() << fault;
        QCOMPARE(tour.faults().size(), 0);
        QCOMPARE(user.window().size(), size);
        for (const QString &stop :
             {u"review.calibration"_s, u"view.settings"_s, u"mender.approve"_s, u"review.gate"_s,
              u"review.undo-round"_s, u"exchange.export"_s, u"forge.publish"_s, u"hub.status"_s, u"hub.share"_s})
            QVERIFY2(tour.hasVisited(stop), qPrintable(stop));
    }

    void tabGoesRoundEveryPageAndShowsWhereItIs()
    {
        Driver user;
        DO(openIn(user, m_demos[Progress::Gated]));
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            DO(user.press(page, Qt::ControlModifier));
            SOON(!user.isLoading());
            SOON(QApplication::focusWidget());
            const QPointer start = QApplication::focusWidget();
            int stops = 0;
            do {
                DO(user.press(Qt::Key_Tab));
                QWidget *focused = QApplication::focusWidget();
                const QString name = user.focused();
                const QImage with = focused->grab().toImage();
                focused->clearFocus();
                QVERIFY2(focused->grab().toImage() != with, qPrintable(name + u" does not show the focus"_s));
                focused->setFocus(Qt::TabFocusReason);
                QVERIFY2(++stops < 100, qPrintable(name + u" keeps the focus from coming round"_s));
            } while (QApplication::focusWidget() != start);
            QVERIFY(stops > 5);
        }
    }

    void theInspectionFindsFaults()
    {
        QWidget window;
        window.resize(200, 200);
        QDialog dialog(&window);
        dialog.setFixedSize(300, 100);
        const auto put = [&dialog](QWidget *widget, const QRect &place) {
            widget->setParent(&dialog);
            widget->setGeometry(place);
        };
        put(new QLineEdit, {0, 0, 100, 30});
        put(new Button(u"Far too many words"_s), {100, 0, 40, 30});
        put(new Label(u"Disputes"_s), {0, 40, 20, 20});
        put(new Label(u"src/a/long/path.py"_s), {30, 40, 20, 20});
        put(new Button(u"Out"_s), {280, 60, 80, 30});
        dialog.show();
        QCOMPARE(inspect(&dialog),
                 QStringList({u"QDialog \"\" is larger than the window"_s, u"QLineEdit \"\" has no name or no role"_s,
                              u"gavel::Button \"Far too many words\" has no room for its text"_s,
                              u"gavel::Label \"Disputes\" has no room for its text"_s,
                              u"gavel::Button \"Out\" is cut off"_s}));
    }

private:
    QMap<Progress, QString> m_demos; ///< their folders
    std::optional<TeamScene> m_team;
    QFont m_font;
};

GAVEL_SUITE(TourTest);

} // namespace gavel::test

#include "tourtest.moc"
