// SPDX-License-Identifier: MIT
#pragma once

#include "support/scratchrepository.h"

namespace gavel::test {

/// A branch that changes a small cart module and adds a table, with reports on it.
struct Sample {
    Sample();

    ScratchRepository repository;
    QString bugReview; ///< one true finding with a fix, and one that quotes code that is not there
    QString lint;      ///< SARIF: one result with a fix and a code flow
    QString unreadable;
};

/// Defends a finding by quoting, again, code that is not there.
[[nodiscard]] QString emptyDefence(const QString &label, int line);

} // namespace gavel::test
