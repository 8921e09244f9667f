// SPDX-License-Identifier: MIT
#include "ui/shell/mainwindow.h"

#include "model/english.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/exchange/exchangecommands.h"
#include "ui/findings/pendingrulings.h"
#include "ui/forge/forgecommands.h"
#include "ui/gate/gatecommands.h"
#include "ui/hub/hubcommands.h"
#include "ui/hub/hublink.h"
#include "ui/intake/takingin.h"
#include "ui/loop/codewatch.h"
#include "ui/loop/loopcommands.h"
#include "ui/loop/offerbar.h"
#include "ui/panels/panelcommands.h"
#include "ui/reports/reportcommands.h"
#include "ui/session/drafts.h"
#include "ui/session/remembered.h"
#include "ui/shell/header.h"
#include "ui/shell/keystrokes.h"
#include "ui/shell/menu.h"
#include "ui/shell/pagestack.h"
#include "ui/shell/palette.h"
#include "ui/shell/prunedialog.h"
#include "ui/shell/reviewcommands.h"
#include "ui/shell/reviewcounter.h"
#include "ui/shell/setbacks.h"
#include "ui/shell/settingssheet.h"
#include "ui/shell/shortcutsheet.h"
#include "ui/shell/startpage.h"
#include "ui/shell/statusbar.h"
#include "ui/theme/painting.h"
#include "ui/widgets/access.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/filedrops.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "workflow/overview.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QKeyEvent>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

/// The order of the stack's widgets.
enum Screen { BlankScreen, StartScreen, ReviewScreen };

QStringList recentFolders()
{
    QStringList folders;
    for (const preferences::RecentReview &recent : preferences::recentReviews())
        folders.append(recent.directory);
    folders.removeDuplicates();
    return folders;
}

bool isPatch(const QString &path)
{
    return path.endsWith(u".patch"_s, Qt::CaseInsensitive) || path.endsWith(u".diff"_s, Qt::CaseInsensitive);
}

} // namespace

bool isReviewFile(const QString &path)
{
    return path.endsWith(u".gavel"_s, Qt::CaseInsensitive) && !QFileInfo(path).isDir();
}

MainWindow::MainWindow() : m_stack(new QStackedWidget), m_state(new StateView(m_stack)), m_banner(new Banner)
{
    Theme::instance().setAppearance(preferences::appearance());
    auto *counter = new ReviewCounter(m_bench, this);
    connect(counter, &ReviewCounter::changed, &m_bench.actions, &Actions::refresh);
    m_commands = new ReviewCommands(m_bench, *counter, this);
    new LoopCommands(m_bench, counter->counts(), this);
    new PanelCommands(m_bench, this);
    addGateCommands(m_bench, this);
    addReportCommands(m_bench, this);
    addForgeCommands(m_bench, this);
    addExchangeCommands(m_bench, this, &recentFolders);
    addHubCommands(m_bench, this);
    addPruneCommand(m_bench, this);
    addActions();
    addSettings(m_bench, this);
    m_pages = new PageStack(m_bench);

    m_start = new StartPage(m_bench, *m_commands);
    m_header = new Header(m_bench, *counter, *findChild<HubLink *>({}, Qt::FindDirectChildrenOnly));
    m_status = new StatusBar(m_bench, *counter);
    auto *watch = new CodeWatch(m_bench, this);
    connect(watch, &CodeWatch::changed, m_header,
            [this, watch] { m_header->setOvertaken(watch->advance().movement == Movement::Revised); });
    m_stack->addWidget(new QWidget);
    m_stack->addWidget(m_start);
    m_stack->addWidget(boxed(column({m_header, offerBar(m_bench, watch), {m_pages, 1}}, 0)));
    setLayout(column({{m_state, 1}, m_banner, m_status}, 0));

    connectBanner();
    connect(&session(), &Session::opening, this, &MainWindow::showOpening);
    connect(&session(), &Session::progressed, this, [this](const QString &step) {
        if (session().isOpening() && !step.isEmpty())
            m_state->showLoading(step, [this] { session().cancel(); });
    });
    connect(&session(), &Session::reviewSwitched, this, [this] { m_reviewIsNews = true; });
    connect(&session(), &Session::reviewChanged, this, &MainWindow::followReview);
    connect(&session(), &Session::opened, this, [this] {
        if (session().hasReview() && isAtStart())
            showPage(m_pages->page());
        // Another repository may have been asked for meanwhile.
        QTimer::singleShot(0, this, [this] {
            if (session().isOpening())
                showOpening(true);
        });
    });
    connect(&m_bench, &Workbench::pageWanted, this, &MainWindow::showPage);
    connect(&m_bench, &Workbench::startPageWanted, this, &MainWindow::showStart);
    QCoreApplication::instance()->installEventFilter(this);

    constexpr int titleBarAllowance = 40;
    setWindowTitle(Tr::tr("Gavel"));
    setAcceptDrops(true);
    setMinimumSize(1000, 600);
    if (!restoreGeometry(preferences::geometry()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, titleBarAllowance)));
    m_bench.actions.setPage(std::nullopt);
    dropStaleDrafts();
}

