// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

#include <QJsonDocument>

/// The findings that stand, in the formats that forges take.
namespace gavel {

inline constexpr int githubMaxRuns = 20;
inline constexpr int githubKeptResults = 5000;

/// A finding with what the snapshot has to add to it.
struct PlacedFinding {
    const FindingState *state = nullptr;
    /// On the new side, and with a line, because forges take nothing else.
    Place shown;
    QString caveat;      ///< a sentence, if `shown` is not the finding's own place
    QString snippet;     ///< the code at `shown`, if the reviewer quoted it
    QString lineHash;    ///< GitHub's fingerprint of that line
    QList<Place> places; ///< with `quotes`, what leads an evidence check to the finding's place again
    QList<Quote> quotes;
    QList<Trail> trails; ///< without the steps that lie outside the snapshot
};

/// SARIF 2.1.0, with a run for each reviewer, as far as GitHub allows that.
[[nodiscard]] QByteArray writeSarif(const Review &review, const QList<PlacedFinding> &findings);

/// GitLab Code Quality.
[[nodiscard]] QByteArray writeCodeQuality(const QList<PlacedFinding> &findings);

/// GitHub's `primaryLocationLineHash` for each line of a file.
[[nodiscard]] QStringList githubLineHashes(const QString &text);

/// With control and bidirectional characters as escapes, so that the file is safe to print.
[[nodiscard]] QByteArray printableJson(const QJsonDocument &document);

} // namespace gavel
