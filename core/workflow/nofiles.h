// SPDX-License-Identifier: MIT
#pragma once

#include "model/sourcetree.h"

namespace gavel {

/// The tree to use where there is no repository.
class NoFiles : public SourceTree {
public:
    [[nodiscard]] const QStringList &paths() const override { return m_paths; }
    [[nodiscard]] ObjectId contentId(const QString &) const override { return {}; }
    [[nodiscard]] std::optional<QByteArray> read(const QString &) const override { return std::nullopt; }

private:
    QStringList m_paths;
};

} // namespace gavel
