// SPDX-License-Identifier: MIT
#include "driver.h"

#include "inspection.h"
#include "ui/session/remembered.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/stateview.h"

#include "model/tr.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace gavel::test {
namespace {

QModelIndexList cellsOf(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QModelIndexList cells;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column)
            cells.append(model.index(row, column, parent));
        if (model.hasChildren(model.index(row, 0, parent)))
            cells += cellsOf(model, model.index(row, 0, parent));
    }
    return cells;
}

QString spoken(const QModelIndex &cell)
{
    const QVariant text = cell.data(Qt::AccessibleTextRole);
    return (text.isValid() ? text : cell.data()).toString();
}

QStringList textsOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return {label->text()};
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
        return {button->text() + u": "_s + button->accessibleDescription()};
    if (const auto *edit = qobject_cast<const QPlainTextEdit *>(widget))
        return {edit->toPlainText()};
    QStringList texts{widget->accessibleName(), widget->accessibleDescription()};
    if (const auto *view = qobject_cast<const QAbstractItemView *>(widget)) {
        for (const QModelIndex &cell : cellsOf(*view->model()))
            texts.append(spoken(cell));
    }
    return texts;
}

/// Keeps, for each test and dialog, how it looked before the user's last step in it.
void pictureDialog(QWidget *front)
{
    static const QRegularExpression noLetters(u"[^A-Za-z]+"_s);
    if (!takesPictures() || !front->parentWidget() || front->inherits("QFileDialog") || qobject_cast<Picker *>(front))
        return;
    savePicture(front, u"step-%1-%2"_s.arg(front->windowTitle().replace(noLetters, u"-"_s),
                                           QString::fromLatin1(QTest::currentTestFunction())));
}

Driver::Memory prepared(Driver::Memory wanted)
{
    if (wanted == Driver::Memory::Fresh)
        memory::write({}, {});
    memory::flush();
    return wanted;
}

} // namespace

Driver::Driver(Memory memory) : m_memory(prepared(memory))
{
    m_window.resize(1280, 720);
    m_window.show();
}

QWidget *Driver::front()
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &m_window;
}

QString Driver::screen()
{
    QStringList texts;
    for (const QWidget *widget : front()->findChildren<QWidget *>()) {
        if (widget->isVisible())
            texts += textsOf(widget);
    }
    texts.removeAll(QString());
    return texts.join(u" | "_s);
}

bool Driver::isLoading()
{
    return std::ranges::any_of(front()->findChildren<StateView *>(), [](const StateView *view) {
        return view->isVisible() && view->state() == StateView::State::Loading;
    });
}

bool Driver::isIdle()
{
    return front() == &m_window && !m_window.session().isBusy();
}

QAbstractButton *Driver::button(const QString &text)
{
    for (QAbstractButton *button : front()->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->isEnabled()
            && (button->text().startsWith(text) || button->accessibleName() == text))
            return button;
    }
    return nullptr;
}

bool Driver::activate()
{
    pictureDialog(front());
    // There is no window manager to hand the focus back when a dialog closes.
    return QTest::qWaitFor(
        [this] {
            front()->activateWindow();
            return QApplication::activeWindow() == front();
        },
        patience);
}

bool Driver::click(const QString &text)
{
    // A button that has just been made is not yet where its layout will put it.
    const auto isLaidOut = [&] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        return button(text) != nullptr;
    };
    if (!activate() || !QTest::qWaitFor(isLaidOut, patience))
        return false;
    QAbstractButton *found = button(text);
    QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(8, found->height() / 2));
    return true;
}

bool Driver::choose(const QString &field, const QString &text)
{
    auto *box = qobject_cast<QComboBox *>(focus(field));
    const int wanted = box ? box->findText(text, Qt::MatchContains) : -1;
    for (int steps = wanted < 0 ? 0 : wanted - box->currentIndex(); steps != 0; steps += steps > 0 ? -1 : 1)
        QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    return wanted >= 0;
}

