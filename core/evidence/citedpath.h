// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel::evidence {

/// A path as a reviewer wrote it, tidied: forward slashes, and no scheme, drive, quotes or leading dots.
struct CitedPath {
    QString path;
    bool isRooted = false; ///< it starts somewhere else: at a machine's root, a host or a parent folder
    bool isSystem = false; ///< in a toolchain, a package cache or an operating system

    [[nodiscard]] static CitedPath parse(const QString &cited);
};

/// Whether the path is of a kind that builds and package managers make, and repositories seldom hold.
[[nodiscard]] bool looksGenerated(const QString &path);

} // namespace gavel::evidence
