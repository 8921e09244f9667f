// SPDX-License-Identifier: MIT
#pragma once

#include <QAccessible>

class QWidget;

namespace gavel {

/// What a painted widget is to a screen reader. Set it before the widget is shown.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);
/// What a widget with such a role is at now. A screen reader says each new one.
void setAccessibleValue(QWidget *widget, const QString &value);
/// Has a screen reader say the widget's name now, wherever the focus is.
void alertScreenReader(QWidget *widget);
/// Makes Tab follow the window's layouts, whenever its widgets were made. Call it from focusNextPrevChild().
void chainTabsByLayout(QWidget *window);
/// Draws a ring over a frameless pane while the keyboard has put the focus on it.
void ringWhenFocused(QWidget *pane);

} // namespace gavel
