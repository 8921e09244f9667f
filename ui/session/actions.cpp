// SPDX-License-Identifier: MIT
#include "ui/session/actions.h"

#include "model/tr.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"

#include <QAction>
#include <QShortcut>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QHash<QString, QList<QKeySequence>> storedKeys()
{
    QHash<QString, QList<QKeySequence>> chosen;
    for (const QString &id : memory::keysIn(u"keys"_s)) {
        QList<QKeySequence> &keys = chosen[id];
        for (const QString &text : memory::read(u"keys/"_s + id).toStringList())
            keys.append(QKeySequence::fromString(text));
    }
    return chosen;
}

bool isSingleKey(QKeyCombination key)
{
    return !key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// The keys by which one moves through controls, uses them and submits forms.
bool isReserved(QKeyCombination key)
{
    constexpr std::array always{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape};
    constexpr std::array alone{Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Space,   Qt::Key_Up,
                               Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right,   Qt::Key_Home,
                               Qt::Key_End,  Qt::Key_PageUp,  Qt::Key_PageDown};
    return std::ranges::count(always, key.key()) > 0 || (isSingleKey(key) && std::ranges::count(alone, key.key()) > 0);
}

} // namespace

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
    action->setCheckable(bool(spec.checked));
    // A key that is held down may move through findings, but must not rule on them.
    action->setAutoRepeat(spec.group == ActionGroup::Go);
    connect(action, &QAction::triggered, m_window, spec.run);
    if (spec.checked)
        connect(action, &QAction::triggered, this, &Actions::refresh);
    m_window->addAction(action);
    m_index.insert(spec.id, m_entries.size());
    m_entries.append({action, spec});
    assignKeys(action);
}

void Actions::refresh() const
{
    for (const auto &[action, spec] : m_entries) {
        action->setEnabled((!spec.page || spec.page == m_page) && (!spec.available || spec.available()));
        if (spec.checked)
            action->setChecked(spec.checked());
    }
}

void Actions::setPage(std::optional<PageId> page)
{
    m_page = page;
    // The window itself never has the focus, so a key that is confined to it is off.
    for (const Entry &entry : std::as_const(m_entries)) {
        const std::optional<PageId> scope = scopeOf(entry.action);
        entry.action->setShortcutContext(!scope || scope == page ? Qt::WindowShortcut : Qt::WidgetShortcut);
    }
    refresh();
}

QAction *Actions::operator[](const QString &id) const
{
    QAction *action = find(id);
    if (!action)
        qFatal("There is no action %s.", qPrintable(id));
    return action;
}

QAction *Actions::find(const QString &id) const
{
    const auto found = m_index.constFind(id);
    return found == m_index.cend() ? nullptr : m_entries[*found].action;
}

QList<QAction *> Actions::inGroup(ActionGroup group) const
{
    QList<QAction *> found;
    for (const Entry &entry : m_entries) {
        if (entry.spec.group == group)
            found.append(entry.action);
    }
    return found;
}

QList<QAction *> Actions::all() const
{
    QList<QAction *> found;
    for (const ActionGroup group : groups)
        found += inGroup(group);
    return found;
}

const ActionSpec &Actions::spec(const QAction *action) const
{
    return m_entries[m_index.value(action->objectName())].spec;
}

QString Actions::keyOf(const QString &id) const
{
    return keyText((*this)[id]);
}

std::optional<PageId> Actions::scopeOf(const QAction *action) const
{
    const ActionSpec &found = spec(action);
    return !found.page && found.group == ActionGroup::Finding ? PageId::Findings : found.page;
}

QList<QAction *> Actions::rivals(const QAction *action, const QKeySequence &key) const
{
    const std::optional<PageId> scope = scopeOf(action);
    QList<QAction *> found;
    for (const Entry &entry : m_entries) {
        if (entry.action == action || !entry.action->shortcuts().contains(key))
            continue;
        if (const std::optional<PageId> other = scopeOf(entry.action); !scope || !other || scope == other)
            found.append(entry.action);
    }
    return found;
}

QString Actions::refusal(const QAction *action, const QKeySequence &key) const
{
    if (key.count() != 1 || key[0].key() == Qt::Key_unknown)
        return Tr::tr("That is not a key.");
    if (isReserved(key[0]))
        return Tr::tr("%1 is needed to move through the window and to use its controls.")
            .arg(key.toString(QKeySequence::NativeText));
    const auto hasIt = [&key](const QShortcut *fixed) { return fixed->keys().contains(key); };
    if (key == QKeySequence::Copy || std::ranges::any_of(m_window->findChildren<QShortcut *>(), hasIt))
        return Tr::tr("%1 has a fixed meaning in the window's views.").arg(keyText(key));
    if (spec(action).grave && isSingleKey(key[0]))
        return Tr::tr("This command changes your files, so its key needs Ctrl, Alt or Meta.");
    return {};
}

QList<QKeySequence> Actions::defaultKeys(const QAction *action) const
{
    QList<QKeySequence> keys = QList{spec(action).keys} + spec(action).otherKeys;
    keys.removeAll(QKeySequence());
    return keys;
}

void Actions::setKeys(QAction *action, const QList<QKeySequence> &keys)
{
    QList<QKeySequence> allowed;
    for (const QKeySequence &key : keys) {
        if (allowed.contains(key) || !(defaultKeys(action).contains(key) || refusal(action, key).isEmpty()))
            continue;
        allowed.append(key);
        for (QAction *rival : rivals(action, key)) {
            QList<QKeySequence> left = rival->shortcuts();
            left.removeAll(key);
            rival->setShortcuts(left);
            remember(rival);
        }
    }
    action->setShortcuts(allowed);
    remember(action);
    emit keysChanged();
}

void Actions::resetKeys()
{
    memory::write(u"keys"_s, {});
    m_chosen.emplace();
    for (const Entry &entry : std::as_const(m_entries))
        entry.action->setShortcuts(defaultKeys(entry.action));
    emit keysChanged();
}

void Actions::assignKeys(QAction *action)
{
    if (!m_chosen)
        m_chosen = storedKeys();
    const auto isChosen = [this](const QAction *other) { return m_chosen->contains(other->objectName()); };
    const QList<QKeySequence> defaults = defaultKeys(action);
    QList<QKeySequence> keys = m_chosen->value(action->objectName(), defaults);
    // The file may have been edited by hand, and a new command's key may be one that the user has given to another.
    keys.removeIf([&](const QKeySequence &key) {
        return (!defaults.contains(key) && !refusal(action, key).isEmpty())
               || (!m_chosen->isEmpty() && std::ranges::any_of(rivals(action, key), isChosen));
    });
    for (const QKeySequence &key : isChosen(action) ? keys : QList<QKeySequence>()) {
        for (QAction *rival : rivals(action, key)) {
            QList<QKeySequence> left = rival->shortcuts();
            left.removeAll(key);
            rival->setShortcuts(left);
        }
    }
    action->setShortcuts(keys);
}

void Actions::remember(const QAction *action)
{
    const QString place = u"keys/"_s + action->objectName();
    QStringList texts;
    for (const QKeySequence &key : action->shortcuts())
        texts.append(key.toString());
    if (action->shortcuts() == defaultKeys(action))
        memory::write(place, {});
    else // the file cannot hold an empty list
        memory::write(place, texts.isEmpty() ? QVariant(u""_s) : QVariant(texts));
}

} // namespace gavel
