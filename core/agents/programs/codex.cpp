// SPDX-License-Identifier: MIT
#include "agents/programs/adapter.h"
#include "model/tr.h"
#include "system/files.h"

namespace gavel {
namespace {

QString tomlString(QString text)
{
    return u'"' + text.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s) + u'"';
}

/// Sends the key, if there is one, and never the user's login.
QStringList gatewaySettings(const AgentCall &call, const QString &keyVariable)
{
    const QString key = call.key.isEmpty() ? QString() : u",env_key="_s + tomlString(keyVariable);
    return {uR"(model_provider="gavel")"_s,
            uR"(model_providers.gavel={name="gavel",base_url=%1,wire_api="responses"%2})"_s.arg(
                tomlString(call.settings.url), key)};
}

Result<void> prepareCodex(const AgentCall &call, ProcessSpec &spec)
{
    const QString keyVariable = u"CODEX_API_KEY"_s;
    spec.argv << u"exec --json --ephemeral --ignore-user-config --ignore-rules --disable hooks --disable plugins "
                 "--disable apps --skip-git-repo-check -s"_s.split(u' ')
              << (call.mayEdit ? u"workspace-write"_s : u"read-only"_s);
    // The last one keeps the key from the shell commands that the model runs.
    QStringList settings{u"project_doc_max_bytes=0"_s, u"skills.include_instructions=false"_s,
                         uR"(approval_policy="never")"_s, uR"(web_search="disabled")"_s,
                         uR"(shell_environment_policy.inherit="core")"_s};
    if (call.mayEdit)
        settings << u"sandbox_workspace_write.exclude_slash_tmp=true"_s
                 << u"sandbox_workspace_write.exclude_tmpdir_env_var=true"_s;
    if (!call.settings.effort.isEmpty())
        settings << u"model_reasoning_effort="_s + tomlString(call.settings.effort);
    if (!call.settings.url.isEmpty())
        settings << gatewaySettings(call, keyVariable);
    for (const QString &setting : std::as_const(settings))
        spec.argv << u"-c"_s << setting;
    if (!call.schema.isEmpty()) {
        const QString file = call.privateFolder + u"/schema.json"_s;
        GAVEL_TRY(writeFile(file, call.schema));
        spec.argv << u"--output-schema"_s << file;
    }
    if (!call.settings.model.isEmpty())
        spec.argv << u"-m"_s << call.settings.model;
    spec.argv << u"-"_s;

    inherit(spec.environment, {u"CODEX_HOME"_s, u"CODEX_CA_CERTIFICATE"_s});
    if (!call.key.isEmpty())
        spec.environment.insert(keyVariable, call.key);
    return {};
}

ModelReply readCodex(const AgentCall &, const ProcessResult &result)
{
    ModelReply reply;
    QString cause;
    bool completed = false;
    for (const QJsonObject &event : jsonLines(result.output)) {
        const QString type = event[u"type"].toString();
        if (type == u"item.completed" && event[u"item"][u"type"] == u"agent_message"_s) {
            reply.text = event[u"item"][u"text"].toString();
        } else if (type == u"turn.completed") {
            const QJsonValue counts = event[u"usage"];
            reply.usage += {.input = counts[u"input_tokens"].toInteger(),
                            .cacheRead = counts[u"cached_input_tokens"].toInteger(),
                            .cacheWrite = counts[u"cache_write_input_tokens"].toInteger(),
                            .output = counts[u"output_tokens"].toInteger()};
            completed = true;
        } else if (type == u"turn.failed") {
            cause = event[u"error"][u"message"].toString();
            completed = false;
        } else if (type == u"error") {
            cause = event[u"message"].toString();
        }
    }
    if (completed && result.succeeded()) {
        reply.ending = CallEnding::Answered;
    } else if (!cause.isEmpty()) {
        reply.problem = Tr::tr("codex says: %1").arg(cause);
        reply.ending = cause.contains(u"reason: max_output_tokens") ? CallEnding::Truncated : CallEnding::Failed;
    }
    return reply;
}

} // namespace

AgentAdapter codexAdapter()
{
    return {prepareCodex, readCodex};
}

} // namespace gavel
