// SPDX-License-Identifier: MIT
#include "workflow/gatekeeper/hearing.h"

#include "model/tr.h"
#include "rules/wording.h"
#include "workflow/context.h"
#include "workflow/panels/promptparts.h"
#include "workflow/providers/providers.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

Result<void> checkNames(const QStringList &names, const Review &review)
{
    QStringList known;
    for (const ReviewerState &reviewer : review.reviewers)
        known.append(reviewer.report.reviewer);
    for (const QString &name : names) {
        if (!known.contains(name))
            return fail(Tr::tr("This review has no reviewer called \"%1\".").arg(name),
                        known.isEmpty() ? QString() : Tr::tr("It has %1.").arg(known.join(u", "_s)));
    }
    return {};
}

} // namespace

Hearing::Hearing(Workspace &workspace, ValidationRequest request, Review review)
    : m_workspace(workspace), m_request(std::move(request)), m_opened(std::move(review))
{
}

Result<std::unique_ptr<Hearing>> Hearing::open(Workspace &workspace, const ValidationRequest &request)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_TRY(checkNames(request.reviewers, review));
    std::unique_ptr<Hearing> hearing(new Hearing(workspace, request, review));
    GAVEL_LET(hearing->m_book, loadProviders());
    if (!request.withoutGatekeeper) {
        GAVEL_LET(hearing->m_gatekeeper, providerIfSetUp(Duty::Gatekeeper, request.gatekeeper));
    }
    if (request.standIn) {
        GAVEL_LET(hearing->m_standIn, providerFor(Duty::StandIn, *request.standIn));
    }
    return hearing;
}

bool Hearing::covers(const QString &reviewer) const
{
    return m_request.reviewers.isEmpty() || m_request.reviewers.contains(reviewer);
}

bool Hearing::covers(const ChallengeState &challenge) const
{
    return covers(challenge.reviewer)
           && (m_request.challenges.isEmpty() || m_request.challenges.contains(challenge.challenge.id));
}

bool Hearing::isFirstTry(const QStringList &key)
{
    const qsizetype before = m_tried.size();
    m_tried.insert(key);
    return m_tried.size() > before;
}

const Subject &Hearing::subject()
{
    if (!m_subject)
        m_subject.emplace(m_workspace.context().repository(), m_opened);
    return *m_subject;
}

Dossier &Hearing::dossier()
{
    if (!m_dossier)
        m_dossier.emplace(subject());
    return *m_dossier;
}

Result<Evidence> Hearing::check(const Excerpt &excerpt)
{
    if (excerpt.isEmpty())
        return Evidence();
    if (!m_reader || !m_checker) {
        m_reader.emplace(m_workspace.context().repository(), snapshot(), m_opened.change);
        m_checker.emplace(m_reader->trees());
    }
    Evidence evidence = m_checker->check(excerpt.asClaim());
    GAVEL_TRY(m_reader->status());
    return evidence;
}

Result<Inquiry> Hearing::gatekeeperInquiry(const QString &prompt, const QString &title)
{
    const Catalogue &catalogue = subject().catalogue();
    const QString role = wireName(Duty::Gatekeeper);
    GAVEL_LET(const QString instructions, catalogue.prompt(role));
    GAVEL_LET(const QString task, catalogue.prompt(prompt));
    GAVEL_LET(const QByteArray schema, schemaOf(prompt));
    return Inquiry{.title = title,
                   .seat = role,
                   .provider = m_gatekeeper.value_or(ProviderSettings()),
                   .request = {.instructions = instructions.trimmed()
                                               + section(u"The project's recorded decisions"_s,
                                                         behindGutter(catalogue.decisions())),
                               .task = task.trimmed(),
                               .schema = schema,
                               .caller = role}};
}

Result<Dossier::Shape> Hearing::shapeFor(const Inquiry &inquiry, const QString &noun)
{
    constexpr int answerTokensEach = 500;
    GAVEL_LET(const qint64 room, roomForMaterial(inquiry.provider, plainText(inquiry.request)));
    Dossier::Shape shape{.noun = noun, .context = subject().pathsFor({}), .room = room};
    shape.most = std::clamp<qsizetype>(inquiry.provider.maxOutputTokens / answerTokensEach, 1, shape.most);
    return shape;
}

Inquiry withBatch(Inquiry inquiry, const QList<Batch> &batches, qsizetype index)
{
    inquiry.request.material = batches[index].material;
    inquiry.request.task += batches[index].list;
    if (batches.size() > 1)
        inquiry.title =
            Tr::tr("%1 (%2 of %3)").arg(inquiry.title, QString::number(index + 1), QString::number(batches.size()));
    return inquiry;
}

QString faultOf(const Counsel &counsel)
{
    if (counsel.answered)
        return counsel.caveat;
    return counsel.problem.isEmpty() ? Tr::tr("There was no answer.") : counsel.problem;
}

} // namespace gavel
