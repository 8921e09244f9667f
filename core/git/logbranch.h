// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"

namespace gavel {

/// A branch on a remote that serves as a log: each commit adds one file, and readers go through its whole history. No
/// later commit can therefore hide an earlier file; only rewriting the branch can.
class LogBranch {
public:
    LogBranch(Repository repository, QString remote, QString branch);

    [[nodiscard]] Result<void> append(const QString &name, const QByteArray &bytes, const Job &job) const;

    struct Version {
        ObjectId commit;
        ObjectId blob;
        qint64 size = 0;
    };
    /// Every different file that has had this name, oldest first. None if the branch does not exist.
    [[nodiscard]] Result<QList<Version>> versionsOf(const QString &name, const Job &job) const;
    [[nodiscard]] Result<QByteArray> read(const Version &version) const;

private:
    /// Null if the branch does not exist.
    [[nodiscard]] Result<ObjectId> fetch(const Job &job) const;
    [[nodiscard]] ProcessResult talk(const QStringList &arguments, const Job &job) const;
    [[nodiscard]] tl::unexpected<Error> unreachable(const ProcessResult &result) const;

    Repository m_repository;
    QString m_remote;
    QString m_branch;
};

} // namespace gavel
