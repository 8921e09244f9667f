// SPDX-License-Identifier: MIT
#include "formats/gatekeeperreplies.h"
#include "model/tr.h"
#include "rules/challengestate.h"
#include "workflow/context.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/hearing.h"
#include "workflow/gatekeeper/responses.h"
#include "workflow/panels/briefing.h"
#include "workflow/panels/promptparts.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

/// The open challenges under one label, which one response answers.
using Item = QList<ChallengeState>;

/// The provider that wrote a seat's report, so that code goes nowhere new. Null if it is no longer set up.
const ProviderSettings *providerOf(const Voice &voice, const ProviderBook &book)
{
    const auto own = std::ranges::find_if(book.providers, [&](const ProviderSettings &provider) {
        return voice.model == provider.name || voice.model.startsWith(provider.name + u" ("_s)
               || voice.model.startsWith(provider.name + u", "_s);
    });
    return own == book.providers.end() ? nullptr : &*own;
}

Result<Inquiry> inquiryTo(Hearing &hearing, const ReviewerState &reviewer, Responder responder)
{
    const Subject &subject = hearing.subject();
    const QString &name = reviewer.report.reviewer;
    const bool isLive = responder == Responder::Live;
    GAVEL_LET(const Lineup lineup, seatCalled(subject, name));
    if (isLive && lineup.appointments.isEmpty())
        return fail(Tr::tr("Its lens no longer exists."));
    const Appointment appointment = lineup.appointments.value(0);
    GAVEL_LET(const Briefing briefing, briefSeat(subject, appointment, lineup.options, {}));
    GAVEL_LET(const QString task, subject.catalogue().prompt(isLive ? u"answer"_s : u"stand-in"_s));
    GAVEL_LET(const QString resolutions, subject.catalogue().prompt(u"resolutions"_s));
    Inquiry inquiry{.title = (isLive ? Tr::tr("The answers of %1") : Tr::tr("A stand-in's answers for %1")).arg(name),
                    .seat = isLive ? name : wireName(Duty::StandIn),
                    .request = {.instructions = briefing.request.instructions,
                                .task = task.trimmed() + u"\n\n"_s + resolutions.trimmed()
                                        + standpointOf(appointment, lineup.options),
                                .caller = isLive ? appointment.role : wireName(Duty::StandIn)}};
    if (appointment.persona)
        inquiry.request.task +=
            u"\n\nIn this answer, the document takes the place of the code, and the persona's high, "
            "medium and low are called major, minor and info."_s;
    GAVEL_LET(inquiry.request.schema, schemaOf(u"answer"_s));
    return inquiry;
}

AnswerCheck answersAll(const QList<Item> &items)
{
    QList<bool> isOnFinding;
    for (const Item &item : items)
        isOnFinding.append(item.first().challenge.isOnOwnFinding());
    return [isOnFinding](const QByteArray &json) {
        const QList<ModelResponse> answers = readModelResponses(json);
        QStringList faults = unlessEachOnce(answers, isOnFinding.size(), u"Item"_s);
        for (const ModelResponse &answer : answers) {
            const Resolution resolution = answer.response.resolution;
            if (resolution != Resolution::Withdrawn && answer.response.evidence.isEmpty())
                faults.append(u"Item %1 needs its evidence."_s.arg(answer.number));
            if (resolution == Resolution::Corrected && isOnFinding.value(answer.number - 1)
                && answer.findings.size() != 1)
                faults.append(u"Item %1 is corrected, so it needs exactly one finding."_s.arg(answer.number));
            if (std::ranges::any_of(answer.findings, &QString::isEmpty, &Claim::title))
                faults.append(u"A finding of item %1 has no title."_s.arg(answer.number));
        }
        return faults;
    };
}

/// False if a person has meanwhile ruled, or brought in an answer to that round.
bool isStillAsked(const Item &item, const Review &review)
{
    return std::ranges::any_of(item, [&](const ChallengeState &asked) {
        const ChallengeState *now = review.challenge(asked.challenge.id);
        return now && now->status == ChallengeStatus::Open && now->rounds.size() == asked.rounds.size();
    });
}

Result<void> recordAnswers(Hearing &hearing, const QList<Item> &items, Responder responder, const Counsel &counsel,
                           Validation &run)
{
    Context &context = hearing.workspace().context();
    const QString reviewer = items.first().first().reviewer;
    if (const QString fault = faultOf(counsel); !fault.isEmpty()) {
        run.problems.append(Tr::tr("The challenges to %1 stay open. %2").arg(reviewer, fault));
        return {};
    }
    QList<GivenResponse> responses;
    for (const ModelResponse &answer : readModelResponses(counsel.json)) {
        const Item &item = items[answer.number - 1];
        if (!isStillAsked(item, run.review))
            continue;
        const Challenge &challenge = item.first().challenge;
        GivenResponse &given = responses.emplace_back(GivenResponse{answer.response, responder, counsel.model});
        // Findings that another answer has added may have changed the labels.
        const ChallengeState *now = run.review.challenge(challenge.id);
        given.response.findingLabel = now ? now->label : item.first().label;
        if (!challenge.isOnOwnFinding())
            given.raised = answer.findings;
    }
    GAVEL_LET(const QList<ResponseNote> notes, recordResponses(context, responses));
    const QString speaker = responder == Responder::Live ? reviewer : Tr::tr("Stand-in for %1").arg(reviewer);
    GAVEL_LET(run.review, context.review());
    for (const ResponseNote &note : notes) {
        // The note would send the user to decide what the gatekeeper's model is about to weigh.
        const bool isWeighedNext =
            hearing.gatekeeper() && std::ranges::any_of(run.review.challenges, [&](const ChallengeState &state) {
                return state.label == note.label && awaitsJudge(state);
            });
        const QString sentence =
            isWeighedNext ? Tr::tr("%1 is answered, for the gatekeeper to weigh.").arg(note.label) : note.sentence;
        (note.counted ? run.outcomes : run.problems).append(Tr::tr("%1: %2").arg(speaker, sentence));
    }
    return {};
}

