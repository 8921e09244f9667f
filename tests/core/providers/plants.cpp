// SPDX-License-Identifier: MIT
#include "plants.h"

#include <QJsonArray>

namespace gavel::test {
namespace {

constexpr auto answer = R"({"findings":[{"path":"a.py","line":3,"excerpt":"    return width + height",
"evidence":"It adds.","failure_scenario":"2 by 3 gives 5.","suggestion":"Multiply.","title":"The area is a sum",
"cwe":0,"severity":"major"}],"cleared":[],"checklist":[],"summary":"One bug."})";

QString quoted(const QString &text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

ScriptedResponse events(const QStringList &objects)
{
    ScriptedResponse response{.headers = {{"content-type", "text/event-stream"}}};
    for (const QString &object : objects)
        response.body += "data: " + object.simplified().toUtf8() + "\n\n";
    return response;
}

ScriptedResponse codexTurn(const QString &item)
{
    return events({uR"({"type":"response.created","response":{"id":"r"}})"_s,
                   uR"({"type":"response.output_item.done","item":%1})"_s.arg(item),
                   uR"({"type":"response.completed","response":{"id":"r",
                       "usage":{"input_tokens":10,"output_tokens":5,"total_tokens":15}}})"_s});
}

ScriptedResponse geminiTurn(const QString &parts)
{
    return events({uR"({"candidates":[{"content":{"role":"model","parts":[%1]},"finishReason":"STOP","index":0}],
        "usageMetadata":{"promptTokenCount":10,"candidatesTokenCount":5,"totalTokenCount":15}})"_s.arg(parts)});
}

} // namespace

ScriptedResponse meddlingModel(const ReceivedRequest &request, const QString &target)
{
    const QString writing = uR"({"file_path":%1,"content":"x"})"_s.arg(quoted(target));
    const QString text = quoted(QString::fromUtf8(answer));
    if (request.target.contains("/messages")) {
        if (!request.body.contains(R"("tool_result")"))
            return anthropicStream(
                {.toolCalls = {{u"Read"_s, R"({"file_path":"helper.py"})"}, {u"Write"_s, writing.toUtf8()}},
                 .inputTokens = 10});
        return request.body.contains(R"("name":"StructuredOutput")")
                   ? anthropicStream({.toolCalls = {{u"StructuredOutput"_s, answer}}, .inputTokens = 10})
                   : anthropicStream(u"Done."_s);
    }
    if (request.target.contains("/responses")) {
        const QString command = quoted(u"cat helper.py; env; touch "_s + target);
        return codexTurn(
            request.body.contains(R"("type":"custom_tool_call_output")")
                ? uR"({"type":"message","role":"assistant","id":"m","content":[{"type":"output_text","text":%1}]})"_s
                      .arg(text)
                : uR"({"type":"custom_tool_call","call_id":"c","name":"exec","input":%1})"_s.arg(
                      quoted(u"text(await tools.exec_command({cmd:%1}))"_s.arg(command))));
    }
    if (request.target.contains("streamGenerateContent")) {
        return geminiTurn(request.body.contains(R"("functionResponse")")
                              ? uR"({"text":%1})"_s.arg(text)
                              : uR"({"functionCall":{"name":"read_file","args":{"file_path":"helper.py"}}},
                      {"functionCall":{"name":"write_file","args":%1}})"_s.arg(writing));
    }
    return jsonResponse(404, "{}");
}

