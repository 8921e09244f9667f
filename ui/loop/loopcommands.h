// SPDX-License-Identifier: MIT
#pragma once

#include "model/policy.h"

#include <QObject>

namespace gavel {

class Session;
class Workbench;
struct ReviewCounts;

/// The commands of the author's loop: the next cycle, what models do in it, and what goes back to the author.
class LoopCommands : public QObject {
    Q_OBJECT

public:
    /// `counts` must last, and follow the review.
    LoopCommands(Workbench &bench, const ReviewCounts &counts, QWidget *window);

private:
    void followTheChange();
    void reviewAgain(const QList<Mode> &modes);
    /// Asks before anything is sent, and does nothing if no model has work.
    void offerFreshReview();
    void offerVerifier();
    void tell(const QStringList &outcomes, const QStringList &problems);

    Workbench &m_bench;
    Session &m_session;
    QWidget *m_window;
};

} // namespace gavel
