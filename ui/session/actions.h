// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/pageid.h"

#include <QHash>
#include <QKeySequence>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>
#include <optional>

class QAction;
class QWidget;

namespace gavel {

enum class ActionGroup { Review, Finding, Go, View };
[[nodiscard]] QString label(ActionGroup group);

struct ActionSpec {
    QString id; ///< stable: "finding.uphold"
    ActionGroup group = ActionGroup::Review;
    QString text;
    QKeySequence keys; ///< until the user chooses others
    std::function<void()> run;
    std::function<bool()> available; ///< empty for always
    /// The only page on which it is available, so that other pages may use its keys. Without one, the keys of the
    /// Finding group work on the Findings page, and all others everywhere.
    std::optional<PageId> page;
    QList<QKeySequence> otherKeys;
    std::function<bool()> checked; ///< for a switch: whether it is on
    bool grave = false;            ///< it cannot be given a key that works without Ctrl, Alt or Meta
};

/// Every command of the window, defined once. Menus, keys, the shortcut sheet and the palette are views of it.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget *window) : m_window(window) {}

    void add(const ActionSpec &spec);
    /// Enables those that are available now, and sets the switches.
    void refresh() const;
    /// Empty while the start page is shown.
    void setPage(std::optional<PageId> page);

    /// The id must exist.
    [[nodiscard]] QAction *operator[](const QString &id) const;
    /// Null if there is none.
    [[nodiscard]] QAction *find(const QString &id) const;
    [[nodiscard]] QList<QAction *> inGroup(ActionGroup group) const;
    [[nodiscard]] QList<QAction *> all() const;
    [[nodiscard]] const ActionSpec &spec(const QAction *action) const;

    /// The action's first key as it is printed, or empty. A text that uses it is set again on keysChanged().
    [[nodiscard]] QString keyOf(const QString &id) const;
    /// The page to which the action's keys are confined.
    [[nodiscard]] std::optional<PageId> scopeOf(const QAction *action) const;
    /// The other actions that have this key somewhere where `action` would want it.
    [[nodiscard]] QList<QAction *> rivals(const QAction *action, const QKeySequence &key) const;
    /// Why the action cannot have this key. Empty if it can.
    [[nodiscard]] QString refusal(const QAction *action, const QKeySequence &key) const;
    [[nodiscard]] QList<QKeySequence> defaultKeys(const QAction *action) const;
    /// Takes the keys from any rivals, and remembers all that. Keys that are refused are left out.
    void setKeys(QAction *action, const QList<QKeySequence> &keys);
    void resetKeys();

    static constexpr ActionGroup groups[] = {ActionGroup::Review, ActionGroup::Finding, ActionGroup::Go,
                                             ActionGroup::View};

signals:
    void keysChanged();

private:
    struct Entry {
        QAction *action = nullptr;
        ActionSpec spec;
    };

    void assignKeys(QAction *action);
    void remember(const QAction *action);

    QWidget *m_window;
    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_index;
    std::optional<PageId> m_page;
    std::optional<QHash<QString, QList<QKeySequence>>> m_chosen; ///< the user's keys, read when first needed
};

} // namespace gavel
