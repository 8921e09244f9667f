// SPDX-License-Identifier: MIT
#include "workflow/loop/verifier.h"

#include "model/labels.h"
#include "model/midsentence.h"
#include "model/tr.h"
#include "rules/rereadings.h"
#include "workflow/context.h"
#include "workflow/localising.h"
#include "workflow/loop/verifierbrief.h"
#include "workflow/providers/providers.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

constexpr qsizetype mostInBatch = 8;

struct Agenda {
    Review review;
    QList<VerifierBatch> batches;
    Consultation consultation;
};

const Voice *voiceBehind(const FindingState &state, const Review &review)
{
    const ReviewerState *reviewer = review.reviewer(state.finding.reviewer);
    return reviewer && reviewer->report.voice ? &*reviewer->report.voice : nullptr;
}

Result<QList<const FindingState *>> findingsToRead(const Review &review, const VerifyRequest &request)
{
    QList<const FindingState *> chosen;
    for (const FindingState &state : review.findings) {
        const bool isNamed = request.findings.contains(state.finding.id);
        if (!isNamed && !state.carried) // spares wording the reason for each finding of a large review
            continue;
        const std::optional<QString> obstacle = whyUnverifiable(state);
        if (isNamed && obstacle)
            return fail(Tr::tr("%1 cannot be verified.").arg(state.label), *obstacle);
        const bool isOpen = !state.rereading || (!request.unasked && state.rereading->sighting == Sighting::Unsure);
        const bool isLeftToSeat =
            request.unasked && review.loop.cycles.last().plan.depth == Depth::Full && voiceBehind(state, review);
        if (isNamed || (request.findings.isEmpty() && !obstacle && isOpen && !isLeftToSeat))
            chosen.append(&state);
    }
    if (chosen.isEmpty() && !request.unasked)
        return fail(Tr::tr("There is nothing to verify."),
                    Tr::tr("A verifier reads standing findings that nobody has looked at since the code was revised."));
    return chosen;
}

/// The verifier's own provider, or else the one that raised the finding, or else the default if the user asked.
Result<std::optional<ProviderSettings>> readerOf(const FindingState &state, const Review &review,
                                                 const VerifyRequest &request, const ProviderBook &book)
{
    const QString named =
        request.model.provider.isEmpty() ? book.roles.value(wireName(Duty::Verifier)) : request.model.provider;
    if (!named.isEmpty() && !request.seatsOnly)
        return providerNamed(book, named);
    if (const Voice *voice = voiceBehind(state, review)) {
        if (const auto own = std::ranges::find(book.providers, voice->model, modelOf); own != book.providers.end())
            return *own;
    }
    if (request.unasked || request.seatsOnly)
        return std::nullopt;
    return providerFor(Duty::Verifier, request.model);
}

Result<Agenda> agendaFor(Workspace &workspace, const VerifyRequest &request)
{
    Agenda agenda;
    GAVEL_LET(agenda.review, workspace.review());
    const Review &review = agenda.review;
    agenda.consultation = {review.snapshot.id, review.snapshot.headTree};
    GAVEL_LET(const QList<const FindingState *> findings, findingsToRead(review, request));
    if (findings.isEmpty())
        return agenda;
    GAVEL_LET(const ProviderBook book, loadProviders());

    QHash<SnapshotId, Delta> deltas;
    QHash<QStringList, qsizetype> openBatches;
    for (const FindingState *state : findings) {
        const Finding &finding = state->finding;
        GAVEL_LET(const std::optional<ProviderSettings> provider, readerOf(*state, review, request, book));
        const auto raised = std::ranges::find(review.loop.cycles, finding.raisedIn,
                                              [](const CycleState &cycle) { return cycle.snapshot.id; });
        if (!provider || raised == review.loop.cycles.end())
            continue;
        if (!deltas.contains(finding.raisedIn)) {
            GAVEL_LET(deltas[finding.raisedIn],
                      deltaBetween(workspace.context().repository(), raised->snapshot, review.snapshot));
        }
        const QStringList key{provider->name, finding.raisedIn.hex, finding.evidence.place().value_or(Anchor()).path};
        if (!openBatches.contains(key) || agenda.batches[openBatches[key]].findings.size() == mostInBatch) {
            openBatches[key] = agenda.batches.size();
            agenda.batches.append({.provider = *provider, .since = deltas[finding.raisedIn]});
        }
        agenda.batches[openBatches[key]].findings.append(finding);
    }
    for (const VerifierBatch &batch : std::as_const(agenda.batches)) {
        GAVEL_LET(Inquiry inquiry, inquiryFor(workspace, review, batch));
        agenda.consultation.inquiries.append(std::move(inquiry));
    }
    return agenda;
}

} // namespace

Result<Disclosure> planVerification(Workspace &workspace, const VerifyRequest &request)
{
    const InEnglish english;
    GAVEL_LET(const Agenda agenda, agendaFor(workspace, request));
    GAVEL_LET(Disclosure disclosure, disclose(workspace.context(), agenda.consultation));
    if (!disclosure.calls.isEmpty()) {
        GAVEL_LET(disclosure.untracked, untrackedIn(workspace.context().repository(), agenda.review));
    }
    return english.forCaller(std::move(disclosure));
}

Result<Verification> verifyFindings(Workspace &workspace, const VerifyRequest &request, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Agenda agenda, agendaFor(workspace, request));
    if (agenda.batches.isEmpty())
        return Verification{agenda.review};
    job.report(Tr::tr("Verifying the findings"));
    GAVEL_LET(const QList<Counsel> counsels, consult(context, agenda.consultation, request.model.budget, job));

    Verification done;
    for (qsizetype index = 0; index < counsels.size(); ++index) {
        const Counsel &counsel = counsels[index];
        done.usage += counsel.usage;
        if (!counsel.answered) {
            done.problems.append(u"%1: %2"_s.arg(agenda.consultation.inquiries[index].title, counsel.problem));
            continue;
        }
        GAVEL_LET(const QList<Rereading> rereadings,
                  rereadingsFrom(context.repository(), agenda.batches[index], counsel));
        done.rereadings += rereadings;
    }
    const SnapshotId &snapshot = agenda.review.snapshot.id;
    if (!done.rereadings.isEmpty())
        GAVEL_TRY(
            context.transactOn(snapshot, [&] { return context.append(act::Verified{snapshot, done.rereadings}); }));
    GAVEL_LET(done.review, context.review());
    done.problems = english.forCaller(done.problems);
    return done;
}

QString sightingsText(const QList<Rereading> &rereadings)
{
    QStringList parts;
    for (const Sighting sighting : {Sighting::Fixed, Sighting::Narrowed, Sighting::Present, Sighting::Unsure}) {
        if (const auto count = std::ranges::count(rereadings, sighting, &Rereading::sighting); count > 0)
            parts.append(u"%1 %2"_s.arg(QString::number(count), midSentence(sighting)));
    }
    return parts.join(u", "_s);
}

} // namespace gavel
