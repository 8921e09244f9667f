// SPDX-License-Identifier: MIT
#include "workflow/panels/seatwork.h"

#include "formats/seatreplies.h"
#include "model/tr.h"
#include "rules/committee.h"
#include "rules/council.h"
#include "rules/personas.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

Question questionOf(const SeatWork &work, qsizetype part, ModelRequest request, const AnswerCheck &check,
                    bool isFollowUp)
{
    const ProviderSettings &provider = isFollowUp ? work.followUpProvider : work.provider;
    request.material = work.parts[part].text;
    Question question = Question::of(provider, request, check, work.salt);
    question.part = part;
    question.isFollowUp = isFollowUp;
    return question;
}

Question followUpOn(const SeatWork &work, qsizetype part, const QList<Claim> &claims, const AnswerCheck &check)
{
    ModelRequest request = *work.followUp;
    request.task += listForModel(claims);
    return questionOf(work, part, request, check, true);
}

/// One answer, as the rules of the seat's panel leave it.
SeatReply replyTo(const Question &question, const SeatWork &work)
{
    SeatReply reply = readSeatReply(question.reply);
    // The guard has voted already, so its vote on a referral adds something only together with a finding.
    if (question.isFollowUp && reply.claims.isEmpty())
        return {.summary = reply.summary};
    addFindingsForVote(reply);
    if (const auto &persona = work.appointment.persona) {
        for (Claim &claim : reply.claims)
            groundInDocument(claim, *persona, work.documentPath, work.documentLines);
    }
    if (work.options.kind != PanelKind::Council)
        return reply;
    suppressUnsure(reply.claims, work.options.minConfidence);
    for (const Question &other : work.questions) {
        if (other.isFollowUp && other.part == question.part && other.isAnswered())
            applyJudgments(reply.claims, readJudgments(other.reply));
    }
    return reply;
}

/// "BUG-001"; a persona's also have their severity: "AR-H-001".
void number(QList<Claim> &claims, const Appointment &appointment)
{
    QHash<QString, int> counts;
    for (Claim &claim : claims) {
        QString prefix = appointment.lens.prefix;
        if (appointment.persona)
            prefix += u'-' + claim.sourceSeverity.left(1).toUpper();
        claim.sourceId = prefix + u'-' + QString::number(++counts[prefix]).rightJustified(3, u'0');
    }
}

QString nameOf(const Question &question, const SeatWork &work)
{
    if (question.isFollowUp)
        return work.seat().isGuard ? Tr::tr("The referral of members' findings") : Tr::tr("The confirming pass");
    return Tr::tr("Part %1 of %2 (%3)")
        .arg(QString::number(question.part + 1), QString::number(work.parts.size()),
             someOf(work.parts[question.part].paths()));
}

/// Empty if it was answered in full.
QString problemWith(const Question &question, const SeatWork &work)
{
    QString problem = Tr::tr("The run ended before it was answered.");
    if (question.isSettled())
        problem = question.isAnswered() ? question.outcome->caveat : question.outcome->problem;
    return problem.isEmpty() || work.questions.size() == 1 ? problem
                                                           : Tr::tr("%1: %2").arg(nameOf(question, work), problem);
}

QByteArray rawRepliesOf(const SeatWork &work)
{
    if (work.questions.size() == 1)
        return work.questions.first().reply;
    QByteArray raw;
    for (const Question &question : work.questions)
        raw += "=== " + nameOf(question, work).toUtf8() + " ===\n" + question.reply + "\n\n";
    return raw;
}

Voice voiceOf(const SeatWork &work, const SeatReply &reply)
{
    Voice voice{.brief = work.seat().brief, .vote = reply.vote, .summary = reply.summary};
    QStringList models;
    QSet<QString> unseen;
    for (const Question &question : work.questions) {
        const QStringList paths = work.parts[question.part].paths();
        voice.handedPaths += paths;
        if (!question.isFollowUp && !problemWith(question, work).isEmpty())
            unseen.unite({paths.begin(), paths.end()});
        if (question.outcome) {
            models.append(question.outcome->model);
            voice.readPaths += question.outcome->readPaths;
        }
    }
    for (QStringList *list : {&models, &voice.handedPaths, &voice.readPaths})
        list->removeDuplicates();
    voice.model = models.join(u", "_s);
    voice.seenPaths = voice.handedPaths;
    voice.seenPaths.removeIf([&](const QString &path) { return unseen.contains(path); });
    return voice;
}

} // namespace

void SeatWork::ask(const Briefing &briefing)
{
    extras = briefing.extras;
    ModelRequest request = briefing.request;
    request.task += briefing.background;
    for (qsizetype part = 0; part < parts.size(); ++part)
        questions.append(questionOf(*this, part, request, briefing.check, false));
}

void SeatWork::askToConfirm()
{
    for (const Question &question : QList(questions)) {
        const QList<Claim> claims = question.isAnswered() ? replyTo(question, *this).claims : QList<Claim>();
        QList<Claim> serious;
        for (const qsizetype index : claimsToConfirm(claims))
            serious.append(claims[index]);
        if (!serious.isEmpty())
            questions.append(followUpOn(*this, question.part, serious, judgesAll(serious.size())));
    }
}

void SeatWork::askAboutReferred(const QList<Finding> &referred)
{
    QMap<qsizetype, QList<Claim>> byPart;
    for (const Finding &finding : referred) {
        const Anchor at = finding.evidence.anchor.value_or(Anchor());
        byPart[partShowing(parts, at.path, at.line)].append(finding.claim);
    }
    for (auto claims = byPart.cbegin(); claims != byPart.cend(); ++claims)
        questions.append(followUpOn(*this, claims.key(), claims.value(), questions.first().check));
}

bool SeatWork::isSettled() const
{
    return std::ranges::all_of(questions, &Question::isSettled);
}

SeatReply SeatWork::reply() const
{
    SeatReply whole;
    QStringList summaries;
    for (const Question &question : questions) {
        if (!question.isAnswered() || (question.isFollowUp && !seat().isGuard))
            continue;
        const SeatReply one = replyTo(question, *this);
        whole.claims += one.claims;
        whole.clearances += one.clearances;
        whole.checklist += one.checklist;
        whole.notes += one.notes;
        whole.vote = stricterOf(whole.vote, one.vote);
        summaries.append(one.summary);
    }
    if (appointment.persona && parts.isEmpty())
        whole.claims.append(emptyDocumentClaim(documentPath));
    summaries.removeDuplicates();
    whole.summary = summaries.join(u' ');
    number(whole.claims, appointment);
    return whole;
}

Delivery SeatWork::delivery() const
{
    const SeatReply whole = reply();
    ParsedReport report{.claims = whole.claims, .clearances = whole.clearances, .checklist = whole.checklist};
    for (const Question &question : questions) {
        if (const QString problem = problemWith(question, *this); !problem.isEmpty())
            report.problems.append(problem);
    }
    if (!report.problems.isEmpty())
        report.state =
            std::ranges::any_of(questions, &Question::isAnswered) ? ReportState::Partial : ReportState::Failed;
    const Voice voice = voiceOf(*this, whole);
    return {.reviewer = seat().name,
            .origin = voice.model,
            .raw = rawRepliesOf(*this),
            .parsed = report,
            .live = true,
            .voice = voice};
}

} // namespace gavel
