// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/reviewedfiles.h"

#include <QObject>
#include <QTimer>

namespace gavel {

class DiffPane;
class Workbench;

/// Keeps a diff's reviewed marks and the store's in step. A mark shows at once, and is stored behind that.
class ReviewedMarks : public QObject {
public:
    ReviewedMarks(Workbench &bench, DiffPane *pane);

    void setChange(const Snapshot &snapshot, const Change &change);
    void forget();
    /// Marks the file that the user is at and goes to the next that is not reviewed, or else takes its mark away.
    void toggleCurrent();

private:
    void mark(const QStringList &paths, bool reviewed);
    void read();
    /// Runs `work(Workspace &)` on the session's worker, and shows its answer unless a later one is on its way.
    template <class Work>
    void ask(const Work &work, bool reportsFailure);
    void show();

    Workbench &m_bench;
    DiffPane *m_pane;
    Snapshot m_snapshot;
    Change m_change;
    ReviewedFiles m_files;
    QSet<QString> m_labelled;
    int m_asked = 0;
    int m_answered = 0;
    QTimer m_poll;
};

} // namespace gavel
