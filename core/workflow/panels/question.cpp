// SPDX-License-Identifier: MIT
#include "workflow/panels/question.h"

#include "model/tr.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/providers/consultation.h"

namespace gavel {
namespace {

constexpr qint64 usualAnswerTokens = 1'000;

QByteArray replyToKeep(const Answer &answer)
{
    if (answer.reply.ending == CallEnding::Answered)
        return answer.json;
    const QByteArray last = answer.reply.text.toUtf8();
    return answer.firstTry.isEmpty()
               ? last
               : answer.firstTry + "\n\n=== " + Tr::tr("Asked to repair that").toUtf8() + " ===\n" + last;
}

} // namespace

Question Question::of(const ProviderSettings &provider, const ModelRequest &request, const AnswerCheck &check,
                      const QString &salt)
{
    const QString text = plainText(request);
    const Usage estimate{.input = estimateTokens(text),
                         .output = std::min<qint64>(usualAnswerTokens, provider.maxOutputTokens),
                         .estimated = true};
    return {.provider = provider,
            .request = request,
            .check = check,
            .hash = {hashOfParts({salt, text})},
            .estimate = priced(estimate, provider.prices)};
}

Result<void> recallAnswers(Context &context, QList<Question> &questions)
{
    GAVEL_LET(const QList<Entry> entries, context.entries());
    for (const auto &called : Record(entries).all<act::ModelCalled>()) {
        const auto question = std::ranges::find(questions, called->request, &Question::hash);
        if (question == questions.end() || question->isSettled() || called->ending != CallEnding::Answered
            || !called->caveat.isEmpty())
            continue;
        question->outcome = *called.operator->();
        GAVEL_LET(question->reply, context.store().rawReport(called->reply));
    }
    return {};
}

Result<void> recordAnswer(Context &context, Question &question, const Answer &answer, const SnapshotId &snapshot,
                          const QString &seat)
{
    const ModelReply &reply = answer.reply;
    question.reply = replyToKeep(answer);
    question.outcome = act::ModelCalled{.snapshot = snapshot,
                                        .seat = seat,
                                        .request = question.hash,
                                        .model = modelOf(question.provider),
                                        .ending = reply.ending,
                                        .problem = reply.problem,
                                        .caveat = reply.caveat,
                                        .reply = hashOf(question.reply),
                                        .usage = reply.usage,
                                        .readPaths = reply.readPaths};
    return context.transact([&] {
        return context.store().keepRawReport(PackedBytes::of(question.reply)).and_then([&] {
            return context.append(*question.outcome);
        });
    });
}

} // namespace gavel
