// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/result.h"

namespace gavel {

/// The forges that Gavel knows. They come from the user's own settings and environment, never from a repository.

enum class HostSource { BuiltIn, Environment, Settings };
constexpr auto wireNames(HostSource)
{
    return std::array{"built-in", "environment", "settings"};
}

struct KnownHost {
    ForgeHost host;
    HostSource source = HostSource::Settings;
};

/// github.com, gitlab.com, those that CI or `gh` and `glab` name in the environment, and those that the user added.
[[nodiscard]] Result<QList<KnownHost>> knownHosts();

/// By its address, with or without the scheme. Fails with those that there are.
[[nodiscard]] Result<ForgeHost> hostNamed(const QString &name);

/// Adds or replaces it, and gives it as it is kept.
[[nodiscard]] Result<ForgeHost> saveHost(ForgeHost host);

/// Its stored token goes with it.
[[nodiscard]] Result<void> removeHost(const ForgeHost &host);

/// Those of the usual variables whose token is meant for this host, in the order in which they count.
[[nodiscard]] QStringList usualTokenVariables(const ForgeHost &host);

} // namespace gavel
