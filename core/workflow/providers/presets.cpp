// SPDX-License-Identifier: MIT
#include "agents/programs/programs.h"
#include "model/tr.h"
#include "workflow/providers/providers.h"

namespace gavel {
namespace {

ProviderPreset localServer(const QString &title, const QString &name, int port, const QString &note)
{
    return {.title = title,
            .settings = {.name = name,
                         .kind = ProviderKind::OpenAi,
                         .url = u"http://localhost:%1/v1"_s.arg(port),
                         .contextTokens = 32'768,
                         .maxOutputTokens = 4'096,
                         .timeoutSeconds = 1'800,
                         .parallelCalls = 1,
                         .tools = false,
                         .tokenLimitField = TokenLimitField::MaxTokens},
            .note = note};
}

ProviderPreset agentProgram(const QString &title, ProviderKind kind, const QString &keyVariable, const QString &note)
{
    const ProviderSettings settings{
        .name = wireName(kind), .kind = kind, .keyVariable = keyVariable, .timeoutSeconds = 1'200, .parallelCalls = 2};
    return {.title = title,
            .settings = settings,
            .needsKey = kind == ProviderKind::Gemini,
            .installedAt = programPath(settings),
            .note = note};
}

} // namespace

QList<ProviderPreset> providerPresets()
{
    return {
        {.title = u"Anthropic"_s,
         .settings = {.name = u"anthropic"_s,
                      .kind = ProviderKind::Anthropic,
                      .url = u"https://api.anthropic.com/v1"_s,
                      .keyVariable = u"ANTHROPIC_API_KEY"_s,
                      .contextTokens = 200'000},
         .needsKey = true,
         .note = Tr::tr("Needs an API key. To use a Claude subscription, choose Claude Code.")},
        {.title = u"OpenAI"_s,
         .settings = {.name = u"openai"_s,
                      .kind = ProviderKind::OpenAi,
                      .url = u"https://api.openai.com/v1"_s,
                      .keyVariable = u"OPENAI_API_KEY"_s,
                      .tools = false},
         .needsKey = true,
         .note = Tr::tr("Tools are off, because recent models refuse them together with reasoning on this API. "
                        "Codex has both.")},
        localServer(u"Ollama"_s, u"ollama"_s, 11'434,
                    Tr::tr("Start it with OLLAMA_CONTEXT_LENGTH=32768 or more: it silently drops what does not fit.")),
        localServer(u"llama.cpp"_s, u"llama-cpp"_s, 8'080,
                    Tr::tr("Set the context size to the server's. Tools need its --jinja mode.")),
        localServer(u"vLLM"_s, u"vllm"_s, 8'000,
                    Tr::tr("Set the context size to the server's. Tools need its --enable-auto-tool-choice.")),
        {.title = u"OpenRouter"_s,
         .settings = {.name = u"openrouter"_s,
                      .kind = ProviderKind::OpenAi,
                      .url = u"https://openrouter.ai/api/v1"_s,
                      .keyVariable = u"OPENROUTER_API_KEY"_s,
                      .tokenLimitField = TokenLimitField::MaxTokens},
         .needsKey = true,
         .note = Tr::tr("Passes your code on to the model's vendor. Support for schemas and tools varies by model.")},
        agentProgram(u"Claude Code"_s, ProviderKind::Claude, u"ANTHROPIC_API_KEY"_s,
                     Tr::tr("Uses the program's own login, unless it is given a key.")),
        agentProgram(u"Codex"_s, ProviderKind::Codex, u"CODEX_API_KEY"_s,
                     Tr::tr("Uses the program's own login, unless it is given a key. It runs read-only shell commands, "
                            "which can read files outside the review.")),
        agentProgram(u"Gemini CLI"_s, ProviderKind::Gemini, u"GEMINI_API_KEY"_s,
                     Tr::tr("Needs an API key and a model: it runs without your own settings and login.")),
        {.title = Tr::tr("A command"),
         .settings = {.name = u"command"_s, .kind = ProviderKind::Command},
         .note = Tr::tr("Any program that reads the request on standard input and prints the reply.")},
    };
}

} // namespace gavel
