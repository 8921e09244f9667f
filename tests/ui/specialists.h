// SPDX-License-Identifier: MIT
#pragma once

#include "support/scratchrepository.h"

namespace gavel::test {

class Driver;

/// A change in several folders, with a report from each of the six specialists. The reports hold an overlap (BUG-001,
/// SEC-002), a contradiction (SEC-001), a quote of code that is not there (BUG-002), a style finding rated major
/// (CR-001) and a checklist that skips a category (quality-review). Nobody has read the three files in db/.
struct Specialists {
    Specialists();

    /// Starts the review in the window, and drops the reports on it.
    [[nodiscard]] bool openIn(Driver &user, const QStringList &leftOut = {}) const;

    ScratchRepository repository;
    QMap<QString, QString> reports; ///< paths, by reviewer
};

[[nodiscard]] QString response(const QString &label, const QString &resolution, const QString &evidence,
                               const QString &amended = {});

} // namespace gavel::test
