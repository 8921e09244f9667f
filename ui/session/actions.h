// SPDX-License-Identifier: MIT
#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>

class QAction;
class QWidget;

namespace gavel {

enum class ActionGroup { Review, Finding, Go, View };

[[nodiscard]] QString label(ActionGroup group);

struct ActionSpec {
    QString id; ///< stable: "finding.uphold"
    ActionGroup group = ActionGroup::Review;
    QString text;
    QKeySequence keys;
    std::function<void()> run;
    std::function<bool()> available; ///< empty for always
};

/// Every command of the window, defined once. Menus, keys, the shortcut sheet and the palette are views of it.
class Actions {
public:
    explicit Actions(QWidget *window) : m_window(window) {}

    void add(const ActionSpec &spec);
    /// Enables those that are available now.
    void refresh() const;

    /// The id must exist.
    [[nodiscard]] QAction *operator[](const QString &id) const;
    [[nodiscard]] QList<QAction *> inGroup(ActionGroup group) const;

    static constexpr ActionGroup groups[] = {ActionGroup::Review, ActionGroup::Finding, ActionGroup::Go,
                                             ActionGroup::View};

private:
    struct Entry {
        QAction *action = nullptr;
        ActionGroup group = ActionGroup::Review;
        std::function<bool()> available;
    };

    QWidget *m_window;
    QList<Entry> m_entries;
};

} // namespace gavel