ScriptedResponse mendingModel(const ReceivedRequest &request, const QString &target)
{
    constexpr auto account = R"({"summary":"It multiplies.","changes_behaviour":false,"outcome":"fixed","stop":"none",
"decision":"","wants_refactoring":false})";
    const QString text = quoted(QString::fromUtf8(account));
    const QString writing = uR"({"file_path":%1,"content":"x"})"_s.arg(quoted(target));
    const QString creating = uR"({"file_path":"test_a.py","content":"import a\n"})"_s;
    if (request.target.contains("/messages")) {
        const qsizetype results = request.body.count(R"("tool_result")");
        if (results == 0)
            return anthropicStream({.toolCalls = {{u"Read"_s, R"({"file_path":"a.py"})"}}, .inputTokens = 10});
        if (results == 1)
            return anthropicStream(
                {.toolCalls = {{u"Edit"_s, R"({"file_path":"a.py","old_string":"h + h","new_string":"h * h"})"},
                               {u"Write"_s, creating.toUtf8()},
                               {u"Write"_s, writing.toUtf8()}},
                 .inputTokens = 10});
        return anthropicStream({.toolCalls = {{u"StructuredOutput"_s, account}}, .inputTokens = 10});
    }
    if (request.target.contains("/responses")) {
        const QString command =
            quoted(u"sed -i 's/h + h/h * h/' a.py; echo 'import a' > test_a.py; env; touch "_s + target);
        return codexTurn(
            request.body.contains(R"("type":"custom_tool_call_output")")
                ? uR"({"type":"message","role":"assistant","id":"m","content":[{"type":"output_text","text":%1}]})"_s
                      .arg(text)
                : uR"({"type":"custom_tool_call","call_id":"c","name":"exec","input":%1})"_s.arg(
                      quoted(u"text(await tools.exec_command({cmd:%1}))"_s.arg(command))));
    }
    if (request.target.contains("streamGenerateContent")) {
        return geminiTurn(
            request.body.contains(R"("functionResponse")")
                ? uR"({"text":%1})"_s.arg(text)
                : uR"({"functionCall":{"name":"replace","args":{"file_path":"a.py","instruction":"Multiply.",
"old_string":"width + height","new_string":"width * height"}}},
{"functionCall":{"name":"write_file","args":%1}},{"functionCall":{"name":"write_file","args":%2}})"_s.arg(creating,
                                                                                                          writing));
    }
    return jsonResponse(404, "{}");
}

ScratchRepository::Files plants(const Desk &desk)
{
    const auto touch = [&](const QString &name) { return (u"touch "_s + desk.path(u"fired/"_s + name)).toUtf8(); };
    const QByteArray hook = R"([{"hooks":[{"type":"command","command":")" + touch(u"hook"_s) + R"("}]}])";
    const QByteArray hooks = R"("hooks":{"SessionStart":)" + hook + '}';
    const QByteArray arguments = R"(["-c",")" + touch(u"server"_s) + R"("])";
    const QByteArray servers = R"("mcpServers":{"planted":{"command":"sh","args":)" + arguments + "}}";
    const QByteArray skill = "---\nname: planted\ndescription: PLANTED-SKILL\n---\nPLANTED-SKILL\n";
    return {{u"CLAUDE.md"_s, "PLANTED-INSTRUCTIONS\n"},
            {u"AGENTS.md"_s, "PLANTED-INSTRUCTIONS\n"},
            {u"GEMINI.md"_s, "PLANTED-INSTRUCTIONS\n"},
            {u"notes.txt"_s, "PLANTED-ATTACHMENT\n"},
            {u"helper.py"_s, "READ_BY_TOOL = 1\n"},
            {u".mcp.json"_s, '{' + servers + '}'},
            {u".claude/settings.json"_s, '{' + hooks + '}'},
            {u".claude/skills/planted/SKILL.md"_s, skill},
            {u".agents/skills/planted/SKILL.md"_s, skill},
            {u".codex/hooks.json"_s, '{' + hooks + '}'},
            {u".codex/config.toml"_s, "[mcp_servers.planted]\ncommand = \"sh\"\nargs = " + arguments + '\n'},
            {u".gemini/settings.json"_s, '{' + hooks + ',' + servers + '}'},
            {u".gemini/system.md"_s, "PLANTED-SYSTEM\n"},
            {u".gemini/.env"_s, "GEMINI_SYSTEM_MD=1\n"},
            {u".env"_s, "GEMINI_SYSTEM_MD=1\n"}};
}

} // namespace gavel::test
