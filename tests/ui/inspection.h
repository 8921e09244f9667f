// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QWidget;

namespace gavel::test {

/// What is wrong with the window or dialog as it is on screen: Gavel's own words with no room, controls cut off or
/// with no name for a screen reader, a dialog larger than its window.
[[nodiscard]] QStringList inspect(QWidget *shown);

} // namespace gavel::test
