// SPDX-License-Identifier: MIT
#pragma once

#include "driver.h"
#include "support/scratchrepository.h"

namespace gavel {
class FindingsList;
class FindingsModel;
class FindingsPage;
} // namespace gavel

namespace gavel::test {

/// A branch that adds src/a.py and lib/b.py, and an analyser's report with a result on each line. Result 1 is major and
/// the others are minor; the odd ones are in src/a.py. Each is called "Problem <n>." and has the rule R<n % 3>.
struct LintedBranch {
    explicit LintedBranch(int results);

    /// Takes the report in, as the command line would.
    [[nodiscard]] bool review() const;

    ScratchRepository repository;
    QString report;
};

/// What the Findings page of a window shows.
class FindingsOf {
public:
    explicit FindingsOf(Driver &user);

    /// Opens the branch's review, and waits for its list.
    [[nodiscard]] bool open(const LintedBranch &branch) const;
    /// Nothing is being recorded or listed.
    [[nodiscard]] bool isSettled() const;
    /// "[lib/b.py] 2 >4:Dismissed *6": headings, and results by number with any status. ">" is current, "*" selected.
    [[nodiscard]] QString rows(int most = 12) const;
    /// The ledger's entries of that kind, undone or not.
    [[nodiscard]] int entries(const QString &kind) const;

    Driver &user;
    FindingsPage &page;
    FindingsList &list;
    FindingsModel &model;
};

} // namespace gavel::test
