// SPDX-License-Identifier: MIT
#include "workflow/intake/identities.h"

#include "evidence/matching.h"
#include "rules/reviewers.h"

#include <QSet>

#include <algorithm>

namespace gavel {

namespace {

/// Whether a reviewer quotes more or fewer lines of code that has not changed since it last raised the finding.
bool requotes(const Finding &fresh, const Finding &known)
{
    const std::optional<Anchor> &now = fresh.evidence.anchor;
    const std::optional<Anchor> &then = known.evidence.anchor;
    return now && then && !fresh.fromAnalyser && fresh.raisedIn != known.raisedIn
           && known.evidence.state != EvidenceState::Outdated && now->path == then->path && now->side == then->side
           && now->line <= then->endLine && then->line <= now->endLine;
}

/// Rulings are about the code first cited, so requoting must not move the finding off it.
/// A place that a person corrected stays too, for as long as its code does and the reviewer proves no better one.
void inherit(Finding &fresh, const Finding &known)
{
    fresh.id = known.id;
    fresh.firstCycle = known.firstCycle;
    fresh.past = known.past;
    if (fresh.claim.thread) // a comment that is still there has not been raised again
        fresh.raisedIn = known.raisedIn;
    if (requotes(fresh, known)) {
        fresh.evidence.anchor = known.evidence.anchor;
        fresh.evidence.code = known.evidence.code;
        fresh.evidence.codeKey = known.evidence.codeKey;
    }
    const bool proven = fresh.evidence.isProven();
    if (known.evidence.placedByPerson && known.evidence.state == EvidenceState::Located && !proven)
        fresh.evidence = known.evidence;
}

} // namespace

void assignIdentities(QList<Finding> &fresh, const FindingView &known)
{
    QSet<FindingId> taken;
    taken.reserve(known.size() + fresh.size());
    for (const Finding &finding : known)
        taken.insert(finding.id);
    const QList<std::optional<qsizetype>> matches = matchKnown(fresh, known);
    for (qsizetype index = 0; index < fresh.size(); ++index) {
        Finding &finding = fresh[index];
        if (const auto match = matches[index]) {
            inherit(finding, known[*match]);
            continue;
        }
        finding.id = {
            shortHashOfParts({finding.raisedIn.hex, finding.reviewer, finding.report.hex, QString::number(index)})};
        while (taken.contains(finding.id))
            finding.id = {shortHashOfParts({finding.id.hex})};
        taken.insert(finding.id);
    }
}

void keepUnrepeated(QList<Finding> &fresh, const FindingView &known, const Report &report, const Review &review)
{
    const auto stays = [&](const Finding &finding) {
        return finding.raisedIn == review.snapshot.id && outlivesItsReport(review.finding(finding.id), report);
    };
    if (std::ranges::none_of(known, stays))
        return;
    QSet<FindingId> repeated;
    for (const Finding &finding : std::as_const(fresh))
        repeated.insert(finding.id);
    for (const Finding &finding : known) {
        if (stays(finding) && !repeated.contains(finding.id))
            fresh.append(finding);
    }
}

} // namespace gavel
