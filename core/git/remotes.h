// SPDX-License-Identifier: MIT
#pragma once

#include "git/repository.h"
#include "model/job.h"

namespace gavel {

struct Remote {
    QString name;
    QString url; ///< it may hold a password
};

/// "upstream" first, then "origin", then the rest. One whose address git rewrites comes twice: as given, and rewritten.
[[nodiscard]] QList<Remote> remotesOf(const Repository &repository);

struct FetchSource {
    QString remote; ///< a remote's name, or an address
    QString header; ///< for an address: an HTTP header that goes to it alone
};

/// Writes the refs that the refspecs name and no others: no branch, tag or FETCH_HEAD.
[[nodiscard]] Result<void> fetchRefs(const Repository &repository, const FetchSource &source,
                                     const QStringList &refspecs, const Job &job);

} // namespace gavel
