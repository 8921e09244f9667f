// SPDX-License-Identifier: MIT
#include "ui/shell/mainwindow.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/disputes/disputespage.h"
#include "ui/findings/findingspage.h"
#include "ui/gate/gatecommands.h"
#include "ui/history/historypage.h"
#include "ui/loop/codewatch.h"
#include "ui/loop/loopcommands.h"
#include "ui/loop/offerbar.h"
#include "ui/matrix/matrixpage.h"
#include "ui/mender/menderpage.h"
#include "ui/panels/panelcommands.h"
#include "ui/reports/reportcommands.h"
#include "ui/shell/header.h"
#include "ui/shell/preferences.h"
#include "ui/shell/reports.h"
#include "ui/shell/reviewcommands.h"
#include "ui/shell/sheets.h"
#include "ui/shell/startpage.h"
#include "ui/shell/statusbar.h"
#include "ui/widgets/banner.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QScreen>
#include <QStackedWidget>

namespace gavel {

MainWindow::MainWindow() : m_stack(new QStackedWidget), m_banner(new Banner)
{
    Theme::instance().setAppearance(preferences::appearance());
    new ReviewCommands(m_bench, this);
    new LoopCommands(m_bench, this);
    new PanelCommands(m_bench, this);
    addGateCommands(m_bench, this);
    addReportCommands(m_bench, this);
    addActions();
    m_pages = {{PageId::Findings, new FindingsPage(m_bench)},
               {PageId::Matrix, new MatrixPage(m_bench)},
               {PageId::Disputes, new DisputesPage(m_bench)},
               {PageId::Mender, new MenderPage(m_bench)},
               {PageId::History, new HistoryPage(m_bench)}};
    m_bench.actions.add(
        {u"review.quit"_s, ActionGroup::Review, Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }});
    m_start = new StartPage(m_bench);
    m_header = new Header(m_bench);
    m_stack->addWidget(m_start);
    for (Page *page : std::as_const(m_pages))
        m_stack->addWidget(page);
    auto *watch = new CodeWatch(m_bench, this);
    connect(watch, &CodeWatch::changed, m_header,
            [this, watch] { m_header->setOvertaken(watch->advance().movement == Movement::Revised); });
    setLayout(column({m_header, offerBar(m_bench, watch), m_banner, {m_stack, 1}, new StatusBar(m_bench)}, 0));

    connect(&session(), &Session::reviewChanged, this, &MainWindow::showReview);
    connect(&session(), &Session::failed, m_banner, &Banner::showError);
    connect(&session(), &Session::opened, m_banner, &QWidget::hide);
    connect(&session(), &Session::recorded, this, [this] { m_banner->hide(); });
    connect(&session(), &Session::recovered, this, [this](const QString &account) {
        m_banner->showMessage(Tr::tr("A patch was cut short while it was being applied."), account, Tone::Warning);
    });
    connect(&m_bench, &Workbench::reported, this,
            [this](const QString &title, const QString &detail) { m_banner->showMessage(title, detail); });
    connect(&m_bench, &Workbench::pageWanted, this, &MainWindow::showPage);

    constexpr int titleBarAllowance = 40;
    setAcceptDrops(true);
    setMinimumSize(1000, 600);
    if (!restoreGeometry(preferences::geometry()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, titleBarAllowance)));
    showReview();
}

MainWindow::~MainWindow()
{
    // The children use the workbench, which as a member would otherwise go before them.
    while (QObject *child = children().value(0))
        delete child;
}

void MainWindow::addActions()
{
    Actions &actions = m_bench.actions;
    const auto hasReview = [this] { return session().hasReview(); };
    actions.add({u"go.next"_s, ActionGroup::Go, Tr::tr("Next finding or row"), Qt::Key_J,
                 [this] { m_pages[m_page]->step(1); }, hasReview});
    actions.add({u"go.previous"_s, ActionGroup::Go, Tr::tr("Previous finding or row"), Qt::Key_K,
                 [this] { m_pages[m_page]->step(-1); }, hasReview});
    for (const PageId page : allPages) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page));
        actions.add({u"go."_s + wireName(page), ActionGroup::Go, label(page), Qt::CTRL | digit,
                     [this, page] { showPage(page); }, hasReview});
    }
    actions.add({u"view.palette"_s, ActionGroup::View, Tr::tr("Search or run a command"), Qt::CTRL | Qt::Key_K,
                 [this] { showPalette(m_bench, this); }});
    actions.add({u"view.shortcuts"_s, ActionGroup::View, Tr::tr("Shortcuts"), Qt::Key_Question,
                 [this] { showShortcuts(m_bench, this); }});
    const auto addTheme = [&actions](Appearance appearance, const QString &text) {
        actions.add({u"view.theme-"_s + wireName(appearance), ActionGroup::View, text, {}, [appearance] {
                         Theme::instance().setAppearance(appearance);
                         preferences::setAppearance(appearance);
                     }});
    };
    addTheme(Appearance::Light, Tr::tr("Light theme"));
    addTheme(Appearance::Dark, Tr::tr("Dark theme"));
    addTheme(Appearance::System, Tr::tr("System theme"));
}

void MainWindow::resume()
{
    if (const QList<preferences::RecentReview> recent = preferences::recentReviews(); !recent.isEmpty()) {
        m_page = preferences::page();
        session().open(recent.constFirst().directory, recent.constFirst().name);
    }
}

void MainWindow::showReview()
{
    const Review &review = m_bench.review();
    m_header->setVisible(session().hasReview());
    setWindowTitle(visibleText(dotted({review.name, session().location().name(), Tr::tr("Gavel")})));
    if (session().hasReview()) {
        preferences::noteReview({session().location().workTree, review.name, review.verdict.state});
        if (m_stack->currentWidget() == m_start)
            showPage(m_page);
    } else {
        m_stack->setCurrentWidget(m_start);
    }
    m_bench.actions.refresh();
}

void MainWindow::showPage(PageId page)
{
    m_page = page;
    m_header->setPage(page);
    m_stack->setCurrentWidget(m_pages[page]);
    m_pages[page]->setFocus();
    m_bench.actions.refresh();
    preferences::setPage(page);
}

void MainWindow::closeEvent(QCloseEvent *)
{
    session().cancelAll();
    preferences::setGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFileDrag(event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    acceptFileDrag(event);
    const QStringList paths = droppedFiles(event);
    const bool isFolder = paths.size() == 1 && QFileInfo(paths.constFirst()).isDir();
    if (isFolder && (!session().hasReview() || QFileInfo::exists(paths.constFirst() + u"/.git"_s)))
        session().open(paths.constFirst());
    else if (session().hasReview())
        takeInReports(m_bench, this, paths);
    else
        m_banner->showError({Tr::tr("Reports belong to a review, and none is open."),
                             Tr::tr("Open a repository and choose the change first.")});
}

} // namespace gavel
