// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"
#include "ui/diff/diffcard.h"

#include <QWidget>

#include <functional>

namespace gavel {

class DiffPane;
class ReviewedMarks;
class Workbench;

/// The middle of the Findings page: the whole change, with the listed clusters as cards.
class CodePane : public QWidget {
    Q_OBJECT

public:
    using Wording = std::function<DiffCard(const ClusterId &)>;

    /// Takes `openCard`, the one widget that stands in for the chosen cluster's card: its owner fills it, and this pane
    /// shows, hides and places it. `wording` is asked only for the closed cards in view, at each paint, and may be
    /// asked about a cluster that has just left the review.
    CodePane(Workbench &bench, QWidget *openCard, Wording wording);

    /// Lets the user give the room of the pane to the right to the code. Both must be in their splitter.
    void offerRoomOf(QWidget *neighbour);

    /// Shows the review's change, with cards for these places in Review::clusters. It returns at once: the cards are
    /// sorted into their files on another thread, unless they are the `sameCards` as before.
    void setListed(const Review &review, const QList<int> &clusters, bool sameCards);
    /// Puts the open card, which must be filled by now, at that cluster, and goes to it if `follow`. The id may be
    /// null.
    void showCluster(const ClusterId &id, bool follow);
    /// Paints the closed cards again, after their wording has changed.
    void rewordCards();
    void showPlace(const Anchor &place);
    /// The selected lines, or else the file that is shown.
    [[nodiscard]] Anchor selectedPlace() const;
    /// Drops what the user unfolded and selected in another review.
    void forget();

signals:
    void clusterChosen(const QString &key);

private:
    Workbench &m_bench;
    DiffPane *m_diff;
    ReviewedMarks *m_marks;
    int m_lentWidth = 0;
    QList<int> m_listed;
    qsizetype m_position = 0; ///< in those, of the cluster that was shown last
};

} // namespace gavel
