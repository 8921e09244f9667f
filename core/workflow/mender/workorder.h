// SPDX-License-Identifier: MIT
#pragma once

#include "agents/provider.h"
#include "git/repository.h"
#include "model/review.h"

namespace gavel {

/// All that a model Mender is told. None of it is translated, and none of it names a reviewer or repeats a discussion.

enum class MendTask { Test, Fix, Refactor };

struct WorkOrder {
    QList<FindingId> findings;
    MendTask task = MendTask::Test;
    ObjectId startTree; ///< the scratch copy before any work on these findings
    ObjectId tree;      ///< and as it is now
    QString note;       ///< a person's
    QString situation;  ///< Gavel's own words on how the last run went
    QString output;     ///< of that run
};

/// Whether it may have no way to write a file, and so gives its edits in its answer.
[[nodiscard]] bool listsEdits(const ProviderSettings &provider);

[[nodiscard]] Result<ModelRequest> requestFor(const WorkOrder &order, const Repository &repository,
                                              const Review &review, const ProviderSettings &provider);

} // namespace gavel
