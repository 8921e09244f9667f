// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QObject>

namespace gavel {

class Workbench;

/// What the frame says of a review, and cannot know without going through all of its findings or files.
struct Counts {
    qsizetype inPlay = 0;
    qsizetype cases = 0;
    qsizetype refuted = 0;
    int added = 0;
    int removed = 0;
    bool hasCarried = false;
    bool hasStanding = false;
    QStringList signOffCauses;
};

/// Keeps the counts of the open review. Those of a big one are made on another thread, and so come a moment late.
/// Make it before whatever reads it on reviewChanged().
class Figures : public QObject {
    Q_OBJECT

public:
    Figures(Workbench &bench, QObject *parent);

    [[nodiscard]] const Counts &counts() const { return m_counts; }

signals:
    /// Only for counts that came late.
    void changed();

private:
    void recount();

    Workbench &m_bench;
    Counts m_counts;
    int m_subject = 0; ///< changes when counts that are under way no longer apply
    bool m_counting = false;
    bool m_stale = false;
};

} // namespace gavel
