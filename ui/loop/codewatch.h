// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/loop/advance.h"

#include <QObject>
#include <QTimer>

namespace gavel {

class Workbench;

/// Notices when the code has moved on from the review's snapshot. A cheap stamp is polled on a thread beside the
/// session's, and only when that changes is the engine asked what has happened.
class CodeWatch : public QObject {
    Q_OBJECT

public:
    CodeWatch(Workbench &bench, QWidget *window);

    [[nodiscard]] const Advance &advance() const { return m_advance; }

signals:
    void changed();

private:
    [[nodiscard]] QString subject() const;
    void poll();
    void adopt(const Advance &advance);

    Workbench &m_bench;
    QTimer m_timer;
    QString m_subject;
    QString m_stamp;
    Advance m_advance;
    bool m_polling = false;
};

} // namespace gavel
