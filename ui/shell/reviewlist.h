// SPDX-License-Identifier: MIT
#pragma once

#include "ui/session/preferences.h"
#include "ui/widgets/itemlist.h"
#include "workflow/overview.h"

#include <QTimer>

namespace gavel {

class Button;
class StateView;
class Workbench;

/// The reviews that wait for the user, and the recent ones. While it is on screen it follows their repositories'
/// stores.
class ReviewList : public QWidget {
    Q_OBJECT

public:
    explicit ReviewList(Workbench &bench);

    void step(int rows);
    [[nodiscard]] bool isEmpty() const { return m_watched.isEmpty(); }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Watched {
        Survey survey;
        bool isRead = false;
        std::optional<Job> reading;
    };
    struct Row {
        preferences::RecentReview review;
        std::optional<ReviewOverview> overview;
        std::optional<Error> trouble;
        ListItem item;

        [[nodiscard]] bool waits() const { return overview && !overview->waiting.isEmpty(); }
    };

    void poll();
    void read(const QString &directory);
    [[nodiscard]] Row rowFor(const preferences::RecentReview &review) const;
    [[nodiscard]] QList<Row> rows() const;
    void showRows();
    void open(int index);
    void forget(const Row &row);

    Workbench &m_bench;
    QList<preferences::RecentReview> m_recent;
    QMap<QString, Watched> m_watched; ///< by directory
    QList<Row> m_rows;
    std::optional<QStringList> m_shown; ///< all that the rows say
    PlainItemModel *m_model;
    ItemList *m_list;
    Button *m_remove;
    StateView *m_state;
    QTimer m_poll;
    QTimer m_patience; ///< while it runs, rows wait for the repositories that have not answered
};

} // namespace gavel
