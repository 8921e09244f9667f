// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QObject>

#include <array>

namespace gavel {

class SystemScheme;

/// A colour's meaning. No other file names a colour. All are opaque, and every tone of text is readable on every
/// ground.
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
    AddedWord, ///< the changed words of an added line
    RemovedWord,
    FindMatch,     ///< behind every match of a search
    FindCurrent,   ///< behind the match that the user is at
    TextSelection, ///< behind selected characters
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
    [[nodiscard]] Appearance appearance() const { return m_appearance; }
    /// Sizes every face after this font. Widgets that exist already keep their sizes.
    void setSystemFont(const QFont &font);
    [[nodiscard]] bool isDark() const { return m_dark; }
    [[nodiscard]] QFont font(Face face) const;
    [[nodiscard]] int lineHeight(Face face) const;

signals:
    void changed();

private:
    Appearance m_appearance = Appearance::System;
    SystemScheme *m_system;
    bool m_dark = false;
    QList<QFont> m_fonts; ///< by Face
    QList<int> m_lineHeights;
};

[[nodiscard]] QColor colour(Tone tone);
/// A faint, opaque wash of the tone, on which text in that tone stays readable.
[[nodiscard]] QColor tint(Tone tone);
[[nodiscard]] QColor mix(Tone base, Tone added, float share);
[[nodiscard]] QFont fontFor(Face face);

} // namespace gavel
