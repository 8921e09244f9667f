// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"
#include "model/result.h"
#include "system/process.h"

#include <QJsonObject>

namespace gavel {

/// One call to an agent program.
struct AgentCall {
    const ProviderSettings &settings;
    const QString &key;
    const QByteArray &schema;
    QString workingFolder;
    QString privateFolder; ///< for files that the program is handed; it goes with the call
    bool mayEdit = false;  ///< within the working folder
};

/// What differs between the agent programs.
struct AgentAdapter {
    /// Adds the arguments and variables that isolate the program, and makes the input safe for it.
    Result<void> (*prepare)(const AgentCall &call, ProcessSpec &spec);
    /// Reads whatever the program printed, however it ended. A failure that it did not explain has no problem set.
    ModelReply (*read)(const AgentCall &call, const ProcessResult &result);
};

[[nodiscard]] AgentAdapter claudeAdapter();
[[nodiscard]] AgentAdapter codexAdapter();
[[nodiscard]] AgentAdapter geminiAdapter();

/// The lines that are JSON objects.
[[nodiscard]] QList<QJsonObject> jsonLines(const QByteArray &output);

/// Hands on those of these variables that are set for Gavel.
void inherit(QProcessEnvironment &environment, const QStringList &names);

/// The call's key. A gateway that needs none gets a placeholder, so that the program does not send it the user's login.
[[nodiscard]] QString keyOrPlaceholder(const AgentCall &call);

} // namespace gavel
