// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "system/filelock.h"

namespace gavel {

/// A private folder that goes with this object, whatever a command has done to its permissions. If its program is
/// killed, removeAbandoned() finds it.
class ScratchFolder {
public:
    /// In the system's temporary folder, unless `parent` names another.
    [[nodiscard]] static Result<ScratchFolder> make(const QString &parent = {});
    /// Removes those in `parent` that no living program holds.
    static void removeAbandoned(const QString &parent = {});

    ScratchFolder(ScratchFolder &&other) noexcept;
    ScratchFolder &operator=(ScratchFolder &&other) noexcept;
    ~ScratchFolder();

    /// Without symlinks.
    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] QString filePath(const QString &name) const { return m_path + u'/' + name; }

private:
    ScratchFolder(QString path, std::optional<FileLock> lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}

    QString m_path;
    std::optional<FileLock> m_lock;
};

} // namespace gavel
