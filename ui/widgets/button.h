// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/icons.h"
#include "ui/theme/painting.h"

#include <QPushButton>

#include <functional>
#include <optional>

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
    [[nodiscard]] ButtonKind kind() const { return m_kind; }
    /// An icon before the text, in the text's tone.
    Button *setGlyph(std::optional<Icon> glyph);
    /// Shows the icon alone. The text is still its name, and with the detail its tooltip.
    Button *setGlyphOnly(bool only);
    /// Whether some of its text has no room.
    [[nodiscard]] bool isShortened() const;
    /// The second text: a key's name, a tab's count, a choice's effect, or the answer.
    Button *setDetail(const QString &detail, Tone tone = Tone::Muted);
    /// Makes the action's key the detail, and follows it when it is remapped, until the next setDetail().
    Button *showKey(const QAction *action);
    [[nodiscard]] QString detail() const { return m_detail; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] Face face() const;
    [[nodiscard]] Tone textTone() const;
    [[nodiscard]] int detailWidth() const;
    [[nodiscard]] int glyphWidth() const;
    void paintGround(QPainter &painter) const;
    void paintOneLine(QPainter &painter) const;
    void paintTwoLines(QPainter &painter) const;

    ButtonKind m_kind;
    QString m_detail;
    Tone m_detailTone = Tone::Muted;
    std::optional<Icon> m_glyph;
    bool m_glyphOnly = false;
    QMetaObject::Connection m_keyWatch;
};

/// A button that triggers the action and shows its key, remapped too. It takes the action's text unless given another.
[[nodiscard]] Button *actionButton(QAction *action, ButtonKind kind = ButtonKind::Plain, const QString &text = {});
/// A quiet, square button. For a toggle, call setCheckable(): it is filled while it is on.
[[nodiscard]] Button *iconButton(Icon icon, const QString &name, std::function<void()> onClick = {});
/// The same for an action, whose text, key, availability and tick it follows.
[[nodiscard]] Button *iconButton(Icon icon, QAction *action);
/// The action's key as it is printed: "y", "Ctrl+K".
[[nodiscard]] QString keyText(const QAction *action);
[[nodiscard]] QString keyText(const QKeySequence &key);

} // namespace gavel
