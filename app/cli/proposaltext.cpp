// SPDX-License-Identifier: MIT
#include "console.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "text.h"

namespace gavel::cli {
namespace {

QStringList fixesText(const Proposal &proposal, const Review &review)
{
    QList<QStringList> rows;
    for (const ProposedFix &fix : proposal.fixes) {
        const FindingState *finding = review.finding(fix.finding);
        rows.append({fix.included ? Tr::tr("Fixes") : Tr::tr("Leaves"), finding ? finding->label : fix.finding.brief(),
                     fix.included && finding ? finding->finding.claim.title : fix.note});
    }
    return table(rows);
}

QStringList decisionText(const ProposalState &state)
{
    const Proposal &proposal = state.proposal;
    if (state.status == ProposalStatus::Approved)
        return {Tr::tr("To apply it: gavel apply %1").arg(proposal.hash.brief())};
    if (state.status != ProposalStatus::Pending)
        return {};
    QStringList lines;
    for (const Stop &stop : proposal.stops)
        lines.append(Tr::tr("Stop: %1 %2").arg(stop.reason, stop.decision));
    const QString arguments =
        proposal.stops.isEmpty() ? proposal.hash.brief() : proposal.hash.brief() + u" --accept-risk REASON"_s;
    return lines << Tr::tr("These fixes are the reviewers' own word. None of your files has changed.")
                 << Tr::tr("To apply it: gavel approve %1").arg(arguments)
                 << Tr::tr("To turn it down: gavel reject %1").arg(proposal.hash.brief());
}

} // namespace

QStringList checksText(const QList<CheckResult> &checks)
{
    constexpr qsizetype shownLines = 15;
    QStringList lines;
    for (const CheckResult &check : checks) {
        QStringList facts{label(check.outcome), commandText(check.argv)};
        if (!check.blocking)
            facts.append(Tr::tr("not blocking"));
        if (check.outcome != CheckOutcome::NotRun && !check.sandboxed)
            facts.append(Tr::tr("ran without a sandbox"));
        if (check.unpatched && check.outcome != CheckOutcome::Pass)
            facts.append(Tr::tr("without the patch: %1").arg(label(*check.unpatched)));
        lines << u"  %1: %2"_s.arg(check.id, facts.join(u" · "_s)) << indented(check.note, 6);
        if (const QStringList output = indented(check.output, 6); check.outcome != CheckOutcome::Pass)
            lines += output.last(std::min(output.size(), shownLines));
    }
    return lines;
}

QStringList proposalText(const ProposalState &state, const Review &review)
{
    const Proposal &proposal = state.proposal;
    QStringList lines{Tr::tr("Proposal %1: %2").arg(proposal.hash.hex, label(state.status))};
    lines << fixesText(proposal, review) << QString() << splitLines(decodeText(proposal.patch).text) << QString();
    if (!proposal.checks.isEmpty())
        lines << Tr::tr("Checks") << checksText(proposal.checks) << QString();
    return lines + decisionText(state);
}

} // namespace gavel::cli
