// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

/// What speaks against letting work move on.
namespace gavel {

/// Those of the paths that the policy calls sensitive. By default: those with a folder or file that is named, as a
/// whole word, for migrations, billing, auth, secrets or access.
[[nodiscard]] QStringList sensitiveAmong(const QStringList &paths, const GatePolicy &policy);

/// The same of a change, where a renamed file counts under both names.
[[nodiscard]] QStringList sensitivePaths(const Review &review);

/// Whether the rule is one that the author can satisfy, as opposed to one that needs a person.
[[nodiscard]] bool isFault(Rule rule);

/// The standing clusters that keep the verdict from Approve, worst first.
[[nodiscard]] QList<const Cluster *> blockingClusters(const Review &review);

/// Their standing findings.
[[nodiscard]] QList<FindingId> blockersOf(const Review &review);

/// Sorted keys for the verdict, its rules, the blockers and the sensitive paths. Empty for a plain Approve.
[[nodiscard]] QStringList groundsOf(const Review &review);

/// A key for a ground that no ledger shows, such as an edit made since the review.
[[nodiscard]] QString outsideGround(const QString &what);

/// Whether a verdict was given on the review as it stands.
[[nodiscard]] bool isAbout(const GateVerdict &verdict, const Review &review);

} // namespace gavel
