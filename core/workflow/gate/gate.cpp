// SPDX-License-Identifier: MIT
#include "workflow/gate/gate.h"

#include "model/labels.h"
#include "model/tr.h"
#include "rules/gatestate.h"
#include "workflow/context.h"
#include "workflow/gate/judging.h"
#include "workflow/gate/ledgers.h"
#include "workflow/gate/notary.h"
#include "workflow/gate/notarybriefing.h"
#include "workflow/localising.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

bool isSameQuestion(const GateQuestion &asked, const GateQuestion &now)
{
    return asked.artifact == now.artifact && asked.snapshot() == now.snapshot() && groundsOf(asked) == groundsOf(now);
}

/// Decides on the checkpoint as it is now, which may no longer be what the model was shown.
Result<GateOutcome> record(Workspace &workspace, const QString &file, const Checkpoint &asked,
                           std::optional<GateOpinion> opinion)
{
    Context &context = workspace.context();
    GateOutcome outcome;
    GAVEL_TRY(context.transact([&]() -> Result<void> {
        GAVEL_LET(const Checkpoint now, readCheckpoint(workspace, file));
        const GateQuestion &question = now.question;
        const bool isSame = isSameQuestion(asked.question, question);
        if (!isSame && !opinion)
            return fail(Tr::tr("The work changed while the gate was reading it."), Tr::tr("Ask again."));
        if (!isSame)
            opinion = failedOpinion(
                opinion->model,
                Tr::tr("The model's verdict is stale: the work or its review changed while it was judging."));

        const std::optional<GateOpinion> earlier = earlierOpinion(question);
        if (const auto standing = standingVerdict(question); standing && (earlier || !opinion)) {
            outcome = {.verdict = *standing, .repeated = true};
            return {};
        }
        GateRecord decided = decideGate(question, earlier ? earlier : opinion);
        const QList<GateFile> staged = stageForGate(now);
        GAVEL_LET(decided.staged, keepFiles(context, staged));
        if (!answerFor(question.earlier, question.artifact, decided.grounds)
            && isPickedForNotary(decided, question.policy.notaryPercent))
            decided.packet = hashesOf(packetFrom(staged));
        GAVEL_TRY(context.append(act::GateDecided{question.snapshot(), decided}));
        GAVEL_LET(outcome.verdict, verdictHere(context, context.lastAppended()));
        return {};
    }));
    return outcome;
}

Result<Disclosure> discloseNotary(Context &context, const Checkpoint &checkpoint)
{
    GAVEL_LET(const auto notary, providerIfSetUp(Duty::Notary, {}));
    if (!notary || checkpoint.question.policy.notaryPercent == 0)
        return Disclosure();
    GAVEL_LET(const Consultation consultation, briefNotary(context, packetFrom(stageForGate(checkpoint)), *notary));
    GAVEL_LET(Disclosure disclosure, disclose(context, consultation));
    disclosure.notes.append(Tr::tr("The Notary is asked only if the gate proceeds, and that verdict is picked."));
    return disclosure;
}

} // namespace

Result<Disclosure> planGate(Workspace &workspace, const GateRequest &request)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const auto provider, providerIfSetUp(Duty::Gate, request.model));
    GAVEL_LET(const QString ledger, ledgerFor(context, request.file));
    const LedgerVisit visit(context, ledger);
    GAVEL_LET(const Checkpoint checkpoint, readCheckpoint(workspace, request.file));
    const GateQuestion &question = checkpoint.question;

    const bool asksModel = provider && isOpenToModel(question);
    if (!asksModel && standingVerdict(question))
        return english.forCaller(Disclosure{
            .notes = {Tr::tr("Nothing has changed since the gate's last verdict, so it gives that again.")}});
    Disclosure disclosure;
    if (asksModel) {
        GAVEL_LET(const Consultation consultation, briefGate(context.repository(), checkpoint, *provider));
        GAVEL_LET(disclosure, disclose(context, consultation));
    } else if (provider) {
        disclosure.notes.append(Tr::tr("The gate's model is not asked, since it could not change the answer."));
    }
    if (decideGate(question, asksModel ? GateOpinion() : earlierOpinion(question)).decision == GateDecision::Proceed) {
        GAVEL_LET(const Disclosure notary, discloseNotary(context, checkpoint));
        disclosure += notary;
    }
    if (question.review && !disclosure.calls.isEmpty()) {
        GAVEL_LET(disclosure.untracked, untrackedIn(context.repository(), *question.review));
    }
    return english.forCaller(std::move(disclosure));
}

Result<GateOutcome> askGate(Workspace &workspace, const GateRequest &request, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const auto provider, providerIfSetUp(Duty::Gate, request.model));
    GAVEL_LET(const auto notary, providerIfSetUp(Duty::Notary, {}));
    GAVEL_LET(const QString ledger, ledgerFor(context, request.file));
    const LedgerVisit visit(context, ledger);
    GAVEL_LET(const Checkpoint checkpoint, readCheckpoint(workspace, request.file));

    std::optional<GateOpinion> opinion;
    if (provider && isOpenToModel(checkpoint.question)) {
        GAVEL_LET(const Consultation consultation, briefGate(context.repository(), checkpoint, *provider));
        GAVEL_LET(opinion, hearGate(context, consultation, checkpoint.question.policy, request.model.budget, job));
    }
    GAVEL_LET(GateOutcome outcome, record(workspace, request.file, checkpoint, opinion));

    if (notary && !outcome.repeated && outcome.verdict.waitsForNotary) {
        const auto notarised = askNotary(workspace, outcome.verdict.entry,
                                         {.provider = notary->name, .budget = request.model.budget}, job);
        if (notarised)
            outcome.verdict = *notarised;
        else
            outcome.notaryProblem = english.forCaller(notarised.error().text());
    }
    return outcome;
}

Result<GateVerdict> answerGate(Workspace &workspace, const EntryId &verdict, GateDecision decision,
                               const QString &reason)
{
    if (decision == GateDecision::Escalate)
        return fail(Tr::tr("A person answers proceed or revise."));
    if (reason.trimmed().isEmpty())
        return fail(Tr::tr("An answer to the gate needs a reason."), Tr::tr("Say why; it stays on the record."));
    GAVEL_LET(const GateVerdict found, findGateVerdict(workspace, verdict.hex));
    if (!takesAnswer(found))
        return fail(Tr::tr("Verdict %1 is %2, and nobody overrides a verdict.")
                        .arg(verdict.brief(), label(found.record.decision)),
                    Tr::tr("Only an escalation or the Notary's disagreement takes an answer. Change the work or rule "
                           "on its findings, and ask again."));

    Context &context = workspace.context();
    const LedgerVisit visit(context, found.review);
    GAVEL_TRY(
        context.transact([&] { return context.append(act::GateAnswered{found.entry, decision, reason.trimmed()}); }));
    return verdictHere(context, found.entry);
}

} // namespace gavel
