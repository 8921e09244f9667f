// SPDX-License-Identifier: MIT
#include "workflow/providers/consultation.h"

#include "git/commits.h"
#include "model/review.h"
#include "model/tr.h"
#include "rules/wording.h"
#include "workflow/context.h"
#include "workflow/panels/dispatcher.h"

namespace gavel {
namespace {

Result<QList<Question>> questionsOf(Context &context, const Consultation &consultation)
{
    QList<Question> questions;
    for (const Inquiry &inquiry : consultation.inquiries)
        questions.append(
            Question::of(inquiry.provider, inquiry.request, inquiry.check, consultation.snapshot.hex + inquiry.salt));
    GAVEL_TRY(recallAnswers(context, questions));
    return questions;
}

Counsel counselFrom(const Question &question, RunEnding ending)
{
    if (!question.isSettled())
        return {.model = modelOf(question.provider),
                .problem = ending == RunEnding::OverBudget ? Tr::tr("The run stopped at its cap.")
                                                           : Tr::tr("The run was cancelled.")};
    const act::ModelCalled &call = *question.outcome;
    return {.answered = question.isAnswered(),
            .json = question.isAnswered() ? question.reply : QByteArray(),
            .model = call.model,
            .problem = call.problem,
            .caveat = call.caveat};
}

} // namespace

QString modelOf(const ProviderSettings &provider)
{
    return provider.model.isEmpty() ? provider.name : u"%1 (%2)"_s.arg(provider.name, provider.model);
}

bool readsFiles(const ProviderSettings &provider)
{
    return provider.isAgentProgram() || (provider.isApi() && provider.tools);
}

Result<void> checkCapCanHold(const Budget &budget, const ProviderSettings &provider)
{
    if (budget.dollars > 0 && !provider.prices)
        return fail(Tr::tr("The provider %1 has no prices, so a cap on cost cannot hold.").arg(provider.name),
                    Tr::tr("Set its prices, or cap the tokens."));
    return {};
}

Result<QStringList> untrackedIn(const Repository &repository, const Review &review)
{
    const ChangeKind kind = review.settings.change.kind;
    const bool isFromDisk =
        kind == ChangeKind::WorkTree || kind == ChangeKind::Codebase || kind == ChangeKind::Document;
    return review.snapshot.uncommitted && isFromDisk ? untrackedFiles(repository, review.change) : QStringList();
}

Result<Disclosure> disclose(Context &context, const Consultation &consultation)
{
    GAVEL_LET(const QList<Question> questions, questionsOf(context, consultation));
    Disclosure disclosure;
    QStringList readers;
    for (qsizetype index = 0; index < questions.size(); ++index) {
        const Question &question = questions[index];
        const ProviderSettings &provider = question.provider;
        if (question.isAnswered())
            continue;
        disclosure.calls.append({consultation.inquiries[index].title, modelOf(provider), destinationOf(provider),
                                 plainText(question.request)});
        disclosure.estimate += question.estimate;
        if (readsFiles(provider))
            readers.append(provider.name);
    }
    readers.removeDuplicates();
    if (!readers.isEmpty())
        disclosure.notes.append(
            Tr::tr("%1 may also read the files that it is given, which adds to the estimate.").arg(someOf(readers)));
    return disclosure;
}

Result<QList<Counsel>> consult(Context &context, const Consultation &consultation, const Budget &budget, const Job &job)
{
    GAVEL_LET(QList<Question> questions, questionsOf(context, consultation));
    Dispatcher dispatcher(context.repository(), consultation.visibleTree, budget, job);
    int left = 0;
    for (qsizetype index = 0; index < questions.size(); ++index) {
        if (questions[index].isAnswered())
            continue;
        GAVEL_TRY(dispatcher.connect(questions[index].provider));
        dispatcher.add({.question = index}, questions[index]);
        ++left;
    }

    QHash<qsizetype, Usage> spent;
    while (const std::optional<Dispatcher::News> news = dispatcher.next()) {
        const qsizetype index = news->ticket.question;
        if (news->stage == Dispatcher::Stage::Ended) {
            GAVEL_TRY(recordAnswer(context, questions[index], news->answer, consultation.snapshot,
                                   consultation.inquiries[index].seat));
            spent.insert(index, news->usage);
            --left;
        }
        if (left > 0 && news->stage != Dispatcher::Stage::Streaming)
            job.report(Tr::tr("Waiting for %n answer(s) from a model", nullptr, left));
    }

    QList<Counsel> counsels;
    for (qsizetype index = 0; index < questions.size(); ++index)
        counsels.emplace_back(counselFrom(questions[index], dispatcher.ending())).usage = spent.value(index);
    return counsels;
}

} // namespace gavel
