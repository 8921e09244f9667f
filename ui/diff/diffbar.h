// SPDX-License-Identifier: MIT
#pragma once

#include <QWidget>

class QCheckBox;

namespace gavel {

class Button;
class DiffControls;
class DiffView;
class Label;
class PillLabel;

/// Above a diff: the header of the file at its top, and the choices of how it is shown.
class DiffBar : public QWidget {
    Q_OBJECT

public:
    DiffBar(DiffView *view, DiffControls &controls);

signals:
    void reviewedChosen(const QStringList &paths, bool reviewed);

private:
    void showFile();
    void showChoices();
    void openMenu();

    DiffView *m_view;
    DiffControls &m_controls;
    Button *m_tree;
    Label *m_name;
    Label *m_added;
    Label *m_removed;
    PillLabel *m_remark;
    QCheckBox *m_reviewed;
    Button *m_style;
};

} // namespace gavel
