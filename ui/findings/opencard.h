// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/widgets/layouts.h"

#include <array>

class QMenu;

namespace gavel {

class Actions;
class Label;
class PillLabel;
class TitleLine;
class Workbench;

/// The chosen cluster's card in the code, with the buttons that rule on it. One serves all clusters in turn.
class OpenCard : public Card {
public:
    /// The finding's actions must exist.
    explicit OpenCard(Workbench &bench);

    /// `selected` is how many clusters the buttons would rule on instead.
    void present(const FindingState &lead, int selected);

private:
    Workbench &m_bench;
    PillLabel *m_severity;
    TitleLine *m_title;
    std::array<PillLabel *, 2> m_pills;
    Label *m_body;
    QWidget *m_extras = nullptr;
    Label *m_selected;
    QString m_source; ///< of the body
};

/// Adds what can be done with a finding, apart from the four rulings that have buttons.
void addFurtherActions(QMenu &menu, const Actions &actions);

} // namespace gavel
