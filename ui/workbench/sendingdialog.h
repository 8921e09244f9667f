// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/actdialog.h"
#include "workflow/providers/duties.h"

class QComboBox;

namespace gavel {

class Workbench;

struct RequestText {
    QString title;
    QString text;
};

void showRequests(const QList<RequestText> &requests, QWidget *owner);

struct SendingPrompt {
    QString title;
    QString explanation;
    QString verb;
    Duty duty = Duty::Gatekeeper;
    QString withoutModel; ///< if the work can be done by code alone: what to call that choice
};

/// Lets the user choose who does a duty, and shows what would be sent and where. Nothing is sent until they agree.
class SendingDialog : public ActDialog {
    Q_OBJECT
public:
    /// `plan` runs on the session's worker. `send` is called once the dialog has closed. The choice is empty for work
    /// without a model.
    using Plan = std::function<Result<Disclosure>(Workspace &, const std::optional<ModelChoice> &)>;
    using Send = std::function<void(const std::optional<ModelChoice> &)>;
    SendingDialog(Workbench &bench, QWidget *parent, const SendingPrompt &prompt, Plan plan, const Send &send);

    /// Beneath the choice of the model.
    void addField(QWidget *field);
    /// For when such a field changes what would be sent.
    void setPlan(Plan plan);

private:
    void offer(const ProviderBook &book);
    void replan();
    [[nodiscard]] std::optional<ModelChoice> choice() const;

    Workbench &m_bench;
    SendingPrompt m_prompt;
    Plan m_plan;
    QComboBox *m_provider;
    QBoxLayout *m_fields;
    QBoxLayout *m_disclosure;
    int m_asked = 0; ///< only the latest plan is shown
};

} // namespace gavel
