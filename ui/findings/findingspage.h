// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QBoxLayout;
class QLineEdit;

namespace gavel {

class Button;
class ClusterFilter;
class ClusterModel;
class CodePane;
class ItemList;
class Label;
class ScrollPane;

/// Triage: the clusters, their code, and what is known about the chosen one.
class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(Workbench &bench);

    void step(int rows) override;

protected:
    void refresh() override;
    void forget() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addActions();
    void addCorrectionActions();
    void changeList(const std::function<void()> &change);
    void applyFilter(bool withSettled);
    void showCurrent(bool follow);
    void publishChoice();
    void showFinding(const FindingId &id);
    void ruleOnCurrent(RulingKind kind);
    [[nodiscard]] const Cluster *currentCluster() const;
    [[nodiscard]] QBoxLayout *nothingChosen() const;

    ClusterModel *m_clusters;
    ClusterFilter *m_listed;
    QLineEdit *m_filter;
    ItemList *m_list;
    Label *m_hidden;
    Button *m_toggleHidden;
    QWidget *m_footer;
    CodePane *m_code;
    ScrollPane *m_detail;
    SnapshotId m_snapshot;
};

} // namespace gavel
