// SPDX-License-Identifier: MIT
#pragma once

#include <QTimer>
#include <QWidget>

namespace gavel {

class Button;
class Label;
class Workbench;

/// The review in figures, what was just done, and the progress of whatever takes longer than a moment.
class StatusBar : public QWidget {
    Q_OBJECT

public:
    explicit StatusBar(Workbench &bench);

private:
    void refresh();

    Workbench &m_bench;
    Label *m_figures;
    Button *m_reports;
    Button *m_cycle;
    Label *m_step;
    QWidget *m_progress;
    QTimer m_slow;
};

} // namespace gavel
