// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffcard.h"
#include "ui/workbench/page.h"

namespace gavel {

class CodePane;
class ListPane;
class OpenCard;
class PendingRulings;
class ReasonBar;
class RulingCommands;
class ScrollPane;

/// Triage: the clusters, their code, and what is known about the chosen one.
class FindingsPage : public Page {
    Q_OBJECT

public:
    explicit FindingsPage(Workbench &bench);

    void step(int rows) override;
    [[nodiscard]] QString place() const override;
    void returnTo(const QString &place) override;

    /// Whether the list reflects the current review and filter.
    [[nodiscard]] bool isUpToDate() const;

protected:
    void refresh() override;
    void forget() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addActions();
    void addCorrectionActions();
    void connectList();
    void showList();
    void showCurrent(bool follow);
    void showCard();
    void showDetail();
    [[nodiscard]] bool detailHolds() const;
    void publishChoice();
    void showMenu(const QPoint &position);
    void copyAsMarkdown();
    [[nodiscard]] DiffCard wordCard(const ClusterId &id) const;
    /// In the session's review, which may be ahead of the list.
    [[nodiscard]] const Cluster *currentCluster() const;

    PendingRulings *m_pending;
    ListPane *m_list;
    ReasonBar *m_bar;
    RulingCommands *m_rulings;
    OpenCard *m_card = nullptr;
    CodePane *m_code = nullptr;
    ScrollPane *m_detail;
    SnapshotId m_snapshot;
    QString m_shownKey;
    QList<HistoryItem> m_detailHistory; ///< as it was when the detail pane was filled
    QList<bool> m_availability;         ///< all that this page's actions depend on, when they were last refreshed
    std::optional<bool> m_anyAwaits;    ///< whether a finding awaits confirmation; found once for each review
};

} // namespace gavel
