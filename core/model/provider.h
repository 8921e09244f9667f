// SPDX-License-Identifier: MIT
#pragma once

#include "model/usage.h"
#include "model/wirename.h"

#include <QMap>

namespace gavel {

enum class ProviderKind { Anthropic, OpenAi, Claude, Codex, Gemini, Command };
constexpr auto wireNames(ProviderKind)
{
    return std::array{"anthropic", "openai", "claude", "codex", "gemini", "command"};
}

/// Chat Completions servers disagree on the name of the output limit.
enum class TokenLimitField { MaxCompletionTokens, MaxTokens };
constexpr auto wireNames(TokenLimitField)
{
    return std::array{"max_completion_tokens", "max_tokens"};
}

/// How a server is asked for JSON. The reply is validated whichever it is.
enum class JsonMode { Schema, Object, Prompt };
constexpr auto wireNames(JsonMode)
{
    return std::array{"schema", "object", "prompt"};
}

/// One way to reach a model. It comes from the user's own settings, never from a repository, and holds no key.
struct ProviderSettings {
    QString name;
    ProviderKind kind = ProviderKind::Anthropic;
    QString url;         ///< the API's base; for an agent program, empty unless it goes through a gateway
    QStringList command; ///< Command: the program and its arguments. An agent program: how to start it, if not by name
    QString model;
    QString keyVariable; ///< the environment variable that may hold its key
    int contextTokens = 128'000;
    int maxOutputTokens = 16'000;
    int timeoutSeconds = 600; ///< for one call, with all of its turns and retries
    int parallelCalls = 4;
    bool tools = true; ///< an API model may read, search and list the snapshot
    JsonMode jsonMode = JsonMode::Schema;
    TokenLimitField tokenLimitField = TokenLimitField::MaxCompletionTokens;
    QString apiVersion; ///< Anthropic: for a gateway that needs another
    QString effort;     ///< sent only if set
    std::optional<Prices> prices;

    [[nodiscard]] bool isApi() const { return kind == ProviderKind::Anthropic || kind == ProviderKind::OpenAi; }
    [[nodiscard]] bool isAgentProgram() const { return !isApi() && kind != ProviderKind::Command; }

    friend bool operator==(const ProviderSettings &, const ProviderSettings &) = default;
};

/// The role that answers wherever nothing more exact is chosen.
inline constexpr QStringView defaultRole = u"default";

/// The user's providers, and which of them plays what.
struct ProviderBook {
    QList<ProviderSettings> providers;
    /// A provider's name by role: "default", a panel ("committee"), or a seat ("committee/guard", "bug-review").
    QMap<QString, QString> roles;

    /// Null for an unknown name.
    [[nodiscard]] const ProviderSettings *find(const QString &name) const;
    /// The provider of the first of these roles that has one, else the default's. Null if there is none.
    [[nodiscard]] const ProviderSettings *playing(const QStringList &candidates) const;
};

/// Where what is sent goes, for people: "api.anthropic.com", "this machine (localhost:11434)", "the program claude".
[[nodiscard]] QString destinationOf(const ProviderSettings &provider);

} // namespace gavel
