// SPDX-License-Identifier: MIT
#include "workflow/gate/staging.h"

#include "git/treeedits.h"
#include "model/labels.h"
#include "model/registry.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/gategrounds.h"
#include "workflow/panels/material.h"
#include "workflow/panels/promptparts.h"

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype mostFindings = 30;
constexpr qsizetype mostLines = 20;
constexpr qsizetype longestText = 600;
constexpr QStringView personaFile = u"persona.md";
constexpr QStringView stateFile = u"state.md";

QString clipped(const QString &text)
{
    const QString line = text.simplified();
    return line.size() > longestText ? line.left(longestText) + u'…' : line;
}

QString listUnder(const QString &title, QStringList items, qsizetype most)
{
    const qsizetype leftOut = items.size() - most;
    if (leftOut > 0) {
        items.resize(most);
        items.append(u"(%1 more are left out.)"_s.arg(leftOut));
    }
    return u"## %1\n\n%2\n\n"_s.arg(title, items.isEmpty() ? u"None."_s : items.join(u'\n'));
}

QString fateOf(const FindingState &state)
{
    const bool isRuled = std::ranges::any_of(state.rulings, [](const Ruling &ruling) {
        return ruling.holds && ruling.decision.kind != RulingKind::Regrade;
    });
    QString fate = state.inPlay() ? u"still open"_s : u"closed as "_s + wireName(state.status);
    if (isRuled)
        fate += u", after a person's ruling"_s;
    else if (state.status == Status::Fixed)
        fate += u", no longer raised on this revision"_s;
    return fate;
}

QString findingItem(const FindingState &state)
{
    const Finding &finding = state.finding;
    QStringList lines{u"- %1 (%2, first raised in cycle %3): %4"_s.arg(state.label, wireName(state.severity),
                                                                       QString::number(finding.firstCycle),
                                                                       clipped(finding.claim.title)),
                      u"  Status: "_s + fateOf(state)};
    if (const QString &own = finding.claim.sourceId; !own.isEmpty() && own != state.label)
        lines << u"  Also called: "_s + clipped(own);
    if (const QString place = placeText(finding); !place.isEmpty())
        lines << u"  Place: "_s + clipped(place);
    if (!finding.claim.body.isEmpty())
        lines << u"  Claim: "_s + clipped(finding.claim.body);
    if (!finding.claim.quotes.isEmpty())
        lines << u"  Code that it quoted: "_s + clipped(finding.claim.quotes.first().text);
    return lines.join(u'\n');
}

/// Worst first, and then those that were fixed, since their fixes are what the gate is there to look at.
QStringList blockerItems(const Review &review)
{
    QList<const FindingState *> raised;
    for (const FindingState &state : review.findings) {
        const bool counted = state.status == Status::Fixed || (state.inScope && state.status != Status::Suppressed);
        if (state.severity >= Severity::Major && counted && !placeText(state.finding).startsWith(registryPath))
            raised.append(&state);
    }
    std::ranges::stable_sort(raised, std::greater(), [](const FindingState *state) {
        return std::tuple(state->severity, state->status == Status::Fixed, state->stands);
    });
    QStringList items;
    for (const FindingState *state : std::as_const(raised))
        items.append(findingItem(*state));
    return items;
}

QStringList roundItems(const Review &review)
{
    QStringList items;
    for (const ProposalState &state : review.mender.proposals) {
        if (state.status != ProposalStatus::Applied)
            continue;
        for (const ProposedFix &fix : state.proposal.fixes) {
            const FindingState *finding = review.finding(fix.finding);
            const auto outcome = std::ranges::find(state.outcomes, fix.finding, &FixOutcome::finding);
            if (fix.included && finding)
                items.prepend(u"- Round %1 edited %2 for %3. Progress on re-review: %4."_s.arg(
                    QString::number(state.round), clipped(fix.paths.join(u", ")), finding->label,
                    wireName(outcome == state.outcomes.end() ? Progress::Unconfirmed : outcome->progress)));
        }
    }
    return items;
}

