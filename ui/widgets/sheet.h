// SPDX-License-Identifier: MIT
#pragma once

#include <QDialog>

class QBoxLayout;

namespace gavel {

class ScrollPane;

/// A dialog with a title, a body that scrolls if it must, and a row of buttons. It deletes itself when closed.
/// Show it with open().
class Sheet : public QDialog {
    Q_OBJECT

public:
    Sheet(QWidget *parent, const QString &title, int width = 560);

    /// Replaces the body.
    void setBody(QBoxLayout *body);
    /// Starts with a spring, so what is appended stands at the right.
    [[nodiscard]] QBoxLayout *buttons() const { return m_buttons; }
    /// Adds a button that closes the sheet and triggers the action, if that is available.
    void offer(QAction *action);
    /// Shows a sheet that is only read.
    void openWithCloseButton();
    /// The height from which the body scrolls.
    [[nodiscard]] int roomForBody() const;

protected:
    /// Between the title and the body.
    void addHeader(QWidget *header);
    /// Puts a widget that scrolls by itself in the body's place, and makes the sheet as high as it may be.
    void fillWith(QWidget *content);
    /// Between the body and the buttons.
    void addFooter(QWidget *footer);
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    /// Page Up and Page Down scroll the body, wherever the focus is.
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fitToBody();
    [[nodiscard]] const QWidget *outermost() const;

    ScrollPane *m_body;
    QWidget *m_filling = nullptr;
    QBoxLayout *m_footer;
    QBoxLayout *m_buttons;
};

} // namespace gavel
