// SPDX-License-Identifier: MIT
#include "ui/theme/theme.h"

#include "model/tr.h"
#include "ui/theme/flatstyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPixmapCache>
#include <QStyleHints>
#include <QToolTip>

#include <algorithm>

namespace gavel {
namespace {

constexpr qreal smallestBodyPoints = 9.75;

Theme *theTheme = nullptr;

struct Shades {
    QRgb light;
    QRgb dark;
};

Shades shades(Tone tone)
{
    switch (tone) {
    case Tone::Background: return {0xffffff, 0x171a21};
    case Tone::Pane: return {0xf6f7f9, 0x1e222b};
    case Tone::Hairline: return {0xe1e4e9, 0x2f3541};
    case Tone::Muted: return {0x5d6675, 0x9aa3b3};
    case Tone::Accent: return {0x3b5bdb, 0x8aa2ff};
    case Tone::OnAccent: return {0xffffff, 0x11141a};
    case Tone::Selection: return {0xe8edff, 0x273154};
    case Tone::Bad: return {0xc4262e, 0xff8585};
    case Tone::Warning: return {0xa85400, 0xf3b060};
    case Tone::Neutral: return {0x56637a, 0xa2aec4};
    case Tone::Good: return {0x1a7740, 0x6bd393};
    case Tone::Person: return {0x7440c0, 0xc5a3ff};
    case Tone::AddedLine: return {0xe9f8ee, 0x18301f};
    case Tone::RemovedLine: return {0xfdecec, 0x3a1f22};
    case Tone::CodeKeyword: return {0x8430b8, 0xd2a8ff};
    case Tone::CodeType: return {0x0b6b80, 0x7fd6e6};
    case Tone::CodeFunction: return {0x1450b8, 0x8cbcff};
    case Tone::CodeString: return {0x0a6b4a, 0x8fdcab};
    case Tone::CodeNumber: return {0x9c4a00, 0xf5bd7d};
    case Tone::Text: break;
    }
    return {0x1b2028, 0xe3e6ec};
}

QPalette makePalette()
{
    QPalette palette(colour(Tone::Background), colour(Tone::Background));
    const auto set = [&](Tone tone, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour(tone));
    };
    set(Tone::Background, {QPalette::Window, QPalette::Base, QPalette::Button, QPalette::Light});
    set(Tone::Pane, {QPalette::AlternateBase, QPalette::ToolTipBase, QPalette::Midlight});
    set(Tone::Hairline, {QPalette::Mid, QPalette::Dark, QPalette::Shadow});
    set(Tone::Text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(Tone::Muted, {QPalette::PlaceholderText});
    set(Tone::Accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    set(Tone::OnAccent, {QPalette::HighlightedText, QPalette::BrightText});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mix(Tone::Background, Tone::Muted, 0.7F));
    return palette;
}

QFont preferring(const QString &family, QFont fallback)
{
    if (QFontDatabase::hasFamily(family))
        fallback.setFamilies({family});
    return fallback;
}

} // namespace

Theme::Theme()
    : m_body(preferring(u"Inter"_s, QApplication::font())),
      m_code(preferring(u"JetBrains Mono"_s, QFontDatabase::systemFont(QFontDatabase::FixedFont)))
{
    theTheme = this;
    // Once our own palette is set, it no longer tells what the system chose.
    const QPalette system = QApplication::palette();
    m_startedDark = system.window().color().lightness() < system.windowText().color().lightness();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { setAppearance(m_appearance); });
#endif
    m_body.setPointSizeF(std::max(m_body.pointSizeF(), smallestBodyPoints));
    // A reviewer has to see the characters as they are, so no ligatures.
    m_code.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setStyle(new FlatStyle);
    QApplication::setFont(m_body);
    setAppearance(Appearance::System);
}

Theme::~Theme()
{
    theTheme = nullptr;
}

Theme &Theme::instance()
{
    return *theTheme;
}

void Theme::setAppearance(Appearance appearance)
{
    m_appearance = appearance;
    m_dark = appearance == Appearance::System ? systemIsDark() : appearance == Appearance::Dark;
    QPixmapCache::clear();
    QApplication::setPalette(makePalette());
    QToolTip::setPalette(QApplication::palette());
    emit changed();
}

bool Theme::systemIsDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_startedDark;
}

QFont Theme::font(Face face) const
{
    // Sizes are in thirteenths of the body text.
    const auto sized = [this](QFont font, qreal size, QFont::Weight weight = QFont::Normal) {
        font.setPointSizeF(m_body.pointSizeF() * size / 13);
        font.setWeight(weight);
        return font;
    };
    switch (face) {
    case Face::Strong: return sized(m_body, 13, QFont::DemiBold);
    case Face::Small: return sized(m_body, 12);
    case Face::Pill: return sized(m_body, 11, QFont::DemiBold);
    case Face::Title: return sized(m_body, 16, QFont::DemiBold);
    case Face::Display: return sized(m_body, 26, QFont::DemiBold);
    case Face::Code: return sized(m_code, 13);
    case Face::SmallCode: return sized(m_code, 12);
    case Face::Caption: {
        QFont caption = sized(m_body, 11, QFont::DemiBold);
        caption.setCapitalization(QFont::AllUppercase);
        caption.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
        return caption;
    }
    case Face::Body: break;
    }
    return m_body;
}

QColor colour(Tone tone)
{
    return QColor::fromRgb(Theme::instance().isDark() ? shades(tone).dark : shades(tone).light);
}

QColor tint(Tone tone)
{
    return mix(Tone::Background, tone, Theme::instance().isDark() ? 0.16F : 0.11F);
}

QColor mix(Tone base, Tone added, float share)
{
    const QColor from = colour(base);
    const QColor to = colour(added);
    const auto between = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()));
}

QFont fontFor(Face face)
{
    return Theme::instance().font(face);
}

} // namespace gavel
