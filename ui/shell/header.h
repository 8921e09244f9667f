// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

#include <QMap>

class QBoxLayout;

namespace gavel {

class Button;
class ReviewCounter;
class HubLink;
class Label;

/// What is under review, the panels' results, the three answers, the next step and the tabs.
class Header : public QWidget {
    Q_OBJECT

public:
    Header(Workbench &bench, const ReviewCounter &counter, const HubLink &hub);

    void setPage(PageId page);
    /// Says that the answers are about code that has changed since.
    void setOvertaken(bool overtaken);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void showPanels();
    /// Shows as many of the lesser buttons as leave room for the review's name.
    void fit();

    Workbench &m_bench;
    const ReviewCounter &m_counter;
    const HubLink &m_hub;
    Label *m_name;
    Label *m_target;
    Label *m_facts;
    Button *m_readiness;
    Button *m_verdict;
    Button *m_gate;
    Button *m_next;
    Button *m_runPanel;
    Button *m_read;
    std::array<Button *, 2> m_panels{};
    QStringList m_panelNames; ///< of those that the buttons stand for; empty for the one that is running
    QString m_runningPanel;
    bool m_overtaken = false;
    QMap<PageId, Button *> m_tabs;
};

} // namespace gavel
