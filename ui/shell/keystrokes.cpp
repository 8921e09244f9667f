// SPDX-License-Identifier: MIT
#include "ui/shell/keystrokes.h"

#include <QKeyEvent>
#include <QWidget>

namespace gavel {
namespace {

bool isCharacter(const QKeyEvent &event)
{
    return !event.text().isEmpty() && event.text().front().isPrint()
           && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

QKeySequence keyPressed(const QKeyEvent &event)
{
    constexpr std::array modifierKeys{Qt::Key_Shift,   Qt::Key_Control,     Qt::Key_Alt,     Qt::Key_AltGr,
                                      Qt::Key_Meta,    Qt::Key_Super_L,     Qt::Key_Super_R, Qt::Key_CapsLock,
                                      Qt::Key_NumLock, Qt::Key_Mode_switch, Qt::Key_unknown};
    const auto key = static_cast<Qt::Key>(event.key());
    if (event.key() == 0 || std::ranges::count(modifierKeys, key) > 0)
        return {};
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const bool isSign = key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key);
    if (isSign)
        modifiers &= ~Qt::ShiftModifier;
    return {QKeyCombination(modifiers, key)};
}

bool writesInto(const QWidget *widget, const QKeyEvent &event)
{
    return widget && widget->testAttribute(Qt::WA_InputMethodEnabled) && isCharacter(event)
           && (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit")
               || widget->inherits("QAbstractSpinBox"));
}

} // namespace gavel
