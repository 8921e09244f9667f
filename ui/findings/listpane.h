// SPDX-License-Identifier: MIT
#pragma once

#include "ui/findings/listsource.h"

#include <QWidget>

namespace gavel {

class FilterBox;
class FindingsList;
class FindingsModel;
class Label;
class ListFooter;
class PendingRulings;
class StateView;
class Workbench;

/// The left of the Findings page: the filter, the list or why there is none, and what is hidden.
class ListPane : public QWidget {
    Q_OBJECT

public:
    ListPane(Workbench &bench, PendingRulings &pending);

    void showReview();
    void forget();
    /// Goes there as soon as the list is up to date, and shows what was hidden if it must.
    void reveal(const FindingId &finding);
    /// The filter, the folds and the current row.
    [[nodiscard]] QString place() const;
    void returnTo(const QString &place);

    [[nodiscard]] const ListSource &source() const { return *m_source; }
    [[nodiscard]] FindingsModel &model() const { return *m_model; }
    [[nodiscard]] FindingsList &view() const { return *m_view; }

signals:
    /// There is a new list, in which the current row may be another.
    void listed();

private:
    void addActions();
    [[nodiscard]] QWidget *orderButton(bool groups);
    void request(const std::function<void(ListRequest &)> &change);
    void putAway();
    void adopt(ListSource::Change change);
    void goToWanted();
    void showFooter();
    void showState(const FindingList &list);

    Workbench &m_bench;
    PendingRulings &m_pending;
    ListSource *m_source;
    FindingsModel *m_model;
    FindingsList *m_view;
    FilterBox *m_filter;
    Label *m_filterError;
    StateView *m_state;
    ListFooter *m_footer;
    FindingId m_wanted;
    QString m_wantedKey;        ///< a row to go to only if it is listed
    bool m_owesTidying = false; ///< rows were put away while rulings on some were still being stored
};

} // namespace gavel
