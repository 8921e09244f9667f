// SPDX-License-Identifier: MIT
#pragma once

#include "ui/workbench/reviewcounts.h"

#include <QObject>

namespace gavel {

class Workbench;

/// Keeps the counts of the open review. Those of a big one are made on another thread, and so come a moment late.
/// Make it before whatever reads it on reviewChanged().
class ReviewCounter : public QObject {
    Q_OBJECT

public:
    ReviewCounter(Workbench &bench, QObject *parent);

    [[nodiscard]] const ReviewCounts &counts() const { return m_counts; }

signals:
    /// Only for counts that came late.
    void changed();

private:
    void recount();

    Workbench &m_bench;
    ReviewCounts m_counts;
    int m_subject = 0; ///< changes when counts that are under way no longer apply
    bool m_counting = false;
    bool m_stale = false;
};

} // namespace gavel
