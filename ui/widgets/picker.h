// SPDX-License-Identifier: MIT
#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QListWidget;

namespace gavel {

class Label;

struct PickerEntry {
    QString text;
    QString hint; ///< at the right: a key, a place, a count
    std::function<void()> run;
};

/// Type a few letters, choose a line, and it runs. It deletes itself when closed.
class Picker : public QDialog {
    Q_OBJECT

public:
    Picker(QWidget *parent, const QString &prompt, QList<PickerEntry> entries);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void narrow();
    void runCurrent();

    QList<PickerEntry> m_entries;
    QLineEdit *m_input;
    QListWidget *m_list;
    Label *m_footer;
};

} // namespace gavel
