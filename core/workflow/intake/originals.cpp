// SPDX-License-Identifier: MIT
#include "workflow/intake/originals.h"

#include "formats/unpack.h"
#include "model/tr.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/rulings.h"

#include <QRegularExpression>

namespace gavel {
namespace {

Result<OriginalReport> originalOf(Context &context, const ContentHash &hash)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    for (const auto &taken : Record(entries).all<act::ReportTaken>()) {
        if (taken->report.hash == hash) {
            GAVEL_LET(const QByteArray raw, context.store().rawReport(hash));
            GAVEL_LET(const QByteArray utf8, formats::unpackText(raw));
            return OriginalReport{taken->report.origin, QString::fromUtf8(utf8)};
        }
    }
    return fail(Tr::tr("That was added by hand, so it has no report."));
}

/// JSON has no lines of its own to go by, so a finding is looked for by its title: the nth of those that share one.
int lineByTitle(const QString &text, const Finding &finding, const Review &review)
{
    static const QRegularExpression escapedInJson(uR"([^ -~]|["\\/<>&'].*)"_s);
    const QString needle = finding.claim.title.left(finding.claim.title.indexOf(escapedInJson));
    qsizetype at = -1;
    for (const FindingState &state : review.findings) {
        if (state.finding.report == finding.report && state.finding.claim.title.contains(needle))
            at = text.indexOf(needle, at + 1);
        if (state.finding.id == finding.id)
            break;
    }
    return needle.isEmpty() || at < 0 ? 0 : static_cast<int>(QStringView(text).first(at).count(u'\n')) + 1;
}

} // namespace

Result<OriginalReport> originalOfReviewer(Workspace &workspace, const QString &reviewer)
{
    GAVEL_LET(const Review review, workspace.review());
    const ReviewerState *state = review.reviewer(reviewer);
    if (!state)
        return fail(Tr::tr("This review has no reviewer called \"%1\".").arg(reviewer));
    if (state->report.state == ReportState::NotRun)
        return fail(Tr::tr("%1 has not run, so it has no report.").arg(reviewer));
    if (state->report.voice && state->report.hash == hashOf({}))
        return fail(Tr::tr("No text came back for %1.").arg(reviewer), state->report.problems.value(0));
    return originalOf(workspace.context(), state->report.hash);
}

Result<OriginalReport> originalOfFinding(Workspace &workspace, const FindingId &finding)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const FindingState *state, resolveFinding(review, finding.hex));
    GAVEL_LET(OriginalReport original, originalOf(workspace.context(), state->finding.report));
    const int given = state->finding.claim.reportLine;
    original.line = given > 0 ? given : lineByTitle(original.text, state->finding, review);
    return original;
}

} // namespace gavel