QString ledgerSlice(const GateQuestion &question)
{
    QStringList asked;
    for (const GateVerdict &verdict : revisionsUsed(question)) {
        for (const RequiredChange &change : verdict.record.changes)
            asked.prepend(u"- (%1) %2"_s.arg(wireName(change.cause), clipped(change.text + u' ' + change.citation)));
    }
    asked.removeDuplicates();
    QString slice =
        u"# Ledger\n\n"_s + listUnder(u"Changes that were required of earlier revisions"_s, asked, mostLines);
    if (!question.review)
        return slice + u"No reviewer has read this artifact.\n"_s;

    QStringList checks;
    for (const CheckResult &check : question.review->checks)
        checks.append(
            u"- %1: %2 (%3)"_s.arg(clipped(check.id), wireName(check.outcome), clipped(commandText(check.argv))));
    return slice + listUnder(u"Critical and major findings"_s, blockerItems(*question.review), mostFindings)
           + listUnder(u"Patches applied for findings"_s, roundItems(*question.review), mostLines)
           + listUnder(u"Checks on this revision"_s, checks, mostLines);
}

QString stateOf(const GateQuestion &question)
{
    QStringList lines{u"# State\n"_s, u"Checkpoint: "_s + question.checkpoint.simplified(),
                      u"Attempt: %1"_s.arg(question.attempt()), u"Artifact-hash: "_s + question.artifact.hex,
                      u"Revisions used: %1 of %2"_s.arg(revisionsUsed(question).size()).arg(maxRevisions)};
    if (const std::optional<Review> &review = question.review) {
        lines << (review->settings.change.kind == ChangeKind::Document
                      ? u"Artifact: a reviewed document"_s
                      : u"Artifact: a reviewed change, as a unified diff"_s)
              << u"Review cycle: %1"_s.arg(review->cycle) << u"Review verdict: "_s + wireName(review->verdict.state)
              << u"Open blockers: %1"_s.arg(blockingClusters(*review).size());
    } else {
        lines << u"Artifact: a file with no review"_s;
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace

QList<GateFile> stageForGate(const Checkpoint &checkpoint)
{
    const QString conventions = checkpoint.conventions.trimmed().isEmpty()
                                    ? u"This project has no written conventions.\n"_s
                                    : checkpoint.conventions;
    return {checkpoint.artifact,
            {u"ledger.md"_s, ledgerSlice(checkpoint.question).toUtf8()},
            {stateFile.toString(), stateOf(checkpoint.question).toUtf8()},
            {u"conventions.md"_s, conventions.toUtf8()},
            {personaFile.toString(), checkpoint.persona.toUtf8() + '\n'}};
}

QList<GateFile> packetFrom(const QList<GateFile> &staged)
{
    QList<GateFile> packet = staged;
    packet.removeIf([](const GateFile &file) { return file.name == stateFile || file.name == personaFile; });
    return packet;
}

Result<Consultation> consultationOn(const Repository &repository, const QList<GateFile> &files, Inquiry inquiry)
{
    QMap<QString, std::optional<QByteArray>> byName;
    for (const GateFile &file : files) {
        byName.insert(file.name, file.bytes);
        if (file.name != personaFile)
            inquiry.request.material +=
                u"# File: %1\n\n%2\n"_s.arg(file.name, behindGutter(decodeText(file.bytes).text));
    }
    inquiry.request.caller = inquiry.seat;
    GAVEL_LET(inquiry.request.schema, schemaOf(inquiry.seat));
    GAVEL_LET(const ObjectId tree, treeOfOnly(repository, byName));
    return Consultation{.visibleTree = tree, .inquiries = {std::move(inquiry)}};
}

bool fitsContext(const Inquiry &inquiry)
{
    return estimateTokens(plainText(inquiry.request)) <= inquiry.provider.contextTokens;
}

} // namespace gavel
