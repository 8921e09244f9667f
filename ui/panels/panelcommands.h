// SPDX-License-Identifier: MIT
#pragma once

#include "ui/panels/panelrunner.h"

#include <QPointer>

class QDialog;
class QWidget;

namespace gavel {

class Workbench;

/// The commands that set up providers, run a panel and show the results.
class PanelCommands : public QObject {
    Q_OBJECT
public:
    PanelCommands(Workbench &bench, QWidget *window);

private:
    /// With no request, the dialog starts on the panel that is due, or else on the first that can sit.
    void chooseRun(const std::optional<PanelRequest> &request);
    void start(const PanelRequest &request, const PanelPlan &plan);
    void resume();
    void showPanels(const QString &panel);
    void announceEnding();
    [[nodiscard]] bool hasSheetOpen() const;

    Workbench &m_bench;
    QWidget *m_window;
    PanelRunner *m_runner;
    QPointer<QDialog> m_sheet; ///< the run dialog, or the results
};

} // namespace gavel
