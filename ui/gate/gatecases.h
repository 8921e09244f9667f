// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/widgets/itemlist.h"

/// The gate's escalations and the Notary's disagreements, for the lead's queue.
namespace gavel {

class AnswerForm;
class ScrollPane;
class Workbench;

/// One row for each of GateState::waiting(). Their keys start with "gate:".
[[nodiscard]] QList<ListItem> gateItems(const Review &review);

/// One verdict in full, above the form that answers it.
class GateCaseView : public QWidget {
    Q_OBJECT

public:
    explicit GateCaseView(Workbench &bench, int margin = 28);

    /// One of the open review's, or of the repository's files.
    void setCase(const QString &key);
    void setVerdict(const GateVerdict &verdict);
    [[nodiscard]] AnswerForm *form() const { return m_form; }

private:
    Workbench &m_bench;
    int m_margin;
    ScrollPane *m_record;
    AnswerForm *m_form;
    QWidget *m_formBand;
};

} // namespace gavel
