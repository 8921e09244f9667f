// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/history.h"

#include <QObject>
#include <QSet>

namespace gavel {

class PendingRulings;
class Workbench;

/// Knows which failures need not alarm the user: work that they cancelled, and a refused ruling that has been made
/// again.
class Setbacks : public QObject {
public:
    /// Needs the action "review.cancel".
    Setbacks(Workbench &bench, const PendingRulings &rulings, QObject *parent);

    /// For an error that the session is reporting now.
    [[nodiscard]] bool wasAskedFor(const Error &error) const;
    /// Whether the latest failure was a refused ruling, and this entry is the window's ruling on the same.
    [[nodiscard]] bool isMadeGoodBy(const HistoryItem &item) const;

private:
    [[nodiscard]] bool isWorking() const;
    void followWork();

    Workbench &m_bench;
    QSet<ClusterId> m_refused;
    bool m_onErrand = false;
    bool m_cancelling = false; ///< until the work that was running has ended
};

} // namespace gavel
