// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffsearch.h"
#include "ui/session/errands.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace gavel {

class Button;
class DiffView;
class Label;

/// Finds text in all files of a diff, on another thread, and leads the view from match to match.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(DiffView *view);
    ~FindBar() override;

    /// Starts from the selected text, if that is part of one line.
    void open();
    void step(int direction);
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] CodeQuery query() const;
    /// With a direction, it then goes to a match.
    void search(int direction);
    void forgetMatches();
    /// The first match from the view's cursor on, which may be one past the last.
    [[nodiscard]] qsizetype matchFromCursor() const;
    [[nodiscard]] bool cursorIsAtMatch() const;
    void goTo(qsizetype match);
    void showCount();

    DiffView *m_view;
    QLineEdit *m_input;
    Button *m_matchCase;
    Button *m_changesOnly;
    Label *m_count;
    QTimer m_typing;
    std::optional<CodeMatches> m_found;
    qsizetype m_current = -1;
    size_t m_searchedFiles = 0;
    bool m_searchedBeyondWhitespace = false;
    Job m_search;
    Errands m_errands;
};

} // namespace gavel
