// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/review.h"
#include "model/tr.h"

namespace gavel::test {

inline constexpr QDate ledgerDay = QDate::fromJulianDay(2'461'000);

/// The one quote that a response can verify with.
inline constexpr QStringView realCode = u"real()";

/// A finding of the reviewer "bot" at a.py:10, whose id and label are `name`.
[[nodiscard]] Finding finding(const QString &name, Severity severity, EvidenceState evidence = EvidenceState::Verified);

/// Writes a review's ledger by hand. Its first cycle changes lines 10 to 12 of each file, within the function f.
class LedgerBuilder {
public:
    explicit LedgerBuilder(const QStringList &files = {u"a.py"_s}, const Policy &policy = {});

    EntryId add(Act act);
    /// Takes in a report that lists a.py, and cross-validates with the given clusters.
    LedgerBuilder &report(QList<Finding> findings, Report report = {}, const QList<QList<FindingId>> &clusters = {});
    /// Opens the next cycle on the same files, carrying every finding.
    LedgerBuilder &nextCycle(const ProposalHash &proposal = {});
    EntryId rule(const QString &name, const Decision &decision);
    /// Answers the challenges under a label. A finding's response is recorded even if it comes too late, as in a merge.
    LedgerBuilder &respond(const QString &label, DelegationResponse response);
    /// Answers the finding's challenge `count` times, in vain.
    LedgerBuilder &failRounds(const QString &name, int count);

    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    [[nodiscard]] Review review(QDate day = ledgerDay) const;

private:
    QList<Entry> m_entries;
};

/// Three Criticals named 0, 1 and 2, of which the first `count` are disputed.
[[nodiscard]] LedgerBuilder disputedCriticals(int count);
/// A row of test data: the ledger's review, and the text that is expected of it.
void row(const char *name, const LedgerBuilder &ledger, const char *expected);

/// "not-ready: low-coverage": the state and the rules that fired.
[[nodiscard]] QString summary(const Readiness &readiness);
[[nodiscard]] QString summary(const Verdict &verdict);

} // namespace gavel::test
