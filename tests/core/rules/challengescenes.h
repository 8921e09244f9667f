// SPDX-License-Identifier: MIT
#pragma once

#include "ledgerbuilder.h"

/// Findings that code challenges, and ledgers that hold them.
namespace gavel::test {

inline Finding invented(const QString &name, Severity severity)
{
    return finding(name, severity, EvidenceState::Refuted);
}

inline Finding misscored(const QString &name, Severity severity)
{
    Finding made = finding(name, severity);
    made.claim.cvss = Cvss{u"CVSS:3.1/AV:N/AC:H/PR:H/UI:R/S:U/C:L/I:N/A:N"_s, 75};
    return made;
}

inline Finding styled(const QString &name, Severity severity)
{
    Finding made = finding(name, severity);
    made.claim.category = u"Style"_s;
    return made;
}

inline Finding injection(const QString &name, Severity severity)
{
    Finding made = finding(name, severity);
    made.claim.cwes = {89};
    return made;
}

inline LedgerBuilder reported(const QList<Finding> &findings)
{
    return LedgerBuilder().report(findings);
}

/// Majors of these names, each of which the reviewer "other" clears.
inline LedgerBuilder contradicted(const QStringList &names, int failedRounds = 0)
{
    QList<Finding> findings;
    Report other{.reviewer = u"other"_s};
    for (const QString &name : names) {
        findings.append(finding(name, Severity::Major));
        other.clearances.append({.reviewer = other.reviewer, .statement = name});
    }
    LedgerBuilder ledger = reported(findings).report({}, other);
    for (const QString &name : names)
        ledger.failRounds(name, failedRounds);
    return ledger;
}

/// The minor A and another reviewer's critical B, in one cluster.
inline LedgerBuilder spread()
{
    return reported({finding(u"A"_s, Severity::Minor)})
        .report({finding(u"B"_s, Severity::Critical)}, {.reviewer = u"other"_s}, {{{u"A"_s}, {u"B"_s}}});
}

/// A quality review that says nothing of efficiency and technical debt.
inline LedgerBuilder skipping()
{
    return LedgerBuilder().report({},
                                  {.reviewer = u"quality-review"_s,
                                   .sections = QStringList{u"Standards"_s, u"Maintainability"_s, u"Architecture"_s}});
}

inline QString firstLabel(const LedgerBuilder &ledger)
{
    return ledger.review().challenges.first().label;
}

inline LedgerBuilder with(LedgerBuilder ledger, Act act)
{
    ledger.add(std::move(act));
    return ledger;
}

inline LedgerBuilder failingFirst(LedgerBuilder ledger, int rounds)
{
    return ledger.failRounds(firstLabel(ledger), rounds);
}

inline DelegationResponse defence(const QString &quote = {})
{
    return {.evidence = u"It holds. "_s + quote,
            .cited = {.quotes = quote.isEmpty() ? QList<Quote>() : QList<Quote>{{quote}}}};
}

inline DelegationResponse correction(const Claim &cited, const QString &text = u"Amended"_s)
{
    return {.resolution = Resolution::Corrected, .amended = text, .cited = cited};
}

inline DelegationResponse withdrawal()
{
    return {.resolution = Resolution::Withdrawn, .evidence = u"Misread"_s};
}

} // namespace gavel::test
