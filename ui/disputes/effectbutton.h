// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/theme/painting.h"
#include "ui/widgets/button.h"

namespace gavel {

/// "Reports would go from Not ready to Ready.", and the same for the change, a line each.
[[nodiscard]] QString effectText(const Review &before, const Review &after);

/// A choice that shows what it would do to Readiness and to the verdict. An answer that would change stands out.
class EffectButton : public Button {
public:
    EffectButton(const QString &text, const QKeySequence &key, std::function<void()> onClick);

    void showEffect(const Review &before, const Review &after);
    /// In place of an effect.
    void showRemark(const QString &remark);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Answer {
        QString question;
        Pill answer;
        bool changes = false;
    };

    QString m_key;
    QList<Answer> m_answers;
};

} // namespace gavel
