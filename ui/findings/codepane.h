// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffrows.h"

#include <QWidget>

namespace gavel {

class Button;
class ClusterFilter;
class DiffPane;
class Label;
class Workbench;

/// The middle of the Findings page: one file of the change, with the listed clusters as cards.
class CodePane : public QWidget {
    Q_OBJECT

public:
    CodePane(Workbench &bench, const ClusterFilter &listed);

    /// Opens that cluster's card, and goes to it if `follow`. The id may be null.
    void showCluster(const ClusterId &id, bool follow);
    void showPlace(const Anchor &place);
    void stepFile(int direction);
    void stepHunk(int direction);
    /// The selected lines, or else the file that is shown.
    [[nodiscard]] Anchor selectedPlace() const;
    void forget() { m_path.reset(); }

signals:
    void clusterChosen(const QString &key);

private:
    /// Those of the change, then others that findings point at. An empty one stands for findings with no place.
    [[nodiscard]] QStringList paths() const;
    void showFile(const QString &path, const std::function<void()> &then = {});
    void showCards();
    void pickFile();

    Workbench &m_bench;
    const ClusterFilter &m_listed;
    Label *m_name;
    Label *m_added;
    Label *m_removed;
    Label *m_remark;
    Button *m_addFinding;
    Button *m_files;
    DiffPane *m_diff;
    std::optional<QString> m_path;
    ClusterId m_open;
};

} // namespace gavel
