// SPDX-License-Identifier: MIT
#include "ui/findings/reviewedmarks.h"

#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/workbench/workbench.h"

namespace gavel {

ReviewedMarks::ReviewedMarks(Workbench &bench, DiffPane *pane) : QObject(pane), m_bench(bench), m_pane(pane)
{
    connect(pane, &DiffPane::reviewedChosen, this, &ReviewedMarks::mark);
    // The command line's marks add no entry to the ledger, so the session's own poll does not see them.
    m_poll.setInterval(1500);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_pane->isVisible() && m_asked == m_answered)
            read();
    });
}

void ReviewedMarks::setChange(const Snapshot &snapshot, const Change &change)
{
    if (snapshot.id == m_snapshot.id)
        return;
    m_snapshot = snapshot;
    m_change = change;
    read();
    m_poll.start();
}

void ReviewedMarks::forget()
{
    m_poll.stop();
    m_snapshot = {};
    m_files = {};
    m_answered = ++m_asked;
    show();
}

template <class Work>
void ReviewedMarks::ask(const Work &work, bool reportsFailure)
{
    const auto onOwnReview = [work, name = m_bench.session.selectedName(), place = m_bench.session.location().workTree](
                                 Workspace &workspace) -> Result<ReviewedFiles> {
        if (workspace.selectedName() != name || workspace.location().workTree != place)
            return fail(Tr::tr("Another review was opened before the mark could be kept."));
        return work(workspace);
    };
    m_bench.session.ask(onOwnReview, this,
                        [this, reportsFailure, number = ++m_asked](const Result<ReviewedFiles> &files) {
                            m_answered = std::max(m_answered, number);
                            if (!files && reportsFailure)
                                emit m_bench.session.failed(files.error());
                            if (files && number == m_asked) {
                                m_files = *files;
                                show();
                            }
                        });
}

void ReviewedMarks::read()
{
    ask([snapshot = m_snapshot, change = m_change,
         known = m_files](Workspace &workspace) { return reviewedFiles(workspace, snapshot, change, known); },
        false);
}

void ReviewedMarks::mark(const QStringList &paths, bool reviewed)
{
    for (const QString &path : paths) {
        m_files.changedSince.remove(path);
        if (reviewed)
            m_files.reviewed.insert(path);
        else
            m_files.reviewed.remove(path);
    }
    m_files.snapshot = {}; // no longer an answer of the store
    m_pane->view()->setReviewed(m_files.reviewed, paths);
    show();
    ask([snapshot = m_snapshot, change = m_change, paths,
         reviewed](Workspace &workspace) { return markReviewed(workspace, snapshot, change, paths, reviewed); },
        true);
}

void ReviewedMarks::toggleCurrent()
{
    DiffView *view = m_pane->view();
    const DiffLayout &rows = view->rows();
    const int current = view->currentFile();
    const int count = rows.changedFileCount();
    if (current < 0 || current >= count) {
        emit m_bench.noticed(Tr::tr("Only the files of the change can be marked as reviewed."));
        return;
    }
    const QString path = rows.file(current).path();
    const bool reviewed = !m_files.reviewed.contains(path);
    mark({path}, reviewed);
    if (!reviewed) {
        emit m_bench.noticed(Tr::tr("%1 is no longer marked as reviewed.").arg(path));
        return;
    }
    const int left = count - static_cast<int>(m_files.reviewed.size());
    emit m_bench.noticed(left > 0 ? Tr::tr("Reviewed %1. %n file(s) to go.", nullptr, left).arg(path)
                                  : Tr::tr("Reviewed %1. That was the last file.").arg(path));
    for (int step = 1; step < count; ++step) {
        if (const int next = (current + step) % count; !rows.file(next).entry.reviewed) {
            view->goToFile(next);
            return;
        }
    }
}

void ReviewedMarks::show()
{
    DiffDocument &document = m_pane->view()->document();
    document.setReviewed(m_files.reviewed);
    if (std::exchange(m_labelled, m_files.changedSince) == m_files.changedSince)
        return;
    DiffLabels labels;
    for (const QString &path : std::as_const(m_labelled))
        labels.files.insert(path, {Tr::tr("Changed again"), Tone::Warning, Mark::Turn});
    document.setLabels(labels);
}

} // namespace gavel
