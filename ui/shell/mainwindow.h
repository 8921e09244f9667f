// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/workbench.h"

class QStackedWidget;

namespace gavel {

class Banner;
class Header;
class StartPage;

/// Holds the header, the pages and the status bar, and shows one page at a time. Needs a Theme.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Session &session() { return m_bench.session; }
    /// Opens the review and the page that were last shown, if any.
    void resume();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void showReview();
    void showPage(PageId page);

    Workbench m_bench{this};
    QStackedWidget *m_stack;
    QMap<PageId, Page *> m_pages;
    StartPage *m_start = nullptr;
    Header *m_header = nullptr;
    Banner *m_banner;
    PageId m_page = PageId::Findings;
};

} // namespace gavel
