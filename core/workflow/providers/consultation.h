// SPDX-License-Identifier: MIT
#pragma once

#include "agents/answer.h"
#include "model/ledger.h"
#include "workflow/providers/duties.h"

/// Asking models outside a panel. For the use cases in this layer.
namespace gavel {

class Context;
class Repository;
struct Review;

struct Inquiry {
    QString title; ///< for people: "The report of bug-review"
    QString seat;  ///< whose cost it is: a reviewer's name, or a duty's wire name
    ProviderSettings provider;
    ModelRequest request;
    AnswerCheck check;
    QString salt; ///< an answer is used again for the same text and salt on the same snapshot
};

struct Counsel {
    bool answered = false;
    QByteArray json; ///< if answered: it fits the schema and the check
    QString model;   ///< the provider and its model
    QString problem; ///< why there is no answer, as sentences
    QString caveat;  ///< it may not have seen all that was sent
    Usage usage;     ///< nothing for an answer that was used again
};

struct Consultation {
    SnapshotId snapshot;  ///< what the calls are recorded against
    ObjectId visibleTree; ///< all that tools and agent programs can see
    QList<Inquiry> inquiries;
};

/// The provider and its model, as the ledger names them.
[[nodiscard]] QString modelOf(const ProviderSettings &provider);

/// Whether the model may read files beyond those that it is sent.
[[nodiscard]] bool readsFiles(const ProviderSettings &provider);

/// Fails for a cap on cost where the provider has no prices.
[[nodiscard]] Result<void> checkCapCanHold(const Budget &budget, const ProviderSettings &provider);

/// The changed files of the review that git does not track.
[[nodiscard]] Result<QStringList> untrackedIn(const Repository &repository, const Review &review);

/// Leaves the untracked files to the caller, who knows whether code is sent.
[[nodiscard]] Result<Disclosure> disclose(Context &context, const Consultation &consultation);

/// Asks in parallel, and gives one counsel for each inquiry, in their order. Each call is recorded as it ends, so do
/// not call it in a transaction. A call that fails, is cancelled or would pass the budget is no error: it is not
/// answered.
[[nodiscard]] Result<QList<Counsel>> consult(Context &context, const Consultation &consultation, const Budget &budget,
                                             const Job &job);

} // namespace gavel
