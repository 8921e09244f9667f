// SPDX-License-Identifier: MIT
#include "driver.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "ui/diff/diffcontrols.h"
#include "ui/diff/diffpane.h"
#include "ui/diff/filetreemodel.h"
#include "ui/diff/findbar.h"
#include "ui/session/remembered.h"
#include "workflow/intake/intake.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFile>
#include <QImage>
#include <QLineEdit>
#include <QMap>
#include <QScrollBar>
#include <QTest>
#include <QTreeView>

#define IN_TIME(...) QTRY_VERIFY_WITH_TIMEOUT((__VA_ARGS__), patience)

namespace gavel::test {
namespace {

using Files = ScratchRepository::Files;

/// "line 1" to "line <count>", with some replaced.
QByteArray numbered(int count, const QMap<int, QByteArray> &replaced = {})
{
    QByteArray text;
    for (int line = 1; line <= count; ++line)
        text += replaced.value(line, "line " + QByteArray::number(line)) + '\n';
    return text;
}

/// A diff on screen, of main..topic.
struct Scene {
    Scene()
    {
        memory::write(u"diff"_s, {});
        store.emplace();
        pane.emplace(*store);
        view = pane->view();
        openCard->setMinimumHeight(120);
        view->setUpCards(openCard, [](const QString &key) { return DiffCard{.lead = {u"Major"_s}, .title = key}; });
        pane->resize(900, 600);
    }
    ~Scene() { memory::write(u"diff"_s, {}); }

    [[nodiscard]] bool show(const Files &base, const Files &head)
    {
        repository.branchOff(base, head);
        return review();
    }

    [[nodiscard]] bool review()
    {
        const auto workspace = Workspace::open(repository.root(), Channel::Script);
        const auto made = runReview(**workspace, {.change = parseRange(u"main..topic"_s)});
        return made && show(made->change.files);
    }

    [[nodiscard]] bool show(const QList<ChangedFile> &files)
    {
        const auto treeOf = [this](const QString &branch) {
            return ObjectId{QString::fromLatin1(repository.git({u"rev-parse"_s, branch + u"^{tree}"_s}).trimmed())};
        };
        pane->showFiles({{repository.root()}, treeOf(u"main"_s), treeOf(u"topic"_s), files});
        pane->show();
        pane->activateWindow();
        const bool shown = QTest::qWaitForWindowActive(&*pane) && settles();
        view->setFocus();
        return shown;
    }

