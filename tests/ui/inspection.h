// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QWidget;

namespace gavel::test {

/// What is wrong with the window or dialog as it is on screen: Gavel's own words with no room, controls cut off or
/// with no name for a screen reader, a dialog larger than its window.
[[nodiscard]] QStringList inspect(QWidget *shown);

/// Whether GAVEL_SCREENSHOTS names a folder.
[[nodiscard]] bool takesPictures();
/// Saves NAME.png there, if it does.
void savePicture(QWidget *shown, const QString &name);

} // namespace gavel::test
