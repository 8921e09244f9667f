// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "workflow/intake/intake.h"

#include <future>

namespace gavel {

/// One reviewer's report, read and not yet checked.
struct Delivery {
    QString reviewer;
    QString origin;
    QByteArray raw;
    ParsedReport parsed;
    bool live = false;
    bool namedAfterFile = false;
    /// What the same analyser reported on the base, if Gavel ran it there too.
    std::optional<QList<Claim>> baseClaims;
    std::optional<Voice> voice; ///< set for a model seat
    ContentHash knownHash;      ///< of `raw`, if that has been worked out

    [[nodiscard]] ContentHash hash() const { return knownHash.isNull() ? hashOf(raw) : knownHash; }
};

/// Reads the files and names their reviewers. Fails if a file is missing, or if one name is given to two of them.
[[nodiscard]] Result<QList<Delivery>> readDeliveries(const QList<ReportFile> &files, const Job &job);
/// The same, but only the reading is done now, and the parsing goes on beside the caller.
[[nodiscard]] Result<std::future<Result<QList<Delivery>>>> beginDeliveries(const QList<ReportFile> &files,
                                                                           const Job &job);

/// Two files that merely share a name are two reviewers' reports, so neither may replace the other in one cycle.
void keepNamesakesApart(QList<Delivery> &deliveries, const Review &review);

/// The report of an analyser whose command was not run, for that reason.
[[nodiscard]] Delivery notRun(const ReviewerPolicy &analyser, const QString &reason);

/// A recorded report, read again from its raw bytes.
[[nodiscard]] Delivery redelivery(const Report &report, const QByteArray &raw);

/// Several tools' reports as one reviewer's. It is complete only if they all are.
[[nodiscard]] ParsedReport joined(const QList<ParsedReport> &reports);

/// Takes the delivery's claims, which are not checked yet.
[[nodiscard]] QList<Finding> findingsFrom(Delivery &delivery, const ContentHash &hash, const Review &review);

} // namespace gavel
