// SPDX-License-Identifier: MIT
#include "rules/council.h"

#include "model/tr.h"

namespace gavel {

void suppressUnsure(QList<Claim> &claims, int minConfidence)
{
    for (Claim &claim : claims) {
        if (claim.seat && claim.seat->confidence < minConfidence)
            claim.suppression = Tr::tr("its confidence is %1, and min-confidence is %2.")
                                    .arg(QString::number(claim.seat->confidence), QString::number(minConfidence));
    }
}

QList<qsizetype> claimsToConfirm(const QList<Claim> &claims)
{
    QList<qsizetype> indexes;
    for (qsizetype index = 0; index < claims.size(); ++index) {
        if (claims[index].severity >= Severity::Major && !claims[index].suppression)
            indexes.append(index);
    }
    return indexes;
}

void applyJudgments(QList<Claim> &claims, const QList<Judgment> &judgments)
{
    const QList<qsizetype> asked = claimsToConfirm(claims);
    for (const Judgment &judgment : judgments) {
        if (judgment.refuted && judgment.finding >= 1 && judgment.finding <= asked.size())
            claims[asked[judgment.finding - 1]].seat->doubt =
                Tr::tr("The confirming pass refutes it: %1").arg(judgment.reasoning.trimmed());
    }
}

} // namespace gavel
