// SPDX-License-Identifier: MIT
#include "ui/session/actions.h"

#include "model/tr.h"

#include <QAction>
#include <QWidget>

namespace gavel {

QString label(ActionGroup group)
{
    switch (group) {
    case ActionGroup::Finding: return Tr::tr("Finding");
    case ActionGroup::Go: return Tr::tr("Go");
    case ActionGroup::View: return Tr::tr("View");
    case ActionGroup::Review: break;
    }
    return Tr::tr("Review");
}

void Actions::add(const ActionSpec &spec)
{
    auto *action = new QAction(spec.text, m_window);
    action->setObjectName(spec.id);
    action->setShortcut(spec.keys);
    // A key that is held down may move through findings, but must not rule on them.
    action->setAutoRepeat(spec.group == ActionGroup::Go);
    QObject::connect(action, &QAction::triggered, m_window, spec.run);
    m_window->addAction(action);
    m_entries.append({action, spec.group, spec.available});
}

void Actions::refresh() const
{
    for (const Entry &entry : m_entries)
        entry.action->setEnabled(!entry.available || entry.available());
}

QAction *Actions::operator[](const QString &id) const
{
    for (const Entry &entry : m_entries) {
        if (entry.action->objectName() == id)
            return entry.action;
    }
    qFatal("There is no action %s.", qPrintable(id));
}

QList<QAction *> Actions::inGroup(ActionGroup group) const
{
    QList<QAction *> found;
    for (const Entry &entry : m_entries) {
        if (entry.group == group)
            found.append(entry.action);
    }
    return found;
}

} // namespace gavel
