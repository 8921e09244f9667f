// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/painting.h"

#include <QLabel>

namespace gavel {

/// One line of plain text, shortened when there is no room. It never guesses at rich text, and shows hidden characters.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Face face = Face::Body, Tone tone = Tone::Text);

    void setPlainText(const QString &text);
    void setTone(Tone tone);
    /// Whether some of its text has no room. One line then shows the whole as its tooltip.
    [[nodiscard]] bool isShortened() const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Face m_face;
    Tone m_tone;
};

/// Plain text that wraps and can be selected.
[[nodiscard]] Label *paragraph(const QString &text, Face face = Face::Body, Tone tone = Tone::Text);
/// A small, muted paragraph.
[[nodiscard]] Label *note(const QString &text);
/// A finding's title, in which what stands between backticks is shown as code.
[[nodiscard]] Label *titleParagraph(const QString &title, Face face = Face::Body);
/// The heading of a section, with room above it.
[[nodiscard]] Label *caption(const QString &text);
/// Untrusted Markdown. Null if there is no text.
[[nodiscard]] Label *markdown(const QString &source, Tone tone = Tone::Text);

/// Like titleParagraph(), on one line.
class TitleLine : public Label {
public:
    TitleLine(const QString &title, Face face);

    void setTitle(const QString &title);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    Face m_titleFace;
};

class PillLabel : public QLabel {
public:
    explicit PillLabel(Pill pill = {});
    void setPill(Pill pill);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Pill m_pill;
};

[[nodiscard]] QLayout *pillRow(const QList<Pill> &pills);

} // namespace gavel
