// SPDX-License-Identifier: MIT
#include "ui/shell/menu.h"

#include "model/tr.h"
#include "ui/session/actions.h"

#include <QMenu>

#include <algorithm>

namespace gavel {

QMenu *mainMenu(const Actions &actions, QWidget *parent)
{
    QList<QAction *> unsorted = actions.inGroup(ActionGroup::Review);
    const auto take = [&unsorted](const QString &names) {
        QList<QAction *> taken;
        for (const QString &name : names.split(u' ')) {
            const auto found = std::ranges::find(unsorted, u"review."_s + name, &QObject::objectName);
            if (found != unsorted.end())
                taken.append(unsorted.takeAt(found - unsorted.begin()));
        }
        return taken;
    };

    auto *menu = new QMenu(parent);
    const std::array topics{
        std::pair(Tr::tr("Open"), u"open open-file demo new switch close"_s),
        std::pair(Tr::tr("Reviewers"), u"add-reports add-folder paste-report run run-panel panels read reports"_s),
        std::pair(Tr::tr("Gatekeeper"), u"validate copy-requests choose-requests respond stand-in explain-gaps"_s),
        std::pair(Tr::tr("Mender"), u"draft find-checks commit-round undo-round"_s),
        std::pair(Tr::tr("Loop"), u"again changes cycle hand-back verify fresh sign-off take-over"_s),
        std::pair(Tr::tr("Gate"), u"ask-gate gate-file gate"_s),
        std::pair(Tr::tr("Results"), u"export final-report record-decision calibration"_s),
    };
    for (const auto &[title, names] : topics)
        menu->addMenu(title)->addActions(take(names));
    menu->addSeparator();
    for (const ActionGroup group : {ActionGroup::Finding, ActionGroup::Go, ActionGroup::View})
        menu->addMenu(label(group))->addActions(actions.inGroup(group));
    menu->addSeparator();
    menu->addActions(unsorted);
    return menu;
}

} // namespace gavel
