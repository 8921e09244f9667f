// SPDX-License-Identifier: MIT
#pragma once

#include <QWidget>

class QBoxLayout;

namespace gavel {

class Button;
class Label;
class ReviewCommands;
class ReviewList;
class Workbench;

/// The ways to a review, what waits for the user, and what they looked at lately. It is built when it is first shown.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Workbench &bench, ReviewCommands &commands);

    void step(int rows);
    /// Puts the focus where the user is likeliest to begin.
    void takeFocus();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void build();
    [[nodiscard]] QWidget *topBar();
    [[nodiscard]] QBoxLayout *ways();
    [[nodiscard]] QBoxLayout *reviewersAndGate();
    void refresh();

    Workbench &m_bench;
    ReviewCommands &m_commands;
    ReviewList *m_reviews = nullptr;
    Button *m_back = nullptr;
    Button *m_open = nullptr;
    Label *m_repository = nullptr;
    QWidget *m_inRepository = nullptr;
    Label *m_analysers = nullptr;
    Button *m_verdicts = nullptr;
};

} // namespace gavel
