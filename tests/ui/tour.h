// SPDX-License-Identifier: MIT
#pragma once

#include <QSet>
#include <QStringList>

class QAbstractButton;
class QAction;
class QWidget;

namespace gavel::test {

class Driver;

/// Opens pages and the dialogs that their commands, tabs and buttons lead to, inspects each, and changes nothing. Every
/// model that it meets is given to QAbstractItemModelTester.
class Tour {
public:
    /// The name starts those of its pictures.
    Tour(Driver &user, QString name);

    /// The open review's pages and the start page, with every dialog that is not yet visited or is named in `again`.
    void visit(const QString &scene, const QStringList &again = {});

    [[nodiscard]] const QStringList &faults() const { return m_faults; }
    [[nodiscard]] bool hasVisited(const QString &stop) const { return m_visited.contains(stop); }

private:
    [[nodiscard]] QAction *action(const QString &id) const;
    void visitCommands();
    void visitButtons(const QString &stop);
    template <class Open>
    void follow(const QString &stop, const Open &open);
    void visitDialog(const QString &stop);
    [[nodiscard]] QAbstractButton *untriedButton();
    void settle();
    void picture(QWidget *shown, const QString &stop) const;
    void look(const QString &stop);

    Driver &m_user;
    QString m_name;
    QString m_scene;
    QStringList m_faults;
    QSet<QString> m_tried; ///< ids of commands, and texts of buttons
    QSet<QString> m_visited;
};

} // namespace gavel::test
