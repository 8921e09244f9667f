// SPDX-License-Identifier: MIT
#include "workflow/panels/personas.h"

#include "model/tr.h"
#include "rules/panels.h"
#include "rules/personas.h"
#include "rules/rulings.h"
#include "workflow/context.h"
#include "workflow/panels/subject.h"

namespace gavel {
namespace {

Result<QList<FindingId>> blockingFindings(const Review &review)
{
    QList<FindingId> findings;
    for (const PanelState *panel : blockedPanels(review)) {
        for (const FindingState *state : standingFindingsOf(review, panel->options.name(), Severity::Major))
            findings.append(state->finding.id);
    }
    if (findings.isEmpty())
        return fail(Tr::tr("No persona review is BLOCKED here."),
                    Tr::tr("Until one is, revise the document or rule on its findings."));
    return findings;
}

/// Notes are kept under the persona's id, whether it was named by that or by its file.
QString idOf(const QString &persona)
{
    return PanelOptions{.kind = PanelKind::Persona, .persona = persona}.name().section(u'/', 1);
}

Result<Review> recordNotes(Workspace &workspace, const QString &persona, const QStringList &notes)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_TRY(Subject(context.repository(), review).catalogue().persona(persona));
        return context.append(act::PersonaNoted{idOf(persona), notes, true});
    });
}

} // namespace

Result<Review> forcePass(Workspace &workspace, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_LET(const QList<FindingId> findings, blockingFindings(review));
        GAVEL_LET(const QString given, requireReason(reason));
        GAVEL_TRY(context.append(makeRuling(review, findings, {RulingKind::AcceptRisk, given})));
        return context.append(act::PersonaDecided{true, given});
    });
}

Result<Review> abortPersonaReview(Workspace &workspace, const QString &reason)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        GAVEL_TRY(blockingFindings(review));
        GAVEL_TRY(context.append(act::Closed{reason.trimmed()}));
        return context.append(act::PersonaDecided{false, reason.trimmed()});
    });
}

Result<QStringList> personaNotes(Workspace &workspace, const QString &persona)
{
    GAVEL_LET(const QList<Entry> entries, workspace.context().store().personaNotes());
    return notesInForce(entries, idOf(persona));
}

Result<Review> addPersonaNote(Workspace &workspace, const QString &persona, const QString &note)
{
    if (note.trimmed().isEmpty())
        return fail(Tr::tr("The note is empty."), Tr::tr("Say in a sentence how the rule is to be read."));
    return recordNotes(workspace, persona, {note.simplified()});
}

Result<Review> forgetPersonaNotes(Workspace &workspace, const QString &persona)
{
    return recordNotes(workspace, persona, {});
}

} // namespace gavel
