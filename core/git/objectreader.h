// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "system/coprocess.h"

#include <functional>

namespace gavel {

/// Reads objects through one long-lived `git cat-file --batch`. For one thread.
class ObjectReader {
public:
    explicit ObjectReader(Repository repository);

    [[nodiscard]] const Repository &repository() const { return m_repository; }
    [[nodiscard]] std::optional<QByteArray> read(const ObjectId &id);
    /// Quicker for many, because git works ahead. Stops at the first that cannot be read. `take` must not read.
    void readEach(const QList<ObjectId> &ids, const std::function<void(qsizetype index, const QByteArray &)> &take);
    /// Fails once any read has. A SourceTree cannot tell a failure from a missing file, so ask before trusting one.
    [[nodiscard]] Result<void> status() const;
    void noteFailure(const ObjectId &id) { m_unreadable = id; }

private:
    [[nodiscard]] std::optional<QByteArray> answerFor(const ObjectId &id);

    Repository m_repository;
    Coprocess m_git;
    ObjectId m_unreadable;
};

} // namespace gavel
