// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/sheet.h"
#include "workflow/panels/panels.h"

#include <QTimer>

namespace gavel {

class Banner;
class Button;
class PanelRunner;
class Workbench;

/// The run while there is one, and otherwise the panels' results. Closing it leaves a run going.
class PanelsSheet : public Sheet {
    Q_OBJECT
public:
    /// Starts on the panel of this name, or else on the first.
    PanelsSheet(Workbench &bench, PanelRunner &runner, QWidget *parent, QString panel);

signals:
    void resumeWanted();
    /// The run dialog should open on this request, or with none on its own choice.
    void runWanted(const std::optional<gavel::PanelRequest> &request);

private:
    void addButtons();
    void refresh();
    void showResults();
    void showEnding();
    [[nodiscard]] const PanelState *shownPanel() const;
    /// The latest run was of the shown panel, and left something to ask.
    [[nodiscard]] bool isResumable() const;
    void chooseNextRun();

    Workbench &m_bench;
    PanelRunner &m_runner;
    QString m_panel;
    Banner *m_banner;
    QTimer m_redraw;
    Button *m_notes = nullptr;
    Button *m_abort = nullptr;
    Button *m_forcePass = nullptr;
    Button *m_run = nullptr;
    Button *m_resume = nullptr;
    Button *m_cancel = nullptr;
    Button *m_close = nullptr;
};

} // namespace gavel
