// SPDX-License-Identifier: MIT
#include "largereview.h"
#include "stopwatch.h"
#include "support/suite.h"
#include "ui/diff/diffview.h"
#include "ui/findings/findingspage.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/theme.h"
#include "workflow/language.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QTest>

#include <cstdio>

namespace gavel::bench {
namespace {

using namespace Qt::StringLiterals;

constexpr int keyCount = 200;
constexpr int stepPause = 50;    ///< between presses of j: about a held key's rate
constexpr int rulingPause = 200; ///< between rulings: quicker than anyone reads

void print(const char *what, double milliseconds)
{
    std::printf("%-58s %8.1f ms\n", what, milliseconds);
    std::ignore = std::fflush(stdout);
}

/// A user at the real window. Each step prints its figures, and ends the program if the window does not do the work.
class WindowBench {
public:
    void open(const QString &root, const QElapsedTimer &sinceStart)
    {
        m_window.session().open(root);
        m_window.resize(1440, 860);
        m_window.show();
        m_window.activateWindow();
        m_watch.until([this] {
            m_page = m_window.findChild<FindingsPage *>();
            return m_page && m_window.session().hasReview() && m_page->isUpToDate();
        });
        m_list = m_window.findChild<QAbstractItemView *>(u"findings-list"_s);
        m_diff = m_page->findChild<DiffView *>();
        m_watch.untilPainted([this] { m_window.update(); }, {m_list->viewport(), m_diff->viewport()},
                             [this] { return rows() > 0 && showsCode(); });
        print("stored review on screen, from the program's start", millisecondsOf(sinceStart));
        settle("  longest stall");
        const Review &review = m_window.session().review();
        std::printf("  %lld findings in %lld clusters, %lld challenges; %d changed lines in %lld files\n",
                    review.findings.size(), review.clusters.size(), review.challenges.size(),
                    review.change.added() + review.change.removed(), review.change.files.size());
    }

    void step()
    {
        print("next finding painted, 95th percentile", percentile(pressInList(Qt::Key_J, stepPause), 95));
        settle("  longest stall");
    }

    void rule()
    {
        const qsizetype before = m_window.session().history().size();
        print("ruling painted, 95th percentile", percentile(pressInList(Qt::Key_Y, rulingPause), 95));
        settle("  longest stall");
        if (m_window.session().history().size() != before + keyCount)
            qFatal("Not every ruling was stored.");

        QList<double> samples;
        for (int count = 0; count < keyCount / 10; ++count) {
            samples.append(m_watch.until([this, pressed = false]() mutable {
                if (!std::exchange(pressed, true))
                    press(Qt::Key_Y);
                return !m_window.session().isRecording();
            }));
            Stopwatch::pause(rulingPause);
        }
        print("  stored, and the three answers new, 95th percentile", percentile(samples, 95));
        settle("  longest stall");
    }

    void filter()
    {
        auto *box = m_window.findChild<QLineEdit *>(u"findings-filter"_s);
        QList<double> samples;
        for (const QString &query :
             {u"severity:major"_s, u"reviewer:lint2"_s, u"path:src/area1"_s, u"currencies"_s, u"rule:R17"_s,
              u"severity:minor reviewer:model path:src/ overflow"_s, u"-severity:info"_s, u"module 1234"_s}) {
            for (const QString &text : {query, QString()}) {
                const int before = rows();
                samples.append(m_watch.untilPainted([&] { box->setText(text); }, {m_list->viewport()},
                                                    [&] { return m_page->isUpToDate() && rows() != before; }));
                Stopwatch::pause(rulingPause);
            }
        }
        print("filter applied or cleared and painted, slowest", percentile(samples, 100));
        settle("  longest stall");
    }

    void visitPages()
    {
        for (const PageId page :
             {PageId::Matrix, PageId::Disputes, PageId::Mender, PageId::History, PageId::Findings}) {
            press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)), Qt::ControlModifier);
            settle(qPrintable(u"longest stall on going to "_s + wireName(page)));
        }
    }

    void import(const QString &report)
    {
        const qsizetype before = m_window.session().review().findings.size();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(report)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(QPointF(200, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_window, &enter);
        QApplication::sendEvent(&m_window, &drop);
        print("import of a fifth report", m_watch.until([&] {
            return m_window.session().review().findings.size() > before && m_page->isUpToDate();
        }));
        settle("  longest stall");
    }

private:
    [[nodiscard]] int rows() const { return m_list->model()->rowCount(); }

    /// Whether the diff has the text of the line that the chosen finding is about.
    [[nodiscard]] bool showsCode() const
    {
        int row = m_diff->openRow();
        while (row >= 0 && !m_diff->row(row).isCode())
            --row;
        return row >= 0 && !m_diff->textOf(row).isEmpty();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window.focusWidget() ? m_window.focusWidget() : &m_window, key, modifiers);
    }

    QList<double> pressInList(Qt::Key key, int pause)
    {
        QList<double> samples;
        for (int count = 0; count < keyCount; ++count) {
            const auto current = [this] { return m_list->currentIndex().data(Qt::AccessibleTextRole); };
            const QVariant before = current();
            samples.append(m_watch.untilPainted([&] { press(key); }, {m_list->viewport(), m_diff->viewport()},
                                                [&] { return current() != before && showsCode(); }));
            Stopwatch::pause(pause);
        }
        return samples;
    }

    /// Waits for what follows a step in the background, so that its stalls count too.
    void settle(const char *what)
    {
        m_watch.until([this] { return !m_window.session().isBusy(); });
        Stopwatch::pause(1500);
        print(what, m_watch.takeLongestStall());
    }

    Theme m_theme;
    MainWindow m_window;
    Stopwatch m_watch;
    FindingsPage *m_page = nullptr;
    QAbstractItemView *m_list = nullptr;
    DiffView *m_diff = nullptr;
};

/// The measuring is left to a new process, which starts as cold as a user's window does.
int prepareAndMeasure()
{
    const test::ScratchRepository repository;
    if (const Result<void> stored = storeLargeReview(repository, {}); !stored)
        qFatal("%s", qPrintable(stored.error().text()));
    return QProcess::execute(QCoreApplication::applicationFilePath(),
                             {repository.root(), saveLateReport(repository, {})});
}

} // namespace
} // namespace gavel::bench

int main(int argc, char **argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    gavel::test::isolateFromUser();
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    gavel::installTranslations();
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3)
        return gavel::bench::prepareAndMeasure();

    std::printf("platform: %s\n", qPrintable(QApplication::platformName()));
    gavel::bench::WindowBench bench;
    bench.open(arguments[1], sinceStart);
    bench.step();
    bench.rule();
    bench.filter();
    bench.visitPages();
    bench.import(arguments[2]);
    return 0;
}
