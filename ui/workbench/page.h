// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

#include <QWidget>

namespace gavel {

/// One of the five pages. It catches up with the review only while it is on screen.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Workbench &bench, PageId id);

    /// Moves through the page's list.
    virtual void step(int rows) = 0;
    /// Where the user is on this page, in a form of the page's own, to be remembered with the review.
    [[nodiscard]] virtual QString place() const { return {}; }
    /// Goes back there after the review has been opened and refresh() has run. The place may be gone.
    virtual void returnTo(const QString &) {}

protected:
    /// Shows the review as it is now.
    virtual void refresh() = 0;
    /// Drops what the user chose in another review.
    virtual void forget() {}

    void bringToFront();
    [[nodiscard]] const Review &review() const { return m_bench.review(); }
    void showEvent(QShowEvent *event) override;

    Workbench &m_bench;

private:
    void catchUp();

    PageId m_id;
    bool m_stale = true;
};

} // namespace gavel
