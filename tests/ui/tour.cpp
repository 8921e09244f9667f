// SPDX-License-Identifier: MIT
#include "tour.h"
#include "driver.h"
#include "inspection.h"
#include "model/tr.h"
#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QPointer>

#include <ranges>

namespace gavel::test {
namespace {

/// A command that asks before it acts ends in an ellipsis. These open something too.
bool opensSomething(const QAction *command)
{
    static const QStringList others{u"view.palette"_s, u"view.shortcuts"_s, u"view.menu"_s, u"hub.status"_s,
                                    u"review.calibration"_s};
    return command->text().endsWith(u'…') || others.contains(command->objectName());
}

QWidgetList messagesIn(const QWidget *window)
{
    QWidgetList shown = window->findChildren<QWidget *>();
    shown.removeIf([](QWidget *each) {
        return !each->isVisible() || !(qobject_cast<Banner *>(each) || qobject_cast<Toast *>(each));
    });
    return shown;
}

Button *unseenTab(const QWidget *dialog, QSet<QString> &seen)
{
    // From the end, so that a page's own tabs come before the next page.
    const QList<Button *> buttons = dialog->findChildren<Button *>();
    for (Button *button : std::views::reverse(buttons)) {
        const bool isTab = button->kind() == ButtonKind::Tab || button->kind() == ButtonKind::Segment
                           || button->kind() == ButtonKind::Choice;
        if (!isTab || !button->isVisible() || !button->isEnabled() || seen.contains(button->text()))
            continue;
        seen.insert(button->text());
        if (!button->isChecked())
            return button;
    }
    return nullptr;
}

void testModelsIn(const QWidget *window)
{
    for (QAbstractItemView *view : window->findChildren<QAbstractItemView *>()) {
        if (!view->isVisible() || !view->model() || view->findChild<QAbstractItemModelTester *>())
            continue;
        auto *tester = new QAbstractItemModelTester(view->model(), view);
        // A QListWidget's model resets itself when it is half destroyed.
        QObject::connect(view, &QObject::destroyed, tester, [tester] { delete tester; });
    }
}

} // namespace

Tour::Tour(Driver &user, QString name) : m_user(user), m_name(std::move(name)) {}

void Tour::visit(const QString &scene, const QStringList &again)
{
    m_scene = scene;
    for (const QString &id : again)
        m_tried.remove(id);
    for (const PageId page : allPages) {
        const QString stop = u"page-"_s + wireName(page);
        action(u"go."_s + wireName(page))->trigger();
        look(stop);
        visitButtons(stop);
        visitCommands();
    }
    action(u"go.start"_s)->trigger();
    look(u"page-start"_s);
}

QAction *Tour::action(const QString &id) const
{
    return m_user.window().findChild<QAction *>(id);
}

void Tour::visitCommands()
{
    for (QAction *command : m_user.window().actions()) {
        const QString id = command->objectName();
        if (!command->isEnabled() || !opensSomething(command) || m_tried.contains(id))
            continue;
        m_tried.insert(id);
        follow(id, [command] { command->trigger(); });
    }
}

void Tour::visitButtons(const QString &stop)
{
    const QPointer<QWidget> place = m_user.front();
    for (int count = 1; place == m_user.front(); ++count) {
        QAbstractButton *button = untriedButton();
        if (!button)
            break;
        follow(u"%1-button%2"_s.arg(stop).arg(count), [button] { button->click(); });
    }
}

QAbstractButton *Tour::untriedButton()
{
    const QList<QAction *> commands = m_user.window().actions();
    for (QAbstractButton *button : m_user.front()->findChildren<QAbstractButton *>()) {
        const QString text = button->text();
        if (button->isVisible() && button->isEnabled() && text.endsWith(u'…') && !m_tried.contains(text)
            && std::ranges::count(commands, text, &QAction::text) == 0) {
            m_tried.insert(text);
            return button;
        }
    }
    return nullptr;
}

template <class Open>
void Tour::follow(const QString &stop, const Open &open)
{
    for (QWidget *message : messagesIn(&m_user.window()))
        message->hide();
    const QPointer<QWidget> from = m_user.front();
    const QPointer<QWidget> focused = from->focusWidget();
    open();
    settle();
    const auto hasOpened = [&] { return m_user.front() != from && m_user.front() != &m_user.window(); };
    // It may also open a menu, take the user to a field, or say that there is nothing to do.
    const auto hasAnswered = [&] {
        return hasOpened() || QApplication::activePopupWidget() || !messagesIn(&m_user.window()).isEmpty()
               || (from && from->isVisible() && from->focusWidget() != focused);
    };
    if (!QTest::qWaitFor(hasAnswered, patience)) {
        m_faults.append(stop + u" leads nowhere"_s);
    } else if (QWidget *menu = QApplication::activePopupWidget()) {
        picture(menu, stop);
        menu->close();
    } else if (hasOpened()) {
        if (!qobject_cast<QFileDialog *>(m_user.front()))
            visitDialog(stop);
        while (hasOpened())
            static_cast<QDialog *>(m_user.front())->done(QDialog::Rejected);
    } else if (messagesIn(&m_user.window()).isEmpty()) {
        look(stop);
        if (m_user.front() == &m_user.window())
            m_user.press(Qt::Key_Escape);
    }
}

void Tour::visitDialog(const QString &stop)
{
    const QPointer<QWidget> dialog = m_user.front();
    look(stop);
    // Several commands lead to one dialog.
    const QString title = m_scene + dialog->windowTitle();
    if (m_tried.contains(title))
        return;
    m_tried.insert(title);
    visitButtons(stop);
    QSet<QString> seen;
    while (Button *tab = dialog == m_user.front() ? unseenTab(dialog, seen) : nullptr) {
        const QString part = u"%1-tab%2"_s.arg(stop).arg(seen.size());
        tab->click();
        look(part);
        visitButtons(part);
    }
}

void Tour::settle()
{
    const auto answered = std::make_shared<bool>(false);
    m_user.window().session().catchUp(&m_user.window(), [answered] { *answered = true; });
    const auto isSettled = [&] { return *answered && !m_user.isLoading(); };
    if (!QTest::qWaitFor(isSettled, patience))
        m_faults.append(u"Something never finished loading."_s);
}

void Tour::picture(QWidget *shown, const QString &stop) const
{
    if (!takesPictures())
        return;
    QTest::qWait(200); // for what arrives unannounced, such as syntax colour
    Theme &theme = Theme::instance();
    for (const bool dark : {theme.isDark(), !theme.isDark()}) {
        if (dark != theme.isDark())
            theme.setAppearance(dark ? Appearance::Dark : Appearance::Light);
        savePicture(shown, QStringList{m_name, dark ? u"dark"_s : u"light"_s, m_scene, stop}.join(u'-'));
    }
}

void Tour::look(const QString &stop)
{
    settle();
    picture(m_user.front(), stop);
    m_visited.insert(stop);
    testModelsIn(m_user.front());
    QStringList faults = inspect(m_user.front());
    faults.removeDuplicates();
    for (const QString &fault : std::as_const(faults))
        m_faults.append(u"%1, %2: %3"_s.arg(m_scene, stop, fault));
}

} // namespace gavel::test
