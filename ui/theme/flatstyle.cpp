// SPDX-License-Identifier: MIT
#include "ui/theme/flatstyle.h"

#include "model/tr.h"
#include "ui/theme/icons.h"
#include "ui/theme/painting.h"

#include <QPainter>
#include <QStyleOption>

namespace gavel {
namespace {

void drawField(const QStyleOption &option, QPainter &painter, const QColor &fill, qreal radius = 6)
{
    paintBox(painter, option.rect, fill, controlOutline(), radius);
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintFocusRing(painter, option.rect, radius);
}

void drawIndicator(const QStyleOption &option, QPainter &painter, bool round)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    const QColor accent = colour(option.state.testFlag(QStyle::State_Enabled) ? Tone::Accent : Tone::Muted);
    paintBox(painter, option.rect, on ? accent : colour(Tone::Background), on ? accent : colour(Tone::Muted),
             round ? option.rect.height() / 2.0 : 3);
    if (on)
        paintMark(painter, option.rect.adjusted(3, 3, -3, -3), round ? Mark::Dot : Mark::Check, Tone::OnAccent);
    else if (option.state.testFlag(QStyle::State_NoChange))
        paintMark(painter, option.rect.adjusted(3, 3, -3, -3), Mark::Dash, Tone::Accent);
}

bool isTextBox(const QWidget *widget)
{
    return widget && widget->inherits("QPlainTextEdit");
}

bool isItemView(const QWidget *widget)
{
    return widget && widget->inherits("QAbstractItemView");
}

bool hasFrame(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame && frame->lineWidth > 0;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(u"Fusion"_s) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawField(*option, *painter, colour(option->state.testFlag(State_MouseOver) ? Tone::Pane : Tone::Background));
        break;
    case PE_PanelLineEdit:
        if (hasFrame(option))
            drawField(*option, *painter, colour(Tone::Background));
        break;
    case PE_Frame: drawField(*option, *painter, Qt::transparent, isTextBox(widget) ? 6 : 0); break;
    case PE_FrameLineEdit: drawField(*option, *painter, Qt::transparent); break;
    case PE_PanelMenu:
        paintBox(*painter, option->rect, colour(Tone::Pane), mix(Tone::Hairline, Tone::Muted, 0.4F), 0);
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            paintFocusRing(*painter, option->rect, 3);
        break;
    case PE_FrameMenu: break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawIndicator(*option, *painter, false); break;
    case PE_IndicatorRadioButton: drawIndicator(*option, *painter, true); break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    if (element == CE_Splitter) {
        painter->fillRect(option->rect, colour(Tone::Hairline));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colour(Tone::Pane));
        paintHairlines(*painter, option->rect, Qt::BottomEdge);
    } else if (const auto *entry = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               entry && element == CE_MenuItem) {
        if (entry->menuItemType == QStyleOptionMenuItem::Separator && entry->text.isEmpty())
            return paintHairlines(*painter, entry->rect.adjusted(4, entry->rect.height() / 2, -4, 0), Qt::TopEdge);
        QStyleOptionMenuItem soft = *entry;
        soft.palette.setColor(QPalette::Highlight, colour(Tone::TextSelection));
        soft.palette.setColor(QPalette::HighlightedText, colour(Tone::Text));
        QProxyStyle::drawControl(element, &soft, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, colour(Tone::Background));
        const QColor thumb = mix(Tone::Background, Tone::Muted, option->state.testFlag(State_MouseOver) ? 0.7F : 0.4F);
        paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), thumb,
                 thumb, 3);
    } else if (control == CC_ComboBox) {
        drawField(*option, *painter, colour(Tone::Background));
        paintMark(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), Mark::Down, Tone::Muted);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap standard, const QStyleOption *option, const QWidget *widget) const
{
    switch (standard) {
    case SP_LineEditClearButton: return iconFor(Icon::Close);
    case SP_DirIcon:
    case SP_DirClosedIcon: return iconFor(Icon::Folder);
    case SP_FileIcon: return iconFor(Icon::File);
    default: return QProxyStyle::standardIcon(standard, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    QSize hinted = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_SpinBox || type == CT_PushButton)
        hinted.setHeight(controlHeight());
    if (type == CT_ComboBox)
        hinted.rwidth() += 16;
    return hinted;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option) ? rect.adjusted(6, 0, -4, 0) : rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, 0, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_SplitterWidth: return 1;
    case PM_SmallIconSize: return iconSide();
    case PM_HeaderMargin: return 6;
    case PM_FocusFrameHMargin: return isItemView(widget) ? 5 : 2;
    case PM_MenuHMargin:
    case PM_MenuVMargin: return 4;
    case PM_DefaultFrameWidth: return isTextBox(widget) ? 3 : 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *returned) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

} // namespace gavel
