// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>

namespace gavel {

/// A colour's meaning. No other file names a colour.
enum class Tone {
    Background,
    Pane,
    Hairline,
    Text,
    Muted,
    Accent,
    OnAccent,
    Selection,
    Bad,
    Warning,
    Neutral,
    Good,
    Person, ///< something waits for a person
    AddedLine,
    RemovedLine,
    CodeKeyword,
    CodeType,
    CodeFunction,
    CodeString,
    CodeNumber,
};

enum class Face { Body, Strong, Small, Caption, Pill, Title, Display, Code, SmallCode };

enum class Appearance { System, Light, Dark };
constexpr auto wireNames(Appearance)
{
    return std::array{"system", "light", "dark"};
}

/// The application's look. Make it once, after the application object and before any widget.
class Theme : public QObject {
    Q_OBJECT

public:
    Theme();
    ~Theme() override;

    [[nodiscard]] static Theme &instance();

    void setAppearance(Appearance appearance);
    [[nodiscard]] bool isDark() const { return m_dark; }
    [[nodiscard]] QFont font(Face face) const;

signals:
    void changed();

private:
    [[nodiscard]] bool systemIsDark() const;

    Appearance m_appearance = Appearance::System;
    bool m_startedDark = false;
    bool m_dark = false;
    QFont m_body;
    QFont m_code;
};

[[nodiscard]] QColor colour(Tone tone);
/// A faint, opaque wash of the tone, on which text in that tone stays readable.
[[nodiscard]] QColor tint(Tone tone);
[[nodiscard]] QColor mix(Tone base, Tone added, float share);
[[nodiscard]] QFont fontFor(Face face);

} // namespace gavel
