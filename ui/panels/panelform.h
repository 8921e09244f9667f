// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "workflow/panels/panels.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gavel {

class Form;
class SeatTable;

/// The choices for one run of one kind of panel.
class PanelForm : public QWidget {
    Q_OBJECT
public:
    PanelForm(const PanelChoices &choices, const ProviderBook &book, const PanelRequest &start);

    /// Fails, naming the field, for what cannot be read.
    [[nodiscard]] Result<PanelRequest> request() const;
    void showPlan(const PanelPlan &plan);

signals:
    void changed();

private:
    void addCommitteeFields(Form *form, const PanelChoices &choices);
    void addCouncilFields(Form *form);
    void addPersonaFields(Form *form, const PanelChoices &choices);
    void addSpendingFields(Form *form, const PanelRequest &start);
    [[nodiscard]] QLineEdit *optionInput(QString PanelOptions::*option, const QString &name,
                                         const QString &placeholder);

    PanelOptions m_options;
    bool m_ticksAreOwn = false; ///< the user has changed them, so they no longer follow the plan
    SeatTable *m_seats;
    QComboBox *m_size = nullptr;
    QLineEdit *m_tokenCap = nullptr;
    QLineEdit *m_dollarCap = nullptr;
    QCheckBox *m_fresh = nullptr;
};

} // namespace gavel
