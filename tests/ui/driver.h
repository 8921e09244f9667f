// SPDX-License-Identifier: MIT
#pragma once

#include "ui/shell/mainwindow.h"

#include <QTest>

class QAbstractButton;
class QAbstractItemView;

/// Waits for something that the engine has to do first, however busy the machine is.
#define SOON(...) QTRY_VERIFY2_WITH_TIMEOUT((__VA_ARGS__), qPrintable(user.screen()), ::gavel::test::patience)
/// A step of the user's, which waits for its control by itself.
#define DO(...) QVERIFY2((__VA_ARGS__), qPrintable(user.screen()))

namespace gavel::test {

inline constexpr int patience = 60'000;

/// A user at the real window, who has only keys, a mouse and what is on screen. Each step gives false if its control
/// never appears.
class Driver {
public:
    /// Whether the window remembers what earlier windows of this test program did: layout, keys, drafts, recent
    /// reviews.
    enum class Memory { Fresh, Kept };
    explicit Driver(Memory memory = Memory::Fresh);

    [[nodiscard]] MainWindow &window() { return m_window; }
    /// The dialog on top, or else the window.
    [[nodiscard]] QWidget *front();
    /// All that the front window says, its lists included.
    [[nodiscard]] QString screen();
    [[nodiscard]] bool sees(const QString &text) { return screen().contains(text); }
    /// No dialog is open, and nothing is being recorded.
    [[nodiscard]] bool isIdle();
    [[nodiscard]] bool isLoading();

    /// The visible control with this accessible name, or null.
    template <class Widget = QWidget>
    [[nodiscard]] Widget *find(const QString &name)
    {
        for (Widget *widget : front()->findChildren<Widget *>()) {
            if (widget->isVisible() && widget->accessibleName() == name)
                return widget;
        }
        return nullptr;
    }

    /// The button whose text starts so.
    bool click(const QString &text);
    [[nodiscard]] bool canClick(const QString &text) { return button(text) != nullptr; }
    /// The first entry of the drop-down list that mentions the text.
    bool choose(const QString &field, const QString &text);
    /// The first row or cell of the view that mentions the text.
    bool clickItem(const QString &view, const QString &text);
    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Key by key, to whatever has the focus, as a keyboard would: shortcuts fire unless a field takes the text.
    bool type(const QString &text);
    /// Presses Tab until the focus is on the control with this accessible name, or the button whose text starts so.
    bool tabTo(const QString &name);
    /// Tabs to the button and presses Space.
    bool push(const QString &text);
    /// The accessible name, or else the text, of the control that has the focus.
    [[nodiscard]] QString focused();
    /// Replaces the text of a field.
    bool fill(const QString &field, const QString &text);
    bool paste(const QString &field, const QString &text);
    /// Types the path into the file dialog that is about to appear.
    bool pickPath(const QString &path);
    bool drop(const QString &path);
    /// Through the command palette.
    bool command(const QString &words);

    /// Opens the repository, and starts to review the change that is suggested.
    bool startReview(const QString &root);

private:
    [[nodiscard]] QAbstractButton *button(const QString &text);
    QWidget *focus(const QString &field);
    bool activate();

    [[maybe_unused]] Memory m_memory;
    MainWindow m_window;
};

} // namespace gavel::test
