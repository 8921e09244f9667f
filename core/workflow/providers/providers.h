// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/provider.h"
#include "model/result.h"

/// The user's providers. No call needs a Workspace, and any thread but the GUI's may make one.
namespace gavel {

/// $XDG_CONFIG_HOME/gavel/providers.yml, which need not exist.
[[nodiscard]] QString providersFile();

/// Empty if the user has set none up. Fails, naming the file and the cause, if the settings cannot be read.
[[nodiscard]] Result<ProviderBook> loadProviders();

/// Fails with the names that there are.
[[nodiscard]] Result<ProviderSettings> providerNamed(const ProviderBook &book, const QString &name);

/// The environment variables that hold providers' keys, which no command of a repository may see.
[[nodiscard]] QStringList keyVariables();

/// Adds the provider, or replaces the one of its name. The first one becomes the default.
[[nodiscard]] Result<ProviderBook> saveProvider(const ProviderSettings &provider);
/// Its key and its roles go with it.
[[nodiscard]] Result<ProviderBook> removeProvider(const QString &name);
/// An empty `provider` clears the role.
[[nodiscard]] Result<ProviderBook> assignRole(const QString &role, const QString &provider);

/// A starting point for a provider.
struct ProviderPreset {
    QString title;             ///< "Ollama"
    ProviderSettings settings; ///< named after the preset, with no model
    bool needsKey = false;
    QString installedAt; ///< an agent program that was found on this machine
    QString note;        ///< what a user should know before choosing it
};
[[nodiscard]] QList<ProviderPreset> providerPresets();

/// Whether it has no model, and no default to fall back on.
[[nodiscard]] bool needsModel(const ProviderSettings &provider);

/// Fails if it lacks a model, a key or its program. Contacts nobody and runs nothing.
[[nodiscard]] Result<void> checkUsable(const ProviderSettings &provider);

/// Fails for a provider that cannot list them; any name may still be typed.
[[nodiscard]] Result<QStringList> listModels(const ProviderSettings &provider, const Job &job = {});

/// Asks a tiny question with a schema, and says in a sentence how that went. It sends nothing of any repository.
[[nodiscard]] Result<QString> testProvider(const ProviderSettings &provider, const Job &job = {});

} // namespace gavel