MainWindow::~MainWindow()
{
    QCoreApplication::instance()->removeEventFilter(this);
    m_pages->saveWhereabouts();
    // The children use the workbench, which as a member would otherwise go before them.
    while (QObject *child = children().value(0))
        delete child;
    memory::flush();
}

void MainWindow::addActions()
{
    Actions &actions = m_bench.actions;
    const auto hasReview = [this] { return session().hasReview(); };
    const auto step = [this](int rows) { isAtStart() ? m_start->step(rows) : m_pages->step(rows); };
    const auto hasRows = [this] { return m_stack->currentIndex() != BlankScreen; };
    actions.add(
        {u"go.next"_s, ActionGroup::Go, Tr::tr("Next finding or row"), Qt::Key_J, [step] { step(1); }, hasRows});
    actions.add({u"go.previous"_s, ActionGroup::Go, Tr::tr("Previous finding or row"), Qt::Key_K, [step] { step(-1); },
                 hasRows});
    for (const PageId page : allPages) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page));
        actions.add({u"go."_s + wireName(page), ActionGroup::Go, label(page), Qt::CTRL | digit,
                     [this, page] { showPage(page); }, hasReview});
    }
    actions.add({u"go.start"_s, ActionGroup::Go, Tr::tr("Start page"), Qt::CTRL | Qt::SHIFT | Qt::Key_H,
                 [this] { showStart(); }, [this] { return !isAtStart(); }});
    actions.add({u"go.review"_s,
                 ActionGroup::Go,
                 Tr::tr("Back to the review"),
                 {},
                 [this] { showPage(m_pages->page()); },
                 [this] { return session().hasReview() && isAtStart(); }});
    actions.add({.id = u"view.palette"_s,
                 .group = ActionGroup::View,
                 .text = Tr::tr("Search or run a command"),
                 .keys = Qt::CTRL | Qt::Key_K,
                 .run = [this] { showPalette(m_bench, this); },
                 .otherKeys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P}});
    actions.add({.id = u"view.shortcuts"_s,
                 .group = ActionGroup::View,
                 .text = Tr::tr("Shortcuts"),
                 .keys = Qt::Key_Question,
                 .run = [this] { showShortcuts(m_bench, this); },
                 .otherKeys = {Qt::Key_F1}});
    actions.add(
        {u"view.menu"_s, ActionGroup::View, Tr::tr("Menu"), Qt::Key_F10, [this] { showMenu(m_bench.actions, this); }});
    actions.add(
        {u"review.cancel"_s, ActionGroup::Review, Tr::tr("Cancel the running work"), Qt::CTRL | Qt::Key_Period, [this] {
             session().cancelAll();
             m_bench.errands.cancelShown();
         }});
    actions.add({u"review.quit"_s, ActionGroup::Review, Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }});
}

void MainWindow::connectBanner()
{
    auto *setbacks = new Setbacks(m_bench, *m_pages->findChild<PendingRulings *>(), this);
    connect(&session(), &Session::failed, m_banner, [this, setbacks](const Error &error) {
        if (setbacks->wasAskedFor(error)) {
            m_banner->showMessage(localised(error.message), localised(error.remedy));
            m_sinceFailure.invalidate();
            return;
        }
        m_banner->showError(error);
        m_sinceFailure.start();
    });
    // At a ruling a second, the next success must not sweep a failure away unread.
    connect(&session(), &Session::recorded, m_banner, [this, setbacks](const HistoryItem &item) {
        constexpr qint64 timeToRead = 8000;
        if (!m_sinceFailure.isValid() || m_sinceFailure.hasExpired(timeToRead) || setbacks->isMadeGoodBy(item))
            m_banner->hide();
    });
    connect(&session(), &Session::recovered, m_banner, [this](const QString &account) {
        m_banner->showMessage(Tr::tr("A patch was cut short while it was being applied."), localised(account),
                              Tone::Warning);
    });
    connect(&m_bench, &Workbench::reported, m_banner,
            [this](const QString &title, const QString &detail) { m_banner->showMessage(title, detail); });
    connect(&m_bench, &Workbench::announced, m_banner, [this](const Notice &notice) {
        m_banner->showMessage(notice.title, notice.detail, notice.tone);
        m_banner->offer(notice.verb, notice.run);
    });
}

