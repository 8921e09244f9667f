// SPDX-License-Identifier: MIT
#include "agents/api/failure.h"

#include "agents/redact.h"
#include "model/text.h"
#include "model/tr.h"

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr int maxRetries = 2;

Failure cancelled()
{
    return {.ending = CallEnding::Cancelled, .error = {Tr::tr("The call was cancelled.")}};
}

/// The server's wording only chooses which setting to point at; nothing else depends on it.
QString remedyForRejection(const ServerError &error)
{
    const auto mentions = [&](std::initializer_list<const char *> words) {
        return std::ranges::any_of(words, [&](const char *word) {
            return error.message.contains(QLatin1StringView(word), Qt::CaseInsensitive);
        });
    };
    if (error.isContextOverflow() || mentions({"too long", "context length", "context window"}))
        return Tr::tr(
            "Set the provider's context size to what the model really has, so that the work is split to fit.");
    if (mentions({"tool"}))
        return Tr::tr("Turn the provider's tools off, or choose a model and server that allow them.");
    if (mentions({"max_tokens", "max_completion_tokens"}))
        return Tr::tr("Lower the provider's output limit, or choose the other name for its token limit field.");
    if (mentions({"effort"}))
        return Tr::tr("Clear the provider's effort, or choose one that this model has.");
    if (mentions({"response_format", "output_config", "schema"}))
        return Tr::tr("Set the provider's JSON mode to \"object\" or \"prompt\".");
    if (mentions({"anthropic-version"}))
        return Tr::tr("Set the provider's API version to one that the server knows, such as 2023-06-01.");
    return Tr::tr("Check the provider's model and other settings against what the server says.");
}

QString remedyFor(const ServerError &error, bool hasKey)
{
    if (error.isOutOfCredit())
        return Tr::tr("Add credit to the account or raise its limit, or choose another provider.");
    if (error.status >= 500 && !error.isContextOverflow())
        return Tr::tr("The fault is the server's: try again later, or choose another provider.");
    switch (error.status) {
    case 401:
        return hasKey ? Tr::tr("The key was not accepted: store a valid one for this provider.")
                      : Tr::tr("No key was sent: store one for this provider.");
    case 403: return Tr::tr("Check that the provider's key may use this model.");
    case 404:
    case 405: return Tr::tr("Check the model's name and the provider's address, which usually ends in /v1.");
    case 408:
    case 409: return Tr::tr("Try again.");
    case 429: return Tr::tr("A rate or spending limit was reached: try again later, or allow fewer parallel calls.");
    default: return remedyForRejection(error);
    }
}

Failure failureOfStatus(const HttpResponse &response, const ProviderSettings &settings, const QString &key)
{
    if (response.status >= 400)
        return failureOf(errorOf(response), settings, key);
    return {
        .error = {Tr::tr("%1 redirects to %2. Gavel follows no redirect, so that a key reaches no other host.")
                      .arg(destinationOf(settings), quoted(QString::fromUtf8(response.headers.value("location")), key)),
                  Tr::tr("If you trust that address, make it the provider's.")}};
}

Failure failureOfTransfer(const HttpResponse &response, const ProviderSettings &settings, const QString &key)
{
    const QString host = destinationOf(settings);
    const QString cause = withoutKey(response.cause, key);
    switch (response.ending) {
    case HttpEnding::Completed: return failureOfStatus(response, settings, key);
    case HttpEnding::Invalid:
        return {.error = {Tr::tr("Nothing was sent, because %1.").arg(cause),
                          Tr::tr("Check the provider's address, and enter its key again.")}};
    case HttpEnding::Untrusted:
        return {.error = {Tr::tr("No secure connection to %1 could be made: %2.").arg(host, cause),
                          Tr::tr("Check that the server speaks https, and that this system trusts its certificate.")}};
    case HttpEnding::Broken:
        return {.error = {Tr::tr("The connection to %1 failed: %2.").arg(host, cause),
                          Tr::tr("Check the provider's address, and that its server is running and can be reached.")},
                .mayPass = true};
    case HttpEnding::TooLarge:
        return {.error = {Tr::tr("%1 sent far more than any answer needs, and was cut off.").arg(host),
                          Tr::tr("Check the provider's address, and that its server heeds the output limit.")}};
    case HttpEnding::TimedOut:
        return {.ending = CallEnding::TimedOut,
                .error = {Tr::tr("%1 did not finish within %n second(s).", nullptr, settings.timeoutSeconds).arg(host),
                          Tr::tr("Raise the provider's timeout, or choose a faster model.")}};
    case HttpEnding::Cancelled: break;
    }
    return cancelled();
}

bool isWorthRetrying(const Failure &failure)
{
    const QByteArray advice = failure.headers.value("x-should-retry");
    return advice == "true" || (advice != "false" && failure.mayPass);
}

} // namespace

QString quoted(const QString &text, const QString &key)
{
    constexpr qsizetype longest = 400;
    const QString line = withoutKey(text, key).simplified();
    return u"\"%1%2\""_s.arg(visibleText(line.left(longest)), line.size() > longest ? u"…"_s : QString());
}

std::optional<Failure> failureOf(const HttpResponse &response, const ProviderSettings &settings, const QString &key)
{
    if (response.succeeded())
        return std::nullopt;
    Failure failure = failureOfTransfer(response, settings, key);
    if (response.ending == HttpEnding::Completed || response.ending == HttpEnding::Broken)
        failure.headers = response.headers;
    return failure;
}

Failure failureOf(const ServerError &error, const ProviderSettings &settings, const QString &key)
{
    const QString host = destinationOf(settings);
    const QString status = QString::number(error.status);
    const QString cause = error.message.trimmed().isEmpty()
                              ? Tr::tr("%1 reported error %2.").arg(host, status)
                              : Tr::tr("%1 reported error %2: %3.").arg(host, status, quoted(error.message, key));
    return {.error = {cause, remedyFor(error, !key.isEmpty())}, .mayPass = error.mayPass()};
}

std::optional<Failure> withRetries(const std::function<std::optional<Failure>()> &attempt,
                                   const QDeadlineTimer &deadline, const Job &job)
{
    for (int retries = 0;; ++retries) {
        std::optional<Failure> failure = attempt();
        if (!failure || !isWorthRetrying(*failure))
            return failure;
        if (retries == maxRetries) {
            failure->error.message += u' ' + Tr::tr("Gavel tried %1 times.").arg(retries + 1);
            return failure;
        }
        const std::chrono::milliseconds delay = retryDelay(failure->headers, retries);
        const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(delay).count());
        if (QDeadlineTimer(delay) >= deadline) {
            failure->error.message +=
                u' ' + Tr::tr("A wait of %n second(s) for a retry would outlast the timeout.", nullptr, seconds);
            return failure;
        }
        job.report(Tr::tr("Trying again in %n second(s)", nullptr, seconds));
        job.pause(delay);
        if (job.isCancelled())
            return cancelled();
    }
}

} // namespace gavel
