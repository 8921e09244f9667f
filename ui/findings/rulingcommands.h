// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"

#include <QObject>
#include <QSet>

namespace gavel {

class ListPane;
class PendingRulings;
class ReasonBar;
class Workbench;

/// The commands that rule on the selected clusters, or else on the current one, and that comment on it.
class RulingCommands : public QObject {
public:
    RulingCommands(Workbench &bench, ListPane &list, PendingRulings &pending, ReasonBar &bar);

    /// The selected clusters, or else the current one, or the group whose heading is current.
    [[nodiscard]] QSet<ClusterId> targets() const;

private:
    [[nodiscard]] bool needsConfirming(const QSet<ClusterId> &clusters) const;
    /// Rules at once, unless the ruling needs more than its kind, or the user wants to `explain`.
    void begin(RulingKind kind, bool explain);
    void repeat();
    void rule(const QSet<ClusterId> &clusters, const Decision &decision, const std::function<void()> &stored = {});
    void comment();
    void takeBack(const QSet<ClusterId> &clusters);

    Workbench &m_bench;
    ListPane &m_list;
    PendingRulings &m_pending;
    ReasonBar &m_bar;
    std::optional<Decision> m_last;
    QString m_askedAt; ///< the row that was current when the bar was opened
};

} // namespace gavel