bool Driver::clickItem(const QString &view, const QString &text)
{
    return QTest::qWaitFor(
        [&] {
            auto *items = find<QAbstractItemView>(view);
            for (const QModelIndex &cell : items ? cellsOf(*items->model()) : QModelIndexList()) {
                if (!spoken(cell).contains(text))
                    continue;
                items->scrollTo(cell);
                const QRect rect = items->visualRect(cell);
                QTest::mouseClick(items->viewport(), Qt::LeftButton, {}, QPoint(rect.right() - 4, rect.bottom() - 4));
                return true;
            }
            return false;
        },
        patience);
}

bool Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!activate())
        return false;
    // Through the window, as a real key goes, so that one that a dialog blocks stays blocked.
    QTest::keyClick(front()->windowHandle(), key, modifiers);
    return true;
}

bool Driver::type(const QString &text)
{
    return std::ranges::all_of(text, [this](QChar letter) {
        if (!activate())
            return false;
        const auto key = static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, front()->windowHandle(), key, QString(letter),
                            letter.isUpper() ? Qt::ShiftModifier : Qt::NoModifier);
        return true;
    });
}

QString Driver::focused()
{
    const QWidget *widget = front()->focusWidget();
    if (!widget)
        return {};
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button && widget->accessibleName().isEmpty() ? button->text() : widget->accessibleName();
}

bool Driver::tabTo(const QString &name)
{
    constexpr int mostStops = 150;
    if (!QTest::qWaitFor([&] { return find(name) || button(name); }, patience))
        return false;
    const auto isThere = [&] {
        const auto *button = qobject_cast<const QAbstractButton *>(front()->focusWidget());
        return focused() == name || (button && button->text().startsWith(name));
    };
    for (int stop = 0; stop < mostStops && !isThere(); ++stop)
        press(Qt::Key_Tab);
    return isThere();
}

bool Driver::push(const QString &text)
{
    return tabTo(text) && press(Qt::Key_Space);
}

QWidget *Driver::focus(const QString &field)
{
    if (!QTest::qWaitFor([&] { return find(field) != nullptr; }, patience) || !activate())
        return nullptr;
    QWidget *found = find(field);
    found->setFocus();
    QTest::keySequence(found, QKeySequence::SelectAll);
    return found;
}

bool Driver::fill(const QString &field, const QString &text)
{
    QWidget *found = focus(field);
    if (found)
        QTest::keyClicks(found, text);
    return found != nullptr;
}

bool Driver::paste(const QString &field, const QString &text)
{
    QApplication::clipboard()->setText(text);
    return focus(field) && press(Qt::Key_V, Qt::ControlModifier);
}

bool Driver::pickPath(const QString &path)
{
    if (!QTest::qWaitFor([this] { return qobject_cast<QFileDialog *>(front()) != nullptr; }, patience))
        return false;
    const QPointer<QWidget> dialog = front();
    auto *name = dialog->findChild<QLineEdit *>(u"fileNameEdit"_s);
    QApplication::clipboard()->setText(path);
    name->setCompleter(nullptr);
    name->setFocus();
    return press(Qt::Key_V, Qt::ControlModifier) && press(Qt::Key_Return)
           && QTest::qWaitFor([&] { return !dialog || !dialog->isVisible(); }, patience);
}

bool Driver::drop(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(front(), &enter);
    QDropEvent release(QPointF(200, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
    return enter.isAccepted() && QApplication::sendEvent(front(), &release);
}

bool Driver::command(const QString &words)
{
    if (!press(Qt::Key_K, Qt::ControlModifier) || !fill(u"Type a command, a finding or a file"_s, words))
        return false;
    const QPointer picker = qobject_cast<Picker *>(front());
    return QTest::qWaitFor([&] { return !picker || !picker->isSearching(); }, patience) && press(Qt::Key_Return)
           && (!picker || !picker->isVisible());
}

bool Driver::startReview(const QString &root)
{
    return click(u"Open a repository"_s) && pickPath(root) && click(u"Start the review"_s)
           && QTest::qWaitFor([this] { return isIdle() && sees(u"cycle 1"_s); }, patience);
}

} // namespace gavel::test
