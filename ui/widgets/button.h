// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/painting.h"

#include <QPushButton>

#include <functional>

namespace gavel {

enum class ButtonKind {
    Plain,
    Primary, ///< one for each view
    Quiet,
    Link,
    Tab,     ///< checkable, underlined when on
    Segment, ///< checkable, filled when on
    Choice,  ///< checkable: a radio button on a card, with its effect beneath
    Answer,  ///< a question above its answer
};

/// Every button of the window. Its text is plain, and may be untrusted.
class Button : public QPushButton {
    Q_OBJECT

public:
    explicit Button(const QString &text, ButtonKind kind = ButtonKind::Plain, std::function<void()> onClick = {});

    void setKind(ButtonKind kind);
    /// The second text: a key's name, a tab's count, a choice's effect, or the answer.
    Button *setDetail(const QString &detail, Tone tone = Tone::Muted);
    [[nodiscard]] QString detail() const { return m_detail; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] Face face() const;
    [[nodiscard]] Tone textTone() const;
    [[nodiscard]] int detailWidth() const;
    void paintGround(QPainter &painter) const;
    void paintOneLine(QPainter &painter) const;
    void paintTwoLines(QPainter &painter) const;

    ButtonKind m_kind;
    QString m_detail;
    Tone m_detailTone = Tone::Muted;
};

/// A button that triggers the action and shows its key. It takes the action's text unless given another.
[[nodiscard]] Button *actionButton(QAction *action, ButtonKind kind = ButtonKind::Plain, const QString &text = {});
/// The action's key as it is printed: "y", "Ctrl+K".
[[nodiscard]] QString keyText(const QAction *action);

} // namespace gavel
