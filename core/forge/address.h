// SPDX-License-Identifier: MIT
#pragma once

#include "model/forge.h"
#include "model/result.h"

#include <QUrl>

namespace gavel {

/// A host's address as ForgeHost keeps it. A bare name gets https.
[[nodiscard]] Result<QString> hostAddress(const QString &text);

[[nodiscard]] QUrl apiOf(const ForgeHost &host);

/// Reads the address of a pull or merge request's page, or of any page below it. A host that is not among `known` is
/// of the kind that the path shows.
[[nodiscard]] Result<PullRequestAddress> readPullRequestUrl(const QString &text, const QList<ForgeHost> &known);

/// The project that a git remote's address names on that host, over http or ssh.
[[nodiscard]] std::optional<ForgeProject> projectOfRemote(const QString &remoteUrl, const ForgeHost &host);

/// Where the pages of a remote's host would be. Empty for a local path.
[[nodiscard]] QString hostOfRemote(const QString &remoteUrl);

} // namespace gavel
