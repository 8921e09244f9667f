// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "support/suite.h"
#include "ui/session/stateview.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"

#include "workflow/gate/gate.h"
#include "workflow/language.h"
#include "workflow/mender/mender.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>

#include <ranges>

namespace gavel::test {
namespace {

/// Opens every page and every dialog that a command leads to, and changes nothing. With GAVEL_SCREENSHOTS set to a
/// folder, it saves a picture of each there, in both themes.
class Tour {
public:
    Tour(Driver &user, QString name) : m_user(user), m_name(std::move(name)) {}

    void visitAll()
    {
        for (const PageId page : allPages) {
            action(u"go."_s + wireName(page))->trigger();
            look(u"page-"_s + wireName(page));
            visitDialogs();
        }
        action(u"go.start"_s)->trigger();
        look(u"page-start"_s);
    }

    QStringList faults;
    QSet<QString> visited;

private:
    [[nodiscard]] QAction *action(const QString &id) { return m_user.window().findChild<QAction *>(id); }

    /// A command that asks before it acts ends in an ellipsis. These open something too.
    static bool opensSomething(const QAction *command)
    {
        static const QStringList others{u"view.palette"_s, u"view.shortcuts"_s, u"review.why"_s};
        return command->text().endsWith(u'…') || others.contains(command->objectName());
    }

    void visitDialogs()
    {
        for (QAction *command : m_user.window().actions()) {
            const QString id = command->objectName();
            if (!command->isEnabled() || !opensSomething(command) || m_tried.contains(id))
                continue;
            m_tried.insert(id);
            command->trigger();
            settle();
            // Some only say that there is nothing to do.
            constexpr int longestErrand = 1000;
            if (QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, longestErrand)
                && !qobject_cast<QFileDialog *>(m_user.front()))
                visitParts(id);
            while (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->done(QDialog::Rejected);
        }
    }

    /// The dialog as it opens, and behind each of its tabs.
    void visitParts(const QString &id)
    {
        look(id);
        QSet<QString> seen;
        while (Button *tab = unseenTab(seen)) {
            tab->click();
            look(id + u'-' + QString::number(seen.size()));
        }
    }

    Button *unseenTab(QSet<QString> &seen)
    {
        // From the end, so that a page's own tabs come before the next page.
        const QList<Button *> buttons = m_user.front()->findChildren<Button *>();
        for (Button *button : std::views::reverse(buttons)) {
            const bool isTab = button->kind() == ButtonKind::Tab || button->kind() == ButtonKind::Segment;
            if (!isTab || !button->isVisible() || !button->isEnabled() || seen.contains(button->text()))
                continue;
            seen.insert(button->text());
            if (!button->isChecked())
                return button;
        }
        return nullptr;
    }

    void settle()
    {
        const auto answered = std::make_shared<bool>(false);
        m_user.window().session().catchUp(&m_user.window(), [answered] { *answered = true; });
        const auto isLoading = [](const StateView *view) {
            return view->isVisible() && view->state() == StateView::State::Loading;
        };
        if (!QTest::qWaitFor(
                [&] {
                    return *answered && std::ranges::none_of(m_user.front()->findChildren<StateView *>(), isLoading);
                },
                patience))
            faults.append(u"Something never finished loading."_s);
    }

    void look(const QString &stop)
    {
        settle();
        const QString folder = qEnvironmentVariable("GAVEL_SCREENSHOTS");
        if (!folder.isEmpty()) {
            // For what arrives unannounced, such as syntax colour.
            QTest::qWait(250);
            QDir().mkpath(folder);
            save(u"%1/%2-%3-%4.png"_s.arg(folder, m_name, u"%1"_s, stop));
        }
        visited.insert(stop);
        for (const QString &fault : inspect(m_user.front()))
            faults.append(stop + u": "_s + fault);
    }

    void save(const QString &pattern)
    {
        const Appearance before = Theme::instance().appearance();
        for (const Appearance appearance :
             {before == Appearance::Dark ? Appearance::Light : Appearance::Dark, before}) {
            Theme::instance().setAppearance(appearance);
            QCoreApplication::processEvents();
            QPixmap picture = m_user.window().grab();
            if (QWidget *dialog = m_user.front(); dialog != &m_user.window()) {
                QPainter painter(&picture);
                painter.fillRect(picture.rect(), QColor(0, 0, 0, 70));
                painter.drawPixmap(m_user.window().rect().center() - dialog->rect().center(), dialog->grab());
            }
            picture.save(pattern.arg(wireName(appearance)));
        }
    }

    Driver &m_user;
    QString m_name;
    QSet<QString> m_tried;
};

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private slots:
    /// The demo, with a proposal and a verdict of the gate.
    void initTestCase()
    {
        m_font = QApplication::font();
        Driver user;
        Session &session = user.window().session();
        session.openDemo();
        SOON(user.isIdle() && session.hasReview());
        m_demo = session.location().workTree;
        const auto workspace = Workspace::open(m_demo, Channel::Window).value();
        QVERIFY(askGate(*workspace, {}, {}));
        QVERIFY(mend(*workspace, {}, {}));
    }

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
        QTest::addColumn<bool>("dark");
        QTest::addColumn<int>("points");
        QTest::newRow("en-1000") << u"en"_s << QSize(1000, 600) << true << 0;
        QTest::newRow("de-1000") << u"de"_s << QSize(1000, 600) << false << 0;
        QTest::newRow("de-1280") << u"de"_s << QSize(1280, 720) << true << 0;
        QTest::newRow("en-1280-large") << u"en"_s << QSize(1280, 720) << false << 13;
    }

    void nothingIsClippedOrNameless()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const bool, dark);
        QFETCH(const int, points);
        installTranslations(language);
        if (points > 0)
            Theme::instance().setSystemFont(QFont(m_font.family(), points));
        Driver user;
        Theme::instance().setAppearance(dark ? Appearance::Dark : Appearance::Light);
        user.window().resize(size);
        user.window().session().open(m_demo);
        SOON(user.isIdle() && user.window().session().hasReview());

        Tour tour(user, QString::fromLatin1(QTest::currentDataTag()));
        tour.visitAll();
        for (const QString &fault : std::as_const(tour.faults))
            qWarning().noquote() << fault;
        QCOMPARE(tour.faults.size(), 0);
        QCOMPARE(user.window().size(), size);
        for (const QString &stop : {u"review.calibration"_s, u"view.settings"_s, u"mender.approve"_s, u"review.gate"_s})
            QVERIFY2(tour.visited.contains(stop), qPrintable(stop));
    }

    void tabGoesRoundEveryPageAndShowsWhereItIs()
    {
        Driver user;
        user.window().session().open(m_demo);
        SOON(user.isIdle() && user.window().session().hasReview());
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            DO(user.press(page, Qt::ControlModifier));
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
    QString m_demo;
    QFont m_font;
};

GAVEL_SUITE(TourTest);

} // namespace gavel::test

#include "tourtest.moc"
