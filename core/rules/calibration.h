// SPDX-License-Identifier: MIT
#pragma once

#include "model/calibration.h"
#include "model/ledger.h"

namespace gavel {

/// Adds up the reviews of a repository, one at a time.
class Calibrator {
public:
    explicit Calibrator(QDate today) : m_today(today) {}

    /// `entries` are one review's, in replay order and with all their bulk. `elsewhere` are the rulings and undos of
    /// the other reviews, in replay order. Entries with no cycle add only their cost.
    void add(const QList<Entry> &entries, const QList<Entry> &elsewhere = {});

    /// All but the gate's agreement.
    [[nodiscard]] CalibrationReport report() const;

private:
    struct Reviewer {
        int reviews = 0;
        QMap<QString, Tally> byRule;
    };

    QDate m_today;
    CalibrationReport m_totals;
    QMap<QString, Reviewer> m_reviewers;
    QMap<QString, Spending> m_spending;
};

/// It says only what the whole of a share's 95% interval supports.
[[nodiscard]] Merit meritOf(const Tally &tally);

} // namespace gavel