void MainWindow::resume()
{
    const preferences::RecentReview last = preferences::recentReviews().value(0);
    if (!preferences::leftAtStart() && !last.directory.isEmpty() && QFileInfo(last.directory).isDir())
        session().open(last.directory, last.name);
}

void MainWindow::openPath(const QString &path)
{
    const QFileInfo file(path);
    if (isReviewFile(path))
        QTimer::singleShot(0, this, [this, file] { emit m_bench.reviewFileWanted(file.absoluteFilePath()); });
    else if (file.isFile())
        m_commands->openFile(file.absoluteFilePath());
    else
        session().open(path);
}

void MainWindow::importInto(const QString &directory, const QString &reviewFile)
{
    m_commands->openFor(directory, [this, reviewFile] { openPath(reviewFile); });
}

void MainWindow::showOpening(bool underWay)
{
    if (underWay) {
        m_banner->hide();
        m_state->showLoading(Tr::tr("Opening the repository…"), [this] { session().cancel(); });
        return;
    }
    m_state->showContent();
    if (m_stack->currentIndex() == BlankScreen)
        showStart();
}

void MainWindow::followReview()
{
    const QString title = visibleText(dotted({m_bench.review().name, session().location().name(), Tr::tr("Gavel")}));
    setWindowTitle(title);
    if (!session().hasReview()) {
        m_reviewIsNews = true;
        showStart();
    } else if (m_reviewIsNews) {
        showPage(m_pages->page());
    } else {
        m_bench.actions.refresh();
    }
}

void MainWindow::showStart()
{
    m_state->showContent();
    m_stack->setCurrentIndex(StartScreen);
    m_status->setAboutReview(false);
    m_bench.actions.setPage(std::nullopt);
}

void MainWindow::showPage(PageId page)
{
    if (!session().hasReview())
        return;
    m_reviewIsNews = false;
    m_state->showContent();
    m_stack->setCurrentIndex(ReviewScreen);
    m_header->setPage(page);
    m_pages->showPage(page);
    m_status->setAboutReview(true);
    m_bench.actions.setPage(page);
}

bool MainWindow::isAtStart() const
{
    return m_stack->currentIndex() == StartScreen;
}

bool MainWindow::event(QEvent *event)
{
    // A field keeps plain letters from the shortcuts by itself, but not those made with AltGr.
    if (event->type() == QEvent::ShortcutOverride && writesInto(focusWidget(), *static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::FileOpen || watched != QCoreApplication::instance())
        return false;
    openPath(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_banner->isVisible())
        m_banner->hide();
    else if (event->key() == Qt::Key_Escape && isAtStart())
        showPage(m_pages->page());
    else
        QWidget::keyPressEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    chainTabsByLayout(this);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::showEvent(QShowEvent *)
{
    if (m_stack->currentIndex() == BlankScreen && !session().isOpening())
        showStart();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    session().cancelAll();
    m_bench.errands.cancelShown();
    preferences::setGeometry(saveGeometry());
    if (!session().isOpening())
        preferences::setLeftAtStart(isAtStart());
    if (session().hasReview())
        session().ask(&noteOverview, this, [](const Result<void> &) {});
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFileDrag(event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    acceptFileDrag(event);
    QStringList paths;
    for (const QString &path : droppedFiles(event)) {
        if (isReviewFile(path))
            openPath(path);
        else
            paths.append(path);
    }
    if (paths.isEmpty())
        return;
    const bool inReview = m_stack->currentIndex() == ReviewScreen;
    const bool isFolder = paths.size() == 1 && QFileInfo(paths.constFirst()).isDir();
    if (paths.size() == 1 && !isFolder && !inReview && isPatch(paths.constFirst()))
        openPath(paths.constFirst());
    else if (isFolder && (!inReview || QFileInfo::exists(paths.constFirst() + u"/.git"_s)))
        session().open(paths.constFirst());
    else if (inReview)
        takeInReports(m_bench, this, paths);
    else
        m_banner->showError({Tr::tr("Reports belong to a review, and none is open."),
                             Tr::tr("Open a repository and choose the change first.")});
}

} // namespace gavel
