// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"
#include "ui/diff/diffview.h"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QStackedLayout;

namespace gavel {

class FileTree;
class FindBar;
class ScrollPane;
class StateView;

/// A DiffView with its bar, its file tree and its search. It says so when reading the code is slow or fails.
class DiffPane : public QWidget {
    Q_OBJECT

public:
    explicit DiffPane(CodeStore &store);

    /// Free if that change is shown already.
    void showFiles(const CodeRequest &request);
    void showMessage(QBoxLayout *message);

    [[nodiscard]] DiffView *view() const { return m_view; }
    [[nodiscard]] FindBar *findBar() const { return m_find; }
    [[nodiscard]] bool showsCode() const;
    void pickFile();
    void focusFileTree();

signals:
    void reviewedChosen(const QStringList &paths, bool reviewed);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void takeUpChoices();
    void showState();
    void openContextMenu(const QPoint &point);

    QPointer<DiffControls> m_controls;
    DiffView *m_view;
    FileTree *m_tree;
    FindBar *m_find;
    StateView *m_state;
    ScrollPane *m_message;
    QStackedLayout *m_stack;
    bool m_showedCode = false;
};

} // namespace gavel
