// SPDX-License-Identifier: MIT
#include "ui/widgets/scrollkeys.h"

#include <QAbstractScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace gavel {

void addScrollKeys(QAbstractScrollArea *area)
{
    // Less than a page, so that no line is cut in both views.
    const auto scroll = [bar = area->verticalScrollBar()](int direction) {
        bar->setValue(bar->value() + (direction * bar->pageStep() * 3 / 4));
    };
    new QShortcut(Qt::SHIFT | Qt::Key_J, area, area, [scroll] { scroll(1); });
    new QShortcut(Qt::SHIFT | Qt::Key_K, area, area, [scroll] { scroll(-1); });
}

} // namespace gavel
