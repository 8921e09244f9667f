// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/workbench.h"

#include <QElapsedTimer>
#include <QWidget>

class QStackedWidget;

namespace gavel {

class Banner;
class Header;
class PageStack;
class ReviewCommands;
class StartPage;
class StateView;
class StatusBar;

/// Whether the path names a review as a file, which is for importing.
[[nodiscard]] bool isReviewFile(const QString &path);

/// Shows the start page or a review, with the banner and the status bar. Needs a Theme.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Session &session() { return m_bench.session; }
    [[nodiscard]] Workbench &bench() { return m_bench; }
    /// Goes back to where the user left off.
    void resume();
    /// Opens a repository, a .gavel file, or a document or patch.
    void openPath(const QString &path);
    /// Opens the repository, and then takes the .gavel file into it.
    void importInto(const QString &directory, const QString &reviewFile);

protected:
    bool event(QEvent *event) override;
    /// The application's, for the files that the desktop asks it to open.
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void connectBanner();
    void showOpening(bool underWay);
    void followReview();
    void showStart();
    void showPage(PageId page);
    [[nodiscard]] bool isAtStart() const;

    Workbench m_bench{this};
    ReviewCommands *m_commands = nullptr;
    QStackedWidget *m_stack;
    StateView *m_state;
    StartPage *m_start = nullptr;
    Header *m_header = nullptr;
    PageStack *m_pages = nullptr;
    StatusBar *m_status = nullptr;
    Banner *m_banner;
    QElapsedTimer m_sinceFailure;
    bool m_reviewIsNews = true; ///< it has not been shown since it was opened, chosen or made
};

} // namespace gavel
