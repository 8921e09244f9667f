// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QBoxLayout;

namespace gavel {

class Button;
class Label;

[[nodiscard]] QString label(PageId page);

/// What is under review, the panels' results, the three answers, the next step and the tabs.
class Header : public QWidget {
    Q_OBJECT

public:
    explicit Header(Workbench &bench);

    void setPage(PageId page);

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
    QBoxLayout *m_panels;
    QString m_runningPanel;
    QMap<PageId, Button *> m_tabs;
};

} // namespace gavel
