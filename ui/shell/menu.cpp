// SPDX-License-Identifier: MIT
#include "ui/shell/menu.h"

#include "model/tr.h"
#include "ui/session/actions.h"
#include "ui/widgets/button.h"

#include <QAction>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

constexpr QStringView buttonName = u"menu-button";

/// Hands out each action once.
class Unsorted {
public:
    explicit Unsorted(const Actions &actions) : m_actions(actions), m_left(actions.all())
    {
        m_left.removeAll(actions[u"view.menu"_s]);
        m_left.removeAll(actions[u"review.cancel"_s]); // the status bar offers it while there is work
        m_left.removeIf([&](const QAction *action) { return actions.spec(action).page && !action->isEnabled(); });
    }

    /// By how their ids end after "review.", or else by whole ids. One that ends in a dot stands for all that start so.
    QList<QAction *> named(const QString &names)
    {
        QList<QAction *> taken;
        for (const QString &name : names.split(u' ')) {
            const QString id = name.contains(u'.') ? name : u"review."_s + name;
            taken += take([&id](const QAction *action) {
                return id.endsWith(u'.') ? action->objectName().startsWith(id) : action->objectName() == id;
            });
        }
        return taken;
    }

    QList<QAction *> inGroup(ActionGroup group)
    {
        return take([&](const QAction *action) { return m_actions.spec(action).group == group; });
    }

    QList<QAction *> ofThisPage()
    {
        return take([&](const QAction *action) { return m_actions.spec(action).page.has_value(); });
    }

private:
    QList<QAction *> take(const std::function<bool(const QAction *)> &wanted)
    {
        QList<QAction *> taken;
        std::ranges::copy_if(m_left, std::back_inserter(taken), wanted);
        m_left.removeIf(wanted);
        return taken;
    }

    const Actions &m_actions;
    QList<QAction *> m_left;
};

void fill(QMenu *menu, const Actions &actions)
{
    Unsorted unsorted(actions);
    const auto addTopic = [menu](const QString &title, const QList<QAction *> &members) {
        if (members.isEmpty())
            return;
        QMenu *topic = menu->addMenu(title);
        topic->addActions(members);
        topic->setEnabled(std::ranges::any_of(members, &QAction::isEnabled));
    };
    const QList<QAction *> last = unsorted.named(u"view.settings view.shortcuts quit"_s);
    const QList<QAction *> first = unsorted.named(u"go.start next-step why undo redo"_s);
    const std::array topics{
        std::pair(Tr::tr("Open", "verb"), u"open open-file import open-pull demo new switch close"_s),
        std::pair(Tr::tr("Reviewers"),
                  u"add-reports add-folder paste-report run run-panel panels read reports providers"_s),
        std::pair(Tr::tr("Gatekeeper"), u"validate copy-requests choose-requests respond stand-in explain-gaps"_s),
        std::pair(Tr::tr("Mender"), u"draft find-checks commit-round undo-round"_s),
        std::pair(Tr::tr("Loop"), u"again changes cycle hand-back verify fresh sign-off take-over"_s),
        std::pair(Tr::tr("Gate"), u"ask-gate gate-file gate"_s),
        std::pair(Tr::tr("Team"), u"exchange. hub. forge."_s),
        std::pair(Tr::tr("Results"), u"export final-report record-decision calibration verify-ledger"_s),
    };
    menu->addActions(first);
    menu->addSeparator();
    for (const auto &[title, names] : topics)
        addTopic(title, unsorted.named(names));
    menu->addSeparator();
    addTopic(Tr::tr("This page"), unsorted.ofThisPage());
    for (const ActionGroup group : {ActionGroup::Finding, ActionGroup::Go, ActionGroup::View})
        addTopic(label(group), unsorted.inGroup(group));
    menu->addSeparator();
    menu->addActions(unsorted.inGroup(ActionGroup::Review) + last);
}

} // namespace

Button *menuButton(const Actions &actions)
{
    Button *button = actionButton(actions[u"view.menu"_s], ButtonKind::Quiet);
    button->setObjectName(buttonName.toString());
    return button;
}

void showMenu(const Actions &actions, QWidget *window)
{
    actions.refresh();
    auto *menu = new QMenu(window);
    menu->setAccessibleName(Tr::tr("Menu"));
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    fill(menu, actions);
    QPoint corner = window->mapToGlobal(window->rect().topRight());
    for (const QWidget *button : window->findChildren<QWidget *>(buttonName.toString())) {
        if (button->isVisible())
            corner = button->mapToGlobal(button->rect().bottomRight());
    }
    menu->popup(corner - QPoint(menu->sizeHint().width(), -4));
}

} // namespace gavel
