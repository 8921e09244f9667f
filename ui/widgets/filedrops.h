// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QDropEvent;

namespace gavel {

void acceptFileDrag(QDropEvent *event);
[[nodiscard]] QStringList droppedFiles(const QDropEvent *event);

} // namespace gavel
