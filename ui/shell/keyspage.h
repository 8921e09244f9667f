// SPDX-License-Identifier: MIT
#pragma once

#include <QKeySequence>
#include <QWidget>

class QAction;
class QLineEdit;
class QTreeWidget;

namespace gavel {

class Actions;
class Banner;
class Button;
class StateView;

/// The page of the Settings sheet on which commands are given keys.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Actions &actions);

protected:
    /// Esc declines what the banner asks, before it closes the sheet.
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Listening { No, ToReplace, ToAdd };

    void showKeys();
    void narrow();
    void showChosen();
    void listen(Listening purpose);
    void take(const QKeySequence &key);
    /// Asks first if another command would lose a key.
    void propose(QAction *action, const QList<QKeySequence> &keys);
    [[nodiscard]] QAction *chosen() const;

    Actions &m_actions;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
    StateView *m_state;
    Banner *m_banner;
    QLineEdit *m_ear; ///< has the focus while a key is awaited
    Button *m_change;
    Button *m_add;
    Button *m_remove;
    Button *m_reset;
    Button *m_resetAll;
    Listening m_listening = Listening::No;
};

} // namespace gavel
