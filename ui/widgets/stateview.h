// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

#include <QTimer>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QStackedLayout;

namespace gavel {

/// A pane's content, or else why there is none. Each state has a sign, a colour and words of its own.
class StateView : public QWidget {
    Q_OBJECT

public:
    enum class State { Content, Loading, Empty, Filtered, Failed };

    /// Starts by showing the content, to which it passes the focus. With none, that state is blank.
    explicit StateView(QWidget *content = nullptr);

    /// Free if the content is shown already.
    void showContent();
    /// What is shown stays for 100 ms more, so that quick work never flickers.
    void showLoading(const QString &what, const std::function<void()> &cancel = {});
    /// There is nothing, and that is no fault. Takes over `action`, a button for what to do about it.
    void showEmpty(const QString &title, const QString &explanation = {}, QWidget *action = nullptr);
    /// Like showEmpty(), where nothing is good news: "No disputes".
    void showDone(const QString &title, const QString &explanation = {}, QWidget *action = nullptr);
    /// There is something, but a filter hides it all. The title says how much: "12 findings are hidden".
    void showFiltered(const QString &title, const std::function<void()> &clearFilter);
    void showFailed(const Error &error, const std::function<void()> &retry = {});

    [[nodiscard]] State state() const { return m_state; }

private:
    void present(QBoxLayout *message, const QString &spoken);

    QStackedLayout *m_stack;
    QWidget *m_content;
    QWidget *m_message = nullptr;
    State m_state = State::Content;
    QTimer m_slow;
    QString m_loading;
    std::function<void()> m_cancel;
};

} // namespace gavel
