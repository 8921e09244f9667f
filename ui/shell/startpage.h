// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/layouts.h"

namespace gavel {

class Workbench;

/// What the window shows while no review is open.
class StartPage : public ScrollPane {
    Q_OBJECT

public:
    explicit StartPage(Workbench &bench);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    [[nodiscard]] QBoxLayout *recentReviews();
    [[nodiscard]] QBoxLayout *reviewers();
    [[nodiscard]] QBoxLayout *gate();

    Workbench &m_bench;
};

} // namespace gavel
