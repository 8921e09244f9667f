// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "ui/session/actdialog.h"
#include "workflow/panels/panels.h"

namespace gavel {

class PanelForm;
class ScrollPane;
class Workbench;

/// Chooses a panel, and shows its plan as the choices change. Only a request whose plan is on screen can be sent.
class RunDialog : public ActDialog {
    Q_OBJECT
public:
    using Choices = QMap<PanelKind, PanelChoices>;

    RunDialog(Workbench &bench, QWidget *parent, const Choices &choices, const ProviderBook &book,
              const PanelRequest &start);

signals:
    void approved(const gavel::PanelRequest &request, const gavel::PanelPlan &plan);

private:
    [[nodiscard]] QBoxLayout *kindButtons(PanelKind chosen);
    void choose(PanelKind kind);
    void showForm(const PanelRequest &start);
    void setUpProviders();
    void invalidate();
    void plan();
    void showProblem(const Error &problem);

    Workbench &m_bench;
    Choices m_choices;
    ProviderBook m_book;
    ScrollPane *m_formPane;
    ScrollPane *m_planPane;
    QWidget *m_planCard;
    PanelForm *m_form = nullptr;
    PanelRequest m_request; ///< the last that the form gave
    PanelPlan m_plan;
    QTimer m_typing;
    int m_edits = 0;
};

} // namespace gavel
