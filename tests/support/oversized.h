// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <functional>

namespace gavel::test {

/// An input beyond one of Gavel's limits.
struct Oversized {
    enum class Role { Report, Policy, ReviewFile };

    QString name;
    Role role = Role::Report;
    QString refusal; ///< part of what Gavel must say
    std::function<void(const QString &path)> save;

    /// The command line that offers it to a repository whose branch topic changes main, in at most 512 MB of memory.
    [[nodiscard]] QStringList command(const QString &path) const;
};

[[nodiscard]] QList<Oversized> oversizedInputs();

} // namespace gavel::test