    [[nodiscard]] bool settles() const
    {
        return QTest::qWaitFor([this] { return view->document().isLaidOut() && !view->document().isBusy(); }, patience);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    [[nodiscard]] QString copied() const
    {
        press(Qt::Key_C, Qt::ControlModifier);
        return QApplication::clipboard()->text();
    }

    /// -1 if no row says that.
    [[nodiscard]] int rowOf(const QString &text) const
    {
        for (int row = 0; row < view->rowCount(); ++row) {
            if (view->textOf(row).startsWith(text))
                return row;
        }
        return -1;
    }

    [[nodiscard]] QString said() const { return view->accessibleDescription(); }
    [[nodiscard]] bool isOnScreen(int row) const { return view->viewport()->rect().contains(view->rowRect(row)); }
    [[nodiscard]] QColor groundAt(int row, int column, Side side = Side::New) const
    {
        const QImage image = view->viewport()->grab().toImage();
        return image.pixelColor(QPoint(view->pointOf(row, column, side).x() + 2, view->rowRect(row).bottom() - 1)
                                * image.devicePixelRatio());
    }

    ScratchRepository repository;
    std::optional<CodeStore> store;
    std::optional<DiffPane> pane;
    DiffView *view = nullptr;
    QWidget *openCard = new QCheckBox(u"open"_s);
};

} // namespace

class DiffViewTest : public QObject {
    Q_OBJECT

private slots:
    void unfoldsUpDownAndAll()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, numbered(200)}}, {{u"a.txt"_s, numbered(200, {{1, "top"}, {200, "end"}})}}));
        const int fold = scene.rowOf(u"192 unchanged lines"_s);
        QVERIFY(fold > 0);
        QTest::mouseClick(scene.view->viewport(), Qt::LeftButton, {}, {12, scene.view->rowRect(fold).center().y()});
        QCOMPARE(scene.said(), u"172 unchanged lines"_s);
        QCOMPARE(scene.view->textOf(scene.view->cursorRow() - 1), u"line 24"_s);
        scene.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(scene.said(), u"152 unchanged lines"_s);
        QCOMPARE(scene.view->textOf(scene.view->cursorRow() + 1), u"line 177"_s);
        scene.press(Qt::Key_Return);
        QCOMPARE(scene.view->rowCount(), 1 + 202);
        scene.view->toggleWholeFile(0);
        QVERIFY(scene.rowOf(u"192 unchanged lines"_s) > 0);
    }

    void selectsAndCopies()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.py"_s, "one\nprice = 10\nlast\n"}},
                           {{u"a.py"_s, "one\nprice = 12\n\tx\u202Ey z\nlast\n"}}));
        QWidget *port = scene.view->viewport();
        const int removed = scene.rowOf(u"price = 10"_s);
        QTest::mousePress(port, Qt::LeftButton, {}, scene.view->pointOf(removed - 1, 1));
        QTest::mouseRelease(port, Qt::LeftButton);
        QTest::mouseClick(port, Qt::LeftButton, Qt::ShiftModifier, scene.view->pointOf(removed, 5));
        QCOMPARE(scene.copied(), u"ne\nprice"_s);
        QTest::mouseDClick(port, Qt::LeftButton, {}, scene.view->pointOf(removed + 1, 9));
        QCOMPARE(scene.copied(), u"12"_s);

        // A hidden character is shown spelled out, and copied as it is.
        QTest::mouseClick(port, Qt::LeftButton, {}, scene.view->pointOf(removed + 2, 4));
        scene.press(Qt::Key_Home, Qt::ShiftModifier);
        QCOMPARE(scene.copied(), u"\tx\u202Ey"_s);

        scene.view->moveCursorTo(removed);
        scene.press(Qt::Key_Right, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(scene.copied(), u"price"_s);
        QCOMPARE(scene.view->selectedLines()->side, Side::Old);
        scene.press(Qt::Key_Escape);
        scene.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(scene.copied(), u"price = 10\nprice = 12"_s);

        scene.store->controls().set(DiffControls::Choice::Split, true);
        QVERIFY(scene.settles());
        QTest::mouseClick(port, Qt::LeftButton, {}, {8, scene.view->rowRect(1).center().y()});
        scene.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(scene.copied(), u"one\nprice = 10\nlast"_s);
    }

    void paintsChangedWordsInBothStyles()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, "the total is right\n"}}, {{u"a.txt"_s, "the total is wrong\n"}}));
        QCOMPARE(scene.groundAt(1, 5), colour(Tone::RemovedLine));
        QCOMPARE(scene.groundAt(1, 14), colour(Tone::RemovedWord));
        QCOMPARE(scene.groundAt(2, 14), colour(Tone::AddedWord));
        scene.store->controls().set(DiffControls::Choice::Split, true);
        QVERIFY(scene.settles());
        QCOMPARE(scene.view->rowCount(), 2);
        QCOMPARE(scene.groundAt(1, 14, Side::Old), colour(Tone::RemovedWord));
        QCOMPARE(scene.groundAt(1, 14, Side::New), colour(Tone::AddedWord));
        QCOMPARE(scene.groundAt(1, 5, Side::New), colour(Tone::AddedLine));
    }

    void wrapsLongLinesOrScrollsThem()
    {
        Scene scene;
        const QByteArray start = QByteArray("word ").repeated(60);
        QVERIFY(scene.show({{u"a.txt"_s, start + "right\n"}}, {{u"a.txt"_s, start + "wrong\n"}}));
        DiffView &view = *scene.view;
        const int step = RowPainter::heights().code;
        for (const bool split : {false, true}) {
            scene.store->controls().set(DiffControls::Choice::Split, split);
            QVERIFY(scene.settles());
            const int added = view.rowCount() - 1;
            const QPoint end = view.pointOf(added, 302);
            QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
            QVERIFY(view.viewport()->rect().contains(end) && end.y() > view.rowRect(added).y() + 2 * step);
            QVERIFY(view.rowRect(added).contains(end));
            QCOMPARE(scene.groundAt(added, 302), colour(Tone::AddedWord));
            QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, end);
            QCOMPARE(scene.copied(), u"wrong"_s);
            scene.press(Qt::Key_Escape);
        }
        const int wide = view.rowRect(1).height();
        scene.pane->resize(600, 600);
        IN_TIME(view.rowRect(1).height() > wide);

        scene.store->controls().set(DiffControls::Choice::Wrap, false);
        QVERIFY(scene.settles());
        QCOMPARE(view.rowRect(1).height(), step);
        scene.press(Qt::Key_End);
        QVERIFY(view.horizontalScrollBar()->value() > 0 && view.viewport()->rect().contains(view.pointOf(1, 305)));
    }

    void asksForAFindingOnDraggedLines()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, "one\n"}}, {{u"a.txt"_s, "one\ntwo\nthree\n"}}));
        QList<Anchor> asked;
        connect(scene.view, &DiffView::findingWanted, this, [&] { asked.append(scene.view->selectedLines().value()); });
        const QPoint toButton(-textWidth(u" + "_s, Face::Code) / 2, 0);
        QTest::mousePress(scene.view->viewport(), Qt::LeftButton, {}, scene.view->pointOf(2, 0) + toButton);
        QTest::mouseMove(scene.view->viewport(), scene.view->pointOf(3, 1));
        QTest::mouseRelease(scene.view->viewport(), Qt::LeftButton, {}, scene.view->pointOf(3, 1));
        QCOMPARE(asked.size(), 1);
        QCOMPARE(std::pair(asked[0].line, asked[0].endLine), std::pair(2, 3));
    }

    void saysWhatLinesCannotShow()
    {
        Scene scene;
        const Files base{{u"crlf.txt"_s, "a\nb\n"},
                         {u"ending.txt"_s, "c\n"},
                         {u"run.sh"_s, "d\n"},
                         {u"old-name.txt"_s, numbered(20)},
                         {u"logo.png"_s, QByteArray("\x89PNG\0\0\0\1", 8)}};
        scene.repository.branchOff(base, {{u"crlf.txt"_s, "a\r\nb\r\n"},
                                          {u"ending.txt"_s, "c"},
                                          {u"empty"_s, ""},
                                          {u"yarn.lock"_s, "x\n"},
                                          {u"logo.png"_s, QByteArray("\x89PNG\0\0\0\1\2", 9)}});
        QVERIFY(QFile::link(u"run.sh"_s, scene.repository.root() + u"/link"_s));
        for (const QString &command :
             {u"mv old-name.txt new-name.txt"_s, u"add link"_s, u"update-index --chmod=+x run.sh"_s,
              u"update-index --add --cacheinfo 160000,%1,module"_s.arg(QString(40, u'a')), u"commit -qm more"_s})
            scene.repository.git(command.split(u' '));
        QVERIFY(scene.review());
        const QMap<QString, QString> expected{
            {u"crlf.txt"_s, u"Line ends change from LF to CRLF."_s},
            {u"empty"_s, u"This file is new, and empty."_s},
            {u"ending.txt"_s, u"The file no longer ends with a newline."_s},
            {u"link"_s, u"This is a symbolic link."_s},
            {u"logo.png"_s, u"This binary file changes, from 8 bytes to 9 bytes."_s},
            {u"module"_s, u"This is a submodule, at commit aaaaaaaa."_s},
            {u"new-name.txt"_s, u"Renamed from old-name.txt."_s},
            {u"run.sh"_s, u"This file becomes executable."_s},
            {u"yarn.lock"_s, u"This generated file is folded, with 1 changed line."_s}};
        QCOMPARE(scene.view->rows().fileCount(), expected.size());
        for (const auto &[path, note] : expected.asKeyValueRange()) {
            const int header = scene.view->rows().firstRow(scene.view->rows().fileIndex(path));
            QCOMPARE(scene.view->textOf(header + 1).left(note.size()), note);
        }
        scene.store->controls().set(DiffControls::Choice::IgnoreWhitespace, true);
        QVERIFY(scene.settles());
        QVERIFY(scene.view->textOf(2).startsWith(u"Only whitespace changes here"_s));
    }

    void showsEveryCardInItsCode()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, numbered(90)}, {u"other.txt"_s, numbered(60, {{40, "elsewhere"}})}},
                           {{u"a.txt"_s, numbered(90, {{5, "new"}})}, {u"go.sum"_s, "sum\n"}}));
        const QList<std::tuple<QString, CardSpot, QString>> cards{
            {u"a.txt"_s, {u"removed"_s, Side::Old, 5}, u"line 5"_s},
            {u"other.txt"_s, {u"outside"_s, Side::New, 40}, u"elsewhere"_s},
            {u"go.sum"_s, {u"generated"_s, Side::New, 1}, u"sum"_s},
            {u"a.txt"_s, {u"unchanged"_s, Side::New, 70}, u"line 70"_s}};
        // None of them is listed, so each has to make its own room.
        for (const auto &[path, card, code] : cards) {
            scene.view->setOpenCard(path, card);
            scene.view->revealOpenCard();
            QVERIFY(scene.settles());
            const int open = scene.view->openRow();
            QVERIFY(open > 0);
            QCOMPARE(scene.view->textOf(open - 1), code);
            QVERIFY(scene.isOnScreen(open - 1) && scene.isOnScreen(open) && scene.openCard->isVisible());
            QVERIFY(scene.view->rowRect(open).contains(scene.openCard->geometry().topLeft()));
            QCOMPARE(scene.view->rows().file(scene.view->shownFile()).path(), path);
        }
    }

    void findsInFoldedCodeAndOtherFiles()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, numbered(90, {{2, "old needle"}, {70, "a folded Needle"}})}},
                           {{u"a.txt"_s, numbered(90, {{70, "a folded Needle"}})},
                            {u"b.txt"_s, QByteArray(1'000'000, 'x') + "needle" + QByteArray(500, 'y') + '\n'}}));
        scene.pane->findBar()->open();
        auto *input = qobject_cast<QLineEdit *>(QApplication::focusWidget());
        QVERIFY(input);
        QTest::keyClicks(input, u"needle"_s);
        IN_TIME(input->accessibleDescription().startsWith(u"1 of 3"_s));
        QCOMPARE(scene.said(), u"Removed, line 2: old needle"_s);
        scene.press(Qt::Key_Return);
        QCOMPARE(scene.said(), u"Line 70: a folded Needle"_s);
        scene.press(Qt::Key_Return);
        QVERIFY(scene.settles());
        const int row = scene.view->cursorRow();
        QVERIFY(scene.view->viewport()->rect().contains(scene.view->pointOf(row, 1'000'006)));
        QCOMPARE(scene.groundAt(row, 1'000'002), colour(Tone::FindCurrent));
        scene.press(Qt::Key_Return);
        QVERIFY(input->accessibleDescription().startsWith(u"1 of 3"_s));
        QCOMPARE(scene.view->horizontalScrollBar()->value(), 0);

        for (QAbstractButton *button : scene.pane->findBar()->findChildren<QAbstractButton *>()) {
            if (button->accessibleName() == u"Only in changed lines"_s)
                button->click();
        }
        IN_TIME(input->accessibleDescription().startsWith(u"1 of 2"_s));
        scene.press(Qt::Key_Escape);
        QVERIFY(scene.view->hasFocus() && scene.pane->findBar()->isHidden());
    }

    void speaksItsRows()
    {
        Scene scene;
        QVERIFY(scene.show({{u"a.txt"_s, "same\n"}}, {{u"a.txt"_s, "same\nfresh\n"}}));
        scene.view->document().setCards([] { return CardsByPath{{u"a.txt"_s, {{u"Too fresh"_s, Side::New, 2}}}}; });
        QVERIFY(scene.settles());
        // Qt sends no events unless a screen reader is running, so this asks as one would on each of them.
        const QAccessibleInterface *diff = QAccessible::queryAccessibleInterface(scene.view);
        QStringList heard;
        for (int step = 0; step < 3; ++step) {
            scene.press(Qt::Key_Down);
            QVERIFY(diff->focusChild() && diff->focusChild()->state().focused);
            heard.append(diff->focusChild()->text(QAccessible::Name));
        }
        QCOMPARE(heard,
                 (QStringList{u"Line 1: same"_s, u"Added, line 2, 1 finding: fresh"_s, u"Major finding: Too fresh"_s}));
        QCOMPARE(diff->childCount(), 4);
        QCOMPARE(diff->child(0)->text(QAccessible::Name), u"a.txt · 1 line added · 1 finding"_s);
        QCOMPARE(diff->indexOfChild(diff->focusChild()), 3);
    }

    void sumsUpTheFileTree()
    {
        DiffInput input{.reviewed = {u"src/deep/er/a.py"_s}};
        for (const QString &path : {u"README"_s, u"src/deep/er/a.py"_s, u"src/deep/er/b.py"_s, u"src/main.py"_s})
            input.files.append({.path = path, .hunks = {{1, 1, 1, 2}}});
        const CardSpot card{u"card"_s, Side::New, 1, 1, Severity::Major};
        FileTreeModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({input, {{u"src/deep/er/b.py"_s, {card}}, {u"lib/c.py"_s, {card}}, {QString(), {card}}}}, true);
        QCOMPARE(model.rowCount(), 4);
        const QModelIndex source = model.index(1, 0);
        const QModelIndex deep = model.index(0, 0, source);
        QCOMPARE(deep.data().toString(), u"deep/er"_s);
        QCOMPARE(model.countsAt(source).added, 6);
        QCOMPARE(model.countsAt(source).findings, 1);
        QCOMPARE(deep.data(Qt::CheckStateRole).toInt(), Qt::PartiallyChecked);
        QCOMPARE(model.index(2, 0).data().toString(), u"Outside the change"_s);
        QVERIFY(!model.index(2, 0).data(Qt::CheckStateRole).isValid());

        QStringList ticked;
        connect(&model, &FileTreeModel::reviewedChosen, this, [&](const QStringList &paths) { ticked = paths; });
        QVERIFY(model.setData(deep, Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(ticked, (QStringList{u"src/deep/er/a.py"_s, u"src/deep/er/b.py"_s}));
        model.setRows({}, true);
        QCOMPARE(model.rowCount(), 0);
    }

    void staysLightOnAHugeChange()
    {
        constexpr int fileCount = 3000;
        QMap<int, QByteArray> changed;
        QList<Hunk> hunks;
        for (const int start : {10, 40, 70, 96}) {
            hunks.append({start, 5, start, 5});
            for (int line = start; line < start + 5; ++line)
                changed.insert(line, "changed " + QByteArray::number(line));
        }
        Files base;
        Files head;
        QList<ChangedFile> files;
        CardsByPath cards;
        for (int file = 0; file < fileCount; ++file) {
            const QString path = QString::asprintf("d%02d/f%04d.txt", file / 100, file);
            base.insert(path, numbered(100));
            head.insert(path, numbered(100, changed));
            files.append({.path = path, .oldPath = path, .hunks = hunks});
            for (int card = 0; card < 34; ++card)
                cards[path].append({u"%1-%2"_s.arg(file).arg(card), Side::New, card < 20 ? 11 : 20 + card});
        }
        Scene scene;
        scene.repository.branchOff(base, head);
        scene.view->document().setCards([cards] { return cards; });
        QVERIFY(scene.show(files));
        DiffView &view = *scene.view;
        QVERIFY(view.rowCount() > 200'000);
        QVERIFY(view.document().scrollMarks().constLast().has_value());
        QVERIFY(!view.document().text(fileCount / 2));

        scene.press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(scene.settles());
        QCOMPARE(scene.said(), u"Added, line 100: changed 100"_s);
        QVERIFY(scene.isOnScreen(view.rowCount() - 1));

        // One of twenty on its line.
        view.setOpenCard(files[1500].path, cards[files[1500].path][15]);
        view.revealOpenCard();
        QVERIFY(scene.isOnScreen(view.openRow()) && view.shownFile() == 1500);
        QVERIFY(scene.settles());

        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum() * 3 / 4);
        view.moveCursorTo(view.rows().firstRow(view.shownFile() + 1) + 8);
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + view.rowRect(view.cursorRow()).y() + 3);
        const int file = view.shownFile();
        const int line = view.row(view.rowAt(0)).oldLine;
        view.document().setCards({});
        QVERIFY(scene.settles());
        QCOMPARE(view.shownFile(), file);
        QCOMPARE(view.row(view.rowAt(0)).oldLine, line);
        QCOMPARE(view.rowRect(view.rowAt(0)).y(), -3);

        view.viewport()->repaint();
        const int rowsInView = view.height() / RowPainter::heights().code;
        QVERIFY(view.layoutsBuilt() > rowsInView / 2);
        QVERIFY2(view.layoutsBuilt() < 16 * rowsInView, qPrintable(QString::number(view.layoutsBuilt())));
    }

    void keepsMarksAndChoicesBetweenRuns()
    {
        const ScratchRepository repository;
        repository.branchOff({{u"a.py"_s, "a = 1\n"}, {u"b.py"_s, "b = 1\n"}},
                             {{u"a.py"_s, "a = 2\n"}, {u"b.py"_s, "b = 2\n"}});
        const auto isFolded = [](const DiffView *diff, int file) {
            return diff && diff->rows().fileCount() == 2 && diff->rows().file(file).folding == Folding::Reviewed;
        };
        {
            Driver user;
            DO(user.startReview(repository.root()));
            SOON(user.find<DiffView>(u"Diff"_s) && user.find<DiffView>(u"Diff"_s)->rowCount() == 6);
            const DiffView *diff = user.find<DiffView>(u"Diff"_s);
            SOON(user.window().findChild<QAction *>(u"view.split"_s)->isEnabled());
            DO(user.press(Qt::Key_M));
            SOON(diff->rowCount() == 4);
            const int narrow = diff->width();
            DO(user.press(Qt::Key_M, Qt::ShiftModifier));
            SOON(!user.find(u"About the finding"_s) && diff->width() > narrow + 200);
            DO(user.press(Qt::Key_V));
            QVERIFY(isFolded(diff, 0) && diff->shownFile() == 1);
            DO(user.press(Qt::Key_T, Qt::ShiftModifier));
            QCOMPARE(user.focused(), u"Files"_s);
            DO(user.press(Qt::Key_Space));
            QVERIFY(isFolded(diff, 1));
            DO(user.press(Qt::Key_Up));
            QCOMPARE(diff->shownFile(), 0);
            // This waits behind the marks, on the same worker.
            DO(user.press(Qt::Key_R, Qt::ControlModifier));
            SOON(user.isIdle());
        }
        repository.commit({{u"b.py"_s, "b = 3\n"}});
        Driver user(Driver::Memory::Kept);
        DO(user.drop(repository.root()));
        SOON(isFolded(user.find<DiffView>(u"Diff"_s), 0) && isFolded(user.find<DiffView>(u"Diff"_s), 1));
        QVERIFY(user.find(u"Files"_s) && user.sees(u"Split"_s) && !user.find(u"About the finding"_s));

        const auto workspace = Workspace::open(repository.root(), Channel::Script);
        QVERIFY(runReview(**workspace, {}));
        const DiffView *diff = user.find<DiffView>(u"Diff"_s);
        SOON(isFolded(diff, 0) && !isFolded(diff, 1) && diff->document().input().labels.files.contains(u"b.py"_s));
    }
};

GAVEL_SUITE(DiffViewTest);

} // namespace gavel::test

#include "diffviewtest.moc"
