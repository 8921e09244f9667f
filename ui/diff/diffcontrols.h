// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>
#include <QPointer>

#include <array>

class QAction;

namespace gavel {

class Actions;
class DiffPane;

/// What all diffs of the window share: the user's remembered choices, and the commands, which act on the diff in front.
class DiffControls : public QObject {
    Q_OBJECT

public:
    enum class Choice { Split, IgnoreWhitespace, FileTree, Wrap };

    DiffControls();

    /// Once, when the window has its actions.
    void addActions(Actions &actions);
    /// Null if there is none.
    [[nodiscard]] QAction *action(const QString &id) const;
    /// Those of addActions(), for a diff in a dialog, which the window's keys do not reach.
    [[nodiscard]] const QList<QAction *> &ownActions() const { return m_own; }

    [[nodiscard]] bool isOn(Choice choice) const { return m_on[static_cast<size_t>(choice)]; }
    void set(Choice choice, bool on);

    /// Call it when a pane is shown or hidden, or gains or loses its code.
    void noteState(DiffPane *pane);

signals:
    void changed();

private:
    /// The last one shown of those that are on screen, if it shows code.
    [[nodiscard]] DiffPane *front() const;

    std::array<bool, 4> m_on{};
    QPointer<Actions> m_actions;
    QList<QAction *> m_own;
    QList<QPointer<DiffPane>> m_panes;
};

} // namespace gavel
