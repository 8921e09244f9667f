// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/corrections.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "workflow/gatekeeper/crossvalidation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/snapshotreader.h"

#include <QRegularExpression>

namespace gavel {
namespace {

/// The code at a place that a person chose. Removed lines are cited by quoting them, as a reviewer would have to.
Result<Evidence> evidenceAt(const Repository &repository, const Review &review, const Anchor &place)
{
    const SnapshotReader reader(repository, review.snapshot, review.change);
    Claim claim{.places = {{place.path, place.line, place.endLine}}};
    if (const ChangedFile *file = review.change.find(place.path); file && place.side == Side::Old && place.line > 0) {
        const QStringList lines =
            splitLines(decodeText(reader.trees().base.read(file->oldPath).value_or(QByteArray())).text);
        claim.quotes = {{lines.mid(place.line - 1, std::max(place.endLine - place.line, 0) + 1).join(u'\n')}};
    }
    Evidence evidence = EvidenceChecker(reader.trees()).check(claim);
    GAVEL_TRY(reader.status());
    if (!evidence.anchor)
        return fail(explainEvidence(claim, evidence), Tr::tr("Give a path from the root, and a line that exists."));
    evidence.state = EvidenceState::Located;
    evidence.placedByPerson = true;
    return evidence;
}

Result<Review> regroup(Workspace &workspace, const QList<FindingId> &findings, bool together)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        QSet<ClusterId> clusters;
        bool hasCompany = false;
        for (const FindingId &id : findings) {
            GAVEL_LET(const FindingState *state, resolveFinding(review, id.hex));
            clusters.insert(state->cluster);
            hasCompany |= review.cluster(state->cluster)->findings.size() > 1;
        }
        if (together && clusters.size() < 2)
            return fail(Tr::tr("Those findings are in one cluster already."), Tr::tr("Name findings of two or more."));
        if (!together && !hasCompany)
            return fail(Tr::tr("That finding is in a cluster of its own already."));
        return context.append(act::Regrouped{findings, together});
    });
}

} // namespace

Anchor parseAnchor(const QString &text)
{
    static const QRegularExpression form(uR"(\A(.+):(\d+)(?:-(\d+))?\z)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return {.path = text.trimmed()};
    const int one = match.captured(2).toInt();
    const int other = match.hasCaptured(3) ? match.captured(3).toInt() : one;
    return {match.captured(1), Side::New, std::min(one, other), std::max(one, other)};
}

Result<Review> addFinding(Workspace &workspace, const OwnFinding &finding)
{
    Context &context = workspace.context();
    if (finding.title.trimmed().isEmpty())
        return fail(Tr::tr("A finding needs a title."), Tr::tr("Say in a line what is wrong."));
    return context.change([&](const Review &review) -> Result<void> {
        Finding own{.reviewer = context.repository().userName(),
                    .claim = {.title = finding.title.simplified(),
                              .body = finding.body.trimmed(),
                              .sourceSeverity = label(finding.severity),
                              .severity = finding.severity,
                              .places = {{finding.place.path, finding.place.line, finding.place.endLine}}},
                    .raisedIn = review.snapshot.id,
                    .firstCycle = review.cycle,
                    .byPerson = true};
        GAVEL_LET(own.evidence, evidenceAt(context.repository(), review, finding.place));
        GAVEL_LET(const QList<Entry> entries, context.entries());
        own.id = {shortHashOfParts({entries.last().id.hex, own.reviewer, own.claim.title})};
        GAVEL_TRY(context.append(act::FindingAdded{own}));
        return crossValidate(context, {});
    });
}

Result<Review> placeFinding(Workspace &workspace, const FindingId &finding, const Anchor &place)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_TRY(resolveFinding(review, finding.hex));
        GAVEL_LET(const Evidence evidence, evidenceAt(context.repository(), review, place));
        return context.append(act::Placed{review.snapshot.id, finding, evidence});
    });
}

Result<Review> splitFindings(Workspace &workspace, const QList<FindingId> &findings)
{
    return regroup(workspace, findings, false);
}

Result<Review> joinFindings(Workspace &workspace, const QList<FindingId> &findings)
{
    return regroup(workspace, findings, true);
}

} // namespace gavel
