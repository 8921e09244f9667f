// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/theme/painting.h"
#include "ui/widgets/button.h"

namespace gavel {

/// What a review would come to after an act. It is small, so the review itself can stay on the worker.
struct Effect {
    ReadinessState readiness = ReadinessState::Ready;
    VerdictState verdict{};
    int serious = 0; ///< standing clusters that are major or worse
    QStringList causes;
};

[[nodiscard]] Effect effectOf(const Review &after);
/// "Reports would go from Not ready to Ready.", and the same for the change, a line each.
[[nodiscard]] QString effectText(const Review &before, const Effect &after);

/// A choice that shows its action's key, and what it would do to Readiness and to the verdict. An answer that would
/// change stands out.
class EffectButton : public Button {
public:
    EffectButton(const QString &text, const QAction *action, std::function<void()> onClick);

    void showEffect(const Review &before, const Effect &after);
    /// In place of an effect.
    void showRemark(const QString &remark);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Answer {
        QString question;
        Pill answer;
        bool changes = false;
    };

    const QAction *m_action;
    QList<Answer> m_answers;
};

} // namespace gavel
