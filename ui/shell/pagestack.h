// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/preferences.h"

#include <QStackedWidget>
#include <QTimer>

namespace gavel {

class Page;
class Workbench;

/// The five pages of a review. It remembers for each review which page the user was on, and where on each.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(Workbench &bench);

    [[nodiscard]] PageId page() const { return m_now.page; }
    /// The stack must be on screen.
    void showPage(PageId page);
    void step(int rows);
    /// Also happens by itself, every few seconds.
    void saveWhereabouts();

private:
    void followReview();

    Workbench &m_bench;
    QMap<PageId, Page *> m_pages;
    preferences::RecentReview m_review;
    preferences::Whereabouts m_now;
    preferences::Whereabouts m_saved;
    QList<PageId> m_visited; ///< since the review was opened
    QTimer m_timer;
};

} // namespace gavel
