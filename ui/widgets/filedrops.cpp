// SPDX-License-Identifier: MIT
#include "ui/widgets/filedrops.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace gavel {

void acceptFileDrag(QDropEvent *event)
{
    // Never the proposed action: after a move, the file manager would delete the report.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFiles(event).isEmpty());
}

QStringList droppedFiles(const QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace gavel