QList<Item> itemsFor(Hearing &hearing, const QString &reviewer, const Review &review)
{
    const ValidationRequest &request = hearing.request();
    const QList<DelegationRequest> requests =
        openRequests(review, request.includeMinor || !request.challenges.isEmpty(), reviewer);
    QSet<QString> wanted;
    for (const DelegationRequest &open : requests) {
        const ChallengeState &state = *review.challenge(open.challenge);
        if (hearing.covers(state) && hearing.isFirstTry({u"answer"_s, open.challenge.hex, QString::number(open.round)}))
            wanted.insert(state.label);
    }
    QList<Item> items;
    for (const DelegationRequest &open : requests) {
        if (!wanted.contains(open.findingLabel))
            continue;
        if (items.isEmpty() || items.last().first().label != open.findingLabel)
            items.append(Item());
        items.last().append(*review.challenge(open.challenge));
    }
    return items;
}

Result<QList<Assignment>> assign(Hearing &hearing, const ReviewerState &reviewer, const QList<Item> &items,
                                 const Review &review)
{
    const std::optional<Voice> &voice = reviewer.report.voice;
    const ProviderSettings *own = voice ? providerOf(*voice, hearing.book()) : nullptr;
    if (!own && !hearing.standIn())
        return fail(Tr::tr("The provider that wrote its report is no longer set up."),
                    Tr::tr("Set it up again, or let a model stand in."));
    const Responder responder = own ? Responder::Live : Responder::StandIn;
    GAVEL_LET(Inquiry inquiry, inquiryTo(hearing, reviewer, responder));
    inquiry.provider = own ? *own : hearing.standIn().value_or(ProviderSettings());
    GAVEL_LET(Dossier::Shape shape, hearing.shapeFor(inquiry, u"Item"_s));
    if (voice)
        shape.context.removeIf([&](const QString &path) { return !voice->handedPaths.contains(path); });

    QList<Exhibit> exhibits;
    for (const Item &item : items) {
        Exhibit &exhibit = exhibits.emplace_back(exhibitOf(item.first(), review));
        // So that a very long finding cannot crowd out what is asked about it.
        exhibit.text = clipped(exhibit.text, shape.room / 12);
        for (const ChallengeState &state : item)
            exhibit.text += exchangeOf(state);
        if (item.first().challenge.finding.isNull() && exhibit.paths.isEmpty())
            exhibit.paths = shape.context;
    }
    const QList<Batch> batches = hearing.dossier().batchesOf(exhibits, shape);
    QList<Assignment> assignments;
    for (qsizetype index = 0; index < batches.size(); ++index) {
        const QList<Item> asked = items.mid(batches[index].first, batches[index].count);
        Inquiry batch = withBatch(inquiry, batches, index);
        batch.check = answersAll(asked);
        assignments.append({{batch}, [&hearing, asked, responder](const QList<Counsel> &counsels, Validation &run) {
                                return recordAnswers(hearing, asked, responder, counsels.first(), run);
                            }});
    }
    return assignments;
}

bool canBeAsked(const ReviewerState *reviewer)
{
    return reviewer && !reviewer->exclusion && !reviewer->report.analyser && !reviewer->report.byPerson;
}

} // namespace

bool canStandIn(const Review &review, const ChallengeState &challenge)
{
    const ReviewerState *reviewer = review.reviewer(challenge.reviewer);
    return challenge.status == ChallengeStatus::Open && canBeAsked(reviewer) && !reviewer->report.voice;
}

Result<QList<Assignment>> answering(Hearing &hearing, const Review &review)
{
    QList<Assignment> assignments;
    for (const ReviewerState &reviewer : review.reviewers) {
        const QString &name = reviewer.report.reviewer;
        if (!canBeAsked(&reviewer) || (!reviewer.report.voice && !hearing.standIn()))
            continue;
        const QList<Item> items = itemsFor(hearing, name, review);
        if (items.isEmpty())
            continue;
        // One reviewer's trouble must not keep the others from answering.
        if (const auto own = assign(hearing, reviewer, items, review))
            assignments += *own;
        else
            hearing.obstacles.append(Tr::tr("%1 cannot answer its challenges. %2").arg(name, own.error().text()));
    }
    return assignments;
}

} // namespace gavel
