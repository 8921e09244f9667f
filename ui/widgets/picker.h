// SPDX-License-Identifier: MIT
#pragma once

#include "ui/widgets/fuzzy.h"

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
    bool available = true; ///< if not, it is listed as such and cannot be chosen
};

struct PickerMatch {
    PickerEntry entry;
    FuzzyMatch fit; ///< to visibleText() of the entry's text
};

struct PickerMatches {
    QList<PickerMatch> best; ///< best first
    qsizetype count = 0;     ///< of all that match
};

/// Type a few letters, choose a line, and it runs. It deletes itself when closed.
class Picker : public QDialog {
    Q_OBJECT

public:
    static constexpr int mostShown = 200;
    /// Starts a search among more than can be looked through between two keys, and answers when it has ended.
    using Search = std::function<void(const QString &query, const std::function<void(const PickerMatches &)> &answer)>;

    Picker(QWidget *parent, const QString &prompt, QList<PickerEntry> entries);

    /// Its matches follow those among the entries. A query that starts with one of `prefixes` is for it alone, and one
    /// that starts with ">" is for the entries alone.
    void setSearch(Search search, const QString &prefixes, const QString &advice);
    [[nodiscard]] bool isSearching() const { return m_searching; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void narrow();
    void showMatches(const PickerMatches &found);
    void runCurrent();

    QList<PickerEntry> m_entries;
    Search m_search;
    QString m_prefixes;
    QString m_advice;
    PickerMatches m_own;
    QList<PickerMatch> m_shown;
    int m_asked = 0;
    bool m_searching = false;
    bool m_chosenEarly = false; ///< Enter came before the search's answer
    QLineEdit *m_input;
    QListWidget *m_list;
    Label *m_footer;
};

} // namespace gavel
