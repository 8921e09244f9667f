// SPDX-License-Identifier: MIT
#include "agents/provider.h"

#include "agents/api/apiprovider.h"
#include "agents/programs/programs.h"
#include "agents/prompt.h"
#include "agents/redact.h"

namespace gavel {

namespace {

/// What holds for every kind of provider: usage is counted and priced, and the key is in no text.
class MeteredProvider : public Provider {
public:
    MeteredProvider(std::unique_ptr<Provider> inner, const std::optional<Prices> &prices, QString key)
        : m_inner(std::move(inner)), m_prices(prices), m_key(std::move(key))
    {
    }

    [[nodiscard]] ModelReply ask(const ModelRequest &request, const CallContext &context) const override
    {
        bool started = false;
        CallContext watched = context;
        watched.onStarted = [&] {
            if (!std::exchange(started, true) && context.onStarted)
                context.onStarted();
        };
        watched.onUsage = [&](const Usage &usage) {
            if (context.onUsage)
                context.onUsage(priced(usage, m_prices));
        };
        ModelReply reply = m_inner->ask(request, watched);

        const bool reachedModel = reply.ending != CallEnding::Failed
                                  && (started || reply.ending == CallEnding::Answered || !reply.text.isEmpty());
        if (reply.usage.tokens() == 0 && reachedModel) {
            reply.usage.input = estimateTokens(plainText(request));
            reply.usage.output = estimateTokens(reply.text);
            reply.usage.estimated = true;
        }
        reply.usage = priced(reply.usage, m_prices);
        if (context.onUsage && reply.usage.tokens() > 0)
            context.onUsage(reply.usage);

        for (QString *text : {&reply.text, &reply.problem, &reply.caveat})
            *text = withoutKey(*text, m_key);
        return reply;
    }

private:
    std::unique_ptr<Provider> m_inner;
    std::optional<Prices> m_prices;
    QString m_key;
};

} // namespace

std::unique_ptr<Provider> makeProvider(const ProviderSettings &settings, const QString &key)
{
    return std::make_unique<MeteredProvider>(
        settings.isApi() ? makeApiProvider(settings, key) : makeProgramProvider(settings, key), settings.prices, key);
}

QString plainText(const ModelRequest &request)
{
    return paragraphs({request.instructions, request.material, request.task, schemaDemand(request.schema)}) + u'\n';
}

} // namespace gavel
