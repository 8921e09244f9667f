// SPDX-License-Identifier: MIT
#include "workflow/intake/baseline.h"

#include "model/tr.h"
#include "rules/scope.h"
#include "workflow/snapshotreader.h"

#include <QRegularExpression>

namespace gavel {
namespace {

/// Messages often hold line numbers, which shift.
QString identityOf(const Claim &claim, const QString &path, const ContentHash &codeKey)
{
    static const QRegularExpression numbers(u"\\d+"_s);
    return QStringList{claim.ruleId, QString(claim.title).remove(numbers), path, codeKey.hex}.join(u'\n');
}

} // namespace

Result<void> markAbsentFromBase(QList<Finding> &findings, const QList<Claim> &baseClaims, const Repository &repository,
                                const Review &review)
{
    const SnapshotReader reader(repository, review.snapshot.baseTree, review.snapshot.baseTree, {});
    EvidenceChecker checker(reader.trees());
    checker.beginReport(pathsCitedBy(baseClaims));
    QHash<QString, int> onBase;
    for (const Claim &claim : baseClaims) {
        const Evidence evidence = checker.check(claim);
        if (evidence.anchor)
            ++onBase[identityOf(claim, evidence.anchor->path, evidence.codeKey)];
    }

    // Findings on changed lines are in scope anyway, and must not use up the matches of those on old lines.
    for (Finding &finding : findings) {
        const std::optional<Anchor> &anchor = finding.evidence.anchor;
        if (!anchor || isInScope(finding, Scope::Lines, review.change))
            continue;
        const ChangedFile *changed = review.change.find(anchor->path);
        finding.absentFromBase =
            --onBase[identityOf(finding.claim, changed ? changed->oldPath : anchor->path, finding.evidence.codeKey)]
            < 0;
    }
    return reader.status();
}

} // namespace gavel
