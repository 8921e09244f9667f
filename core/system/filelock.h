// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "system/descriptor.h"

#include <chrono>
#include <optional>

namespace gavel {

/// Excludes other processes and threads. The kernel drops it when its holder dies, so it is never stale.
class FileLock {
public:
    /// Empty if another still holds it after `patience`.
    [[nodiscard]] static Result<std::optional<FileLock>> take(const QString &path, std::chrono::milliseconds patience);
    /// Empty if the folder is gone or another user's, or if somebody holds it.
    [[nodiscard]] static std::optional<FileLock> takeOwnFolder(const QString &path);

private:
    explicit FileLock(Descriptor file) : m_file(std::move(file)) {}

    Descriptor m_file;
};

} // namespace gavel
