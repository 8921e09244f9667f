// SPDX-License-Identifier: MIT
#include "agents/programs/adapter.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace gavel {
namespace {

Result<void> prepareClaude(const AgentCall &call, ProcessSpec &spec)
{
    spec.argv << u"-p --output-format stream-json --verbose --no-session-persistence --safe-mode --restricted "
                 "--strict-mcp-config --disable-slash-commands --permission-prompts none"_s.split(u' ')
              << (call.mayEdit ? u"--tools Read,Grep,Glob,Edit,Write --permission-mode acceptEdits"_s
                               : u"--tools Read,Grep,Glob --permission-mode dontAsk"_s)
                     .split(u' ')
              << u"--setting-sources"_s << u""_s;
    if (!call.schema.isEmpty())
        spec.argv << u"--json-schema"_s << QString::fromUtf8(call.schema);
    if (!call.settings.model.isEmpty())
        spec.argv << u"--model"_s << call.settings.model;
    if (!call.settings.effort.isEmpty())
        spec.argv << u"--effort"_s << call.settings.effort;

    // Otherwise "@path" anywhere in the code under review would attach that file.
    spec.environment.insert(u"CLAUDE_CODE_DISABLE_ATTACHMENTS"_s, u"1"_s);
    spec.environment.insert(u"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"_s, u"1"_s);
    // It retries even a wrong key, for minutes by default.
    spec.environment.insert(u"CLAUDE_CODE_MAX_RETRIES"_s, u"5"_s);
    inherit(spec.environment, {u"CLAUDE_CONFIG_DIR"_s});
    if (!call.settings.url.isEmpty())
        spec.environment.insert(u"ANTHROPIC_BASE_URL"_s, call.settings.url);
    if (const QString key = keyOrPlaceholder(call); key.isEmpty())
        inherit(spec.environment, {u"CLAUDE_CODE_OAUTH_TOKEN"_s});
    else
        spec.environment.insert(u"ANTHROPIC_API_KEY"_s, key);
    return {};
}

Usage claudeUsageOf(const QJsonObject &outcome)
{
    const QJsonValue counts = outcome[u"usage"];
    Usage usage{.cacheRead = counts[u"cache_read_input_tokens"].toInteger(),
                .cacheWrite = counts[u"cache_creation_input_tokens"].toInteger(),
                .output = counts[u"output_tokens"].toInteger()};
    usage.input = counts[u"input_tokens"].toInteger() + usage.cacheRead + usage.cacheWrite;
    if (const double dollars = outcome[u"total_cost_usd"].toDouble(); dollars > 0)
        usage.microdollars = std::llround(dollars * 1e6);
    return usage;
}

QStringList pathsRead(const QList<QJsonObject> &events, const QDir &folder)
{
    QStringList paths;
    for (const QJsonObject &event : events) {
        const QJsonArray blocks = event[u"message"][u"content"].toArray();
        for (const auto &block : blocks) {
            if (block[u"type"] != u"tool_use"_s || block[u"name"] != u"Read"_s)
                continue;
            const QFileInfo file(folder, block[u"input"][u"file_path"].toString());
            if (file.isFile() && isWithin(file.canonicalFilePath(), folder.path()))
                paths.append(folder.relativeFilePath(file.canonicalFilePath()));
        }
    }
    paths.removeDuplicates();
    return paths;
}

void explainFailure(const QJsonObject &outcome, ModelReply &reply)
{
    QStringList causes = outcome[u"errors"].toVariant().toStringList();
    if (!reply.text.isEmpty())
        causes.append(reply.text);
    if (!causes.isEmpty())
        reply.problem = Tr::tr("claude says: %1").arg(causes.join(u' '));
    const QString stop = outcome[u"stop_reason"].toString();
    if (stop == u"refusal")
        reply.ending = CallEnding::Refused;
    else if (stop == u"max_tokens" || stop == u"model_context_window_exceeded"
             || reply.text.contains(u"output token maximum"))
        reply.ending = CallEnding::Truncated;
    else if (outcome[u"subtype"] == u"error_max_structured_output_retries"_s)
        reply.ending = CallEnding::Malformed;
}

ModelReply readClaude(const AgentCall &call, const ProcessResult &result)
{
    const QList<QJsonObject> events = jsonLines(result.output);
    ModelReply reply{.readPaths = pathsRead(events, call.workingFolder)};
    const auto found =
        std::ranges::find_if(events, [](const QJsonObject &event) { return event[u"type"] == u"result"_s; });
    if (found == events.end())
        return reply;

    const QJsonObject &outcome = *found;
    reply.usage = claudeUsageOf(outcome);
    if (!call.settings.url.isEmpty())
        reply.usage.microdollars.reset(); // it reckons with its vendor's prices, not the gateway's
    reply.text = outcome[u"result"].toString();
    if (!result.succeeded() || outcome[u"is_error"].toBool()) {
        explainFailure(outcome, reply);
        return reply;
    }
    reply.ending = CallEnding::Answered;
    if (const QJsonValue answer = outcome[u"structured_output"]; answer.isObject())
        reply.text = QString::fromUtf8(QJsonDocument(answer.toObject()).toJson(QJsonDocument::Compact));
    return reply;
}

} // namespace

AgentAdapter claudeAdapter()
{
    return {prepareClaude, readClaude};
}

} // namespace gavel
