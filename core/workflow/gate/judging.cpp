// SPDX-License-Identifier: MIT
#include "workflow/gate/judging.h"

#include "formats/gatereplies.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/gatecitation.h"
#include "workflow/context.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

constexpr qsizetype longestCitation = 200;

QStringList citationProblems(const QList<CitedPoint> &points, const QList<GateFile> &staged)
{
    QStringList problems;
    for (const CitedPoint &point : points) {
        const auto file =
            std::ranges::find(staged, point.file, [](const GateFile &item) { return item.name.section(u'.', 0, 0); });
        if (point.text.isEmpty())
            problems.append(u"One point has no text."_s);
        if (file == staged.end() || !citationHolds(point.quote, decodeText(file->bytes).text))
            problems.append(u"The quote \"%1\" is not in the %2 file, or is too short to point at anything."_s.arg(
                point.quote.simplified().left(longestCitation), point.file));
        else if (point.kind == u"conventions" && point.file != u"conventions")
            problems.append(u"A breach of the conventions must quote the rule from the conventions file."_s);
    }
    return problems;
}

QStringList problemsOf(const GateReply &reply, const Checkpoint &checkpoint, const QList<GateFile> &staged)
{
    const GateQuestion &question = checkpoint.question;
    QStringList problems;
    if (reply.artifactHash != question.artifact.hex || reply.attempt != question.attempt()
        || reply.checkpoint != question.checkpoint.simplified())
        problems.append(
            u"The verdict is stale: its checkpoint, attempt or artifact hash is not that of the state file."_s);
    if (reply.decision == GateDecision::Revise && reply.changes.isEmpty())
        problems.append(u"The decision revise needs a required change."_s);
    if (reply.decision == GateDecision::Escalate && reply.escalations.isEmpty())
        problems.append(u"The decision escalate needs a reason."_s);
    if (reply.rationale.isEmpty())
        problems.append(u"The rationale is empty."_s);
    return problems + citationProblems(reply.changes + reply.escalations, staged);
}

QString citationOf(const CitedPoint &point)
{
    const QString quote = point.quote.simplified();
    return u"%1: “%2”"_s.arg(point.file, quote.size() > longestCitation ? quote.left(longestCitation) + u'…' : quote);
}

QString nameOfEscalation(const QString &kind)
{
    const QMap<QString, QString> names{{u"thin-fix"_s, Tr::tr("A thin fix")},
                                       {u"scope"_s, Tr::tr("A change of scope")},
                                       {u"trade-off"_s, Tr::tr("A trade-off")},
                                       {u"sensitive"_s, Tr::tr("Sensitive work")},
                                       {u"unresolved-blocker"_s, Tr::tr("An unresolved blocker")},
                                       {u"conventions"_s, Tr::tr("A breach of the conventions")}};
    return names.value(kind, kind);
}

GateOpinion opinionOf(const GateReply &reply, const QString &model)
{
    GateOpinion opinion{.model = model, .rationale = reply.rationale, .uncertainties = reply.uncertainties};
    for (const CitedPoint &point : reply.changes)
        opinion.changes.append(
            {fromWireName<RootCause>(point.kind).value_or(RootCause::Implementation), point.text, citationOf(point)});
    for (const CitedPoint &point : reply.escalations)
        opinion.escalations.append(u"%1: %2 (%3)"_s.arg(nameOfEscalation(point.kind), point.text, citationOf(point)));
    return opinion;
}

/// Elsewhere a failed call can be tried again. Here it cannot.
QString withoutAdviceToRetry(QString problem)
{
    static const QRegularExpression advice(uR"(\s*(Run it again|Try again|Raise the provider's timeout)[^.]*\.)"_s);
    return problem.remove(advice);
}

} // namespace

Result<Consultation> briefGate(const Repository &repository, const Checkpoint &checkpoint, ProviderSettings provider)
{
    const QList<GateFile> staged = stageForGate(checkpoint);
    provider.timeoutSeconds = std::min(provider.timeoutSeconds, checkpoint.question.policy.timeoutSeconds);
    Inquiry inquiry{
        .title = Tr::tr("The gate on %1").arg(checkpoint.question.checkpoint),
        .seat = wireName(Duty::Gate),
        .provider = std::move(provider),
        .request =
            {.instructions = checkpoint.persona,
             .task =
                 u"Give your verdict on the artifact. Copy the checkpoint, the attempt and the artifact's hash from state.md."_s},
        .check = [checkpoint, staged](const QByteArray &json) {
            return problemsOf(readGateReply(json), checkpoint, staged);
        }};
    GAVEL_LET(Consultation consultation, consultationOn(repository, staged, std::move(inquiry)));
    consultation.snapshot = checkpoint.question.snapshot();
    return consultation;
}

Result<GateOpinion> hearGate(Context &context, const Consultation &consultation, const GatePolicy &policy,
                             const Budget &budget, const Job &job)
{
    const Inquiry &inquiry = consultation.inquiries.first();
    const QString model = modelOf(inquiry.provider);
    if (!fitsContext(inquiry))
        return failedOpinion(model, Tr::tr("The artifact is too large for %1 to read whole.").arg(model));

    QElapsedTimer clock;
    clock.start();
    GAVEL_LET(const QList<Counsel> counsels, consult(context, consultation, budget, job));
    const Counsel &counsel = counsels.first();
    if (!counsel.answered)
        GAVEL_TRY(stopIfCancelled(job));
    if (clock.elapsed() >= qint64{policy.timeoutSeconds} * 1000)
        return failedOpinion(
            model, Tr::tr("The model's verdict was late: it has %n second(s).", nullptr, policy.timeoutSeconds));
    if (!counsel.answered)
        return failedOpinion(model,
                             Tr::tr("The model's verdict is missing. %1").arg(withoutAdviceToRetry(counsel.problem)));
    if (!counsel.caveat.isEmpty())
        return failedOpinion(model, Tr::tr("The model may not have read the whole artifact. %1").arg(counsel.caveat));
    return opinionOf(readGateReply(counsel.json), model);
}

} // namespace gavel
