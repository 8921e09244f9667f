// SPDX-License-Identifier: MIT
#include "ui/theme/theme.h"

#include "model/tr.h"
#include "ui/theme/flatstyle.h"
#include "ui/theme/systemscheme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QPixmapCache>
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
    case Tone::Muted: return {0x57606e, 0xa6afbe};
    case Tone::Accent: return {0x3453cf, 0x95abff};
    case Tone::OnAccent: return {0xffffff, 0x11141a};
    case Tone::Selection: return {0xe8edff, 0x273154};
    case Tone::Bad: return {0xb61f27, 0xff9191};
    case Tone::Warning: return {0x964a00, 0xf3b060};
    case Tone::Neutral: return {0x525f75, 0xa6b2c7};
    case Tone::Good: return {0x166c39, 0x6bd393};
    case Tone::Person: return {0x7440c0, 0xc5a3ff};
    case Tone::AddedLine: return {0xe9f8ee, 0x18301f};
    case Tone::RemovedLine: return {0xfdecec, 0x3a1f22};
    case Tone::AddedWord: return {0xbcefc9, 0x1d4a2a};
    case Tone::RemovedWord: return {0xfdd3d3, 0x662a2f};
    case Tone::FindMatch: return {0xfdeea0, 0x453c14};
    case Tone::FindCurrent: return {0xffd98a, 0x5c3a08};
    case Tone::TextSelection: return {0xcddffd, 0x293f70};
    case Tone::CodeKeyword: return {0x8430b8, 0xd2a8ff};
    case Tone::CodeType: return {0x0a677b, 0x7fd6e6};
    case Tone::CodeFunction: return {0x1450b8, 0x8cbcff};
    case Tone::CodeString: return {0x0a6b4a, 0x8fdcab};
    case Tone::CodeNumber: return {0x964700, 0xf5bd7d};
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

QFont faceOf(Face face, const QFont &body, const QFont &code)
{
    // Sizes are in thirteenths of the body text.
    const auto sized = [&body](QFont font, qreal size, QFont::Weight weight = QFont::Normal) {
        font.setPointSizeF(body.pointSizeF() * size / 13);
        font.setWeight(weight);
        return font;
    };
    switch (face) {
    case Face::Strong: return sized(body, 13, QFont::DemiBold);
    case Face::Small: return sized(body, 12);
    case Face::Pill: return sized(body, 11, QFont::DemiBold);
    case Face::Title: return sized(body, 16, QFont::DemiBold);
    case Face::Display: return sized(body, 26, QFont::DemiBold);
    case Face::Code: return sized(code, 13);
    case Face::SmallCode: return sized(code, 12);
    case Face::Caption: {
        QFont caption = sized(body, 11, QFont::DemiBold);
        caption.setCapitalization(QFont::AllUppercase);
        caption.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
        return caption;
    }
    case Face::Body: break;
    }
    return body;
}

} // namespace

Theme::Theme() : m_system(new SystemScheme(this))
{
    theTheme = this;
    connect(m_system, &SystemScheme::changed, this, [this] { setAppearance(m_appearance); });
    QApplication::setStyle(new FlatStyle);
    setSystemFont(QApplication::font());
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
    m_dark = appearance == Appearance::System ? m_system->isDark() : appearance == Appearance::Dark;
    QPixmapCache::clear();
    QApplication::setPalette(makePalette());
    // Or a paint could come between Gavel's own colours and Qt's.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
    QToolTip::setPalette(QApplication::palette());
    emit changed();
}

void Theme::setSystemFont(const QFont &font)
{
    QFont body = preferring(u"Inter"_s, font);
    // A font that is given in pixels has no size in points of its own.
    body.setPointSizeF(
        std::max(font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF(), smallestBodyPoints));
    QFont code = preferring(u"JetBrains Mono"_s, QFontDatabase::systemFont(QFontDatabase::FixedFont));
    // A reviewer has to see the characters as they are, so no ligatures.
    code.setStyleStrategy(QFont::PreferNoShaping);

    m_fonts.clear();
    m_lineHeights.clear();
    for (int face = 0; face <= static_cast<int>(Face::SmallCode); ++face) {
        m_fonts.append(faceOf(static_cast<Face>(face), body, code));
        m_lineHeights.append(QFontMetrics(m_fonts.constLast()).height());
    }
    QApplication::setFont(body);
}

QFont Theme::font(Face face) const
{
    return m_fonts[static_cast<int>(face)];
}

int Theme::lineHeight(Face face) const
{
    return m_lineHeights[static_cast<int>(face)];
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
