// SPDX-License-Identifier: MIT
#pragma once

#include "model/sourcetree.h"

#include <QMap>

namespace gavel::test {

class MemoryTree : public SourceTree {
public:
    explicit MemoryTree(const QMap<QString, QByteArray> &files) : m_files(files), m_paths(files.keys()) {}

    [[nodiscard]] const QStringList &paths() const override { return m_paths; }
    [[nodiscard]] ObjectId contentId(const QString &path) const override
    {
        return m_files.contains(path) ? ObjectId{hashOf(m_files[path]).hex} : ObjectId();
    }
    [[nodiscard]] std::optional<QByteArray> read(const QString &path) const override
    {
        return m_files.contains(path) ? std::optional(m_files[path]) : std::nullopt;
    }

private:
    QMap<QString, QByteArray> m_files;
    QStringList m_paths;
};

} // namespace gavel::test
