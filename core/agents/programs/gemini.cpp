// SPDX-License-Identifier: MIT
#include "agents/programs/adapter.h"
#include "model/tr.h"
#include "system/files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gavel {
namespace {

/// It has no isolation flag, so it gets a home of its own with these settings.
constexpr auto isolatingSettings = R"({
"security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": false}},
"privacy": {"usageStatisticsEnabled": false},
"skills": {"enabled": false},
"hooksConfig": {"enabled": false},
"advanced": {"ignoreLocalEnv": true},
"tools": {"core": ["read_file", "list_directory", "glob", "grep_search"%1]}
})";

Result<void> prepareGemini(const AgentCall &call, ProcessSpec &spec)
{
    const QString settings =
        QString::fromLatin1(isolatingSettings).arg(call.mayEdit ? uR"(, "write_file", "replace")"_s : u""_s);
    GAVEL_TRY(writeFile(call.privateFolder + u"/.gemini/settings.json"_s, settings.toUtf8()));
    spec.environment.insert(u"GEMINI_CLI_HOME"_s, call.privateFolder);
    // Without this, turning folderTrust off would trust every folder.
    spec.environment.insert(u"GEMINI_CLI_TRUST_WORKSPACE"_s, u"false"_s);
    spec.environment.insert(u"GEMINI_API_KEY"_s, keyOrPlaceholder(call));
    if (!call.settings.url.isEmpty())
        spec.environment.insert(u"GOOGLE_GEMINI_BASE_URL"_s, call.settings.url);
    spec.argv << u"-p"_s << u"Follow the instructions above."_s << u"-o"_s << u"json"_s << u"-m"_s
              << call.settings.model;
    // A bare "@path" would attach that file. The model sees the backslash, so it is told, and readGemini() takes it out
    // of quotes.
    spec.input.replace('@', "\\@");
    spec.input.append("\nEvery at sign above has gained a backslash in transit. That backslash is not in the files.\n");
    if (call.mayEdit)
        spec.input.append("Never write it into one.\n");
    return {};
}

/// The object that ends the output, after any warnings and stack traces.
QJsonObject lastObject(const QByteArray &output)
{
    return QJsonDocument::fromJson(output.mid(output.lastIndexOf("\n{") + 1)).object();
}

Usage geminiUsageOf(const QJsonObject &outcome)
{
    Usage usage;
    const QJsonObject models = outcome[u"stats"][u"models"].toObject();
    for (const auto &model : models) {
        const QJsonValue counts = model[u"tokens"];
        usage += {.input = counts[u"prompt"].toInteger(),
                  .cacheRead = counts[u"cached"].toInteger(),
                  .output = counts[u"candidates"].toInteger() + counts[u"thoughts"].toInteger()};
    }
    return usage;
}

ModelReply readGemini(const AgentCall &, const ProcessResult &result)
{
    const QJsonObject outcome = lastObject(result.output);
    ModelReply reply{.text = outcome[u"response"].toString(), .usage = geminiUsageOf(outcome)};
    static const QRegularExpression escapedAt(uR"(\\{1,2}@)"_s); // JSON doubles the backslash
    reply.text.replace(escapedAt, u"@"_s);
    const QJsonObject failure = outcome.contains(u"error") || result.succeeded() ? outcome : lastObject(result.errors);
    if (const QString cause = failure[u"error"][u"message"].toString(); !cause.isEmpty()) {
        reply.problem = Tr::tr("gemini says: %1").arg(cause);
        reply.ending = cause.contains(u"response was blocked") ? CallEnding::Refused : CallEnding::Failed;
    } else if (result.succeeded() && outcome.contains(u"response")) {
        reply.ending = CallEnding::Answered;
    }
    return reply;
}

} // namespace

AgentAdapter geminiAdapter()
{
    return {prepareGemini, readGemini};
}

} // namespace gavel
