// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "system/coprocess.h"

#include <QHash>

namespace gavel {

/// Asks one long-lived git which paths it ignores, since a report may cite thousands that do not exist. For one thread.
class IgnoreRules {
public:
    explicit IgnoreRules(const Repository &repository);

    [[nodiscard]] bool ignores(const QString &path);

private:
    Repository m_repository;
    Coprocess m_git;
    QHash<QString, bool> m_answers;
};

} // namespace gavel
