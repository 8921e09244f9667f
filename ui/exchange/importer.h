// SPDX-License-Identifier: MIT
#pragma once

#include "model/merge.h"
#include "ui/workbench/workbench.h"

namespace gavel {

/// Takes a .gavel file into the repository that it is about, and shows its review. That is the open one, the one around
/// the file, or a recent one. Failing those, a self-contained file is opened by itself.
class Importer : public QObject {
public:
    Importer(Workbench &bench, QWidget *window, std::function<QStringList()> recentFolders);

    void choose();
    /// `clone` is the repository, where the user has named it.
    void open(const QString &path, const QString &clone = {});

private:
    struct Outcome;
    void show(const QString &path, const Outcome &outcome);
    void offerClones(Notice &notice, const QString &path);

    Workbench &m_bench;
    QWidget *m_window;
    std::function<QStringList()> m_recentFolders;
};

/// What a merge brought, with a way to any dispute that it made.
[[nodiscard]] Notice noticeOf(Workbench &bench, const Merged &merged, const QStringList &notes);

} // namespace gavel
