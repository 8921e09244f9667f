// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QBoxLayout;

namespace gavel {

class Button;
class Label;

[[nodiscard]] QString label(PageId page);

/// Whether asking the gate is all that is left to do.
[[nodiscard]] bool isDueAtGate(const Review &review);

/// What is under review, the panels' results, the three answers, the next step and the tabs.
class Header : public QWidget {
    Q_OBJECT

public:
    explicit Header(Workbench &bench);

    void setPage(PageId page);
    /// Says that the answers are about code that has changed since.
    void setOvertaken(bool overtaken);

private:
    void refresh();
    void showPanels();
    [[nodiscard]] Button *menuButton();

    Workbench &m_bench;
    Label *m_name;
    Label *m_target;
    Label *m_facts;
    Button *m_readiness;
    Button *m_verdict;
    Button *m_gate;
    Button *m_next;
    Button *m_runPanel;
    Button *m_read;
    QBoxLayout *m_panels;
    QString m_runningPanel;
    bool m_overtaken = false;
    QMap<PageId, Button *> m_tabs;
};

} // namespace gavel
