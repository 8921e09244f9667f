// SPDX-License-Identifier: MIT
#pragma once

#include <QKeySequence>

class QKeyEvent;
class QWidget;

namespace gavel {

/// The key as a shortcut names it. A sign is itself, whether the keyboard makes it with Shift, with AltGr or with
/// neither. Empty for a modifier alone.
[[nodiscard]] QKeySequence keyPressed(const QKeyEvent &event);

/// Whether the key would write a character into the widget, and so must not run a command.
[[nodiscard]] bool writesInto(const QWidget *widget, const QKeyEvent &event);

} // namespace gavel
