// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QString>

namespace gavel::evidence {

/// The little that quote matching needs to know about a file's language.
struct Language {
    QList<QStringView> commentMarkers;
    bool isProse = false;

    /// By the file's name. An unknown one gets the commonest markers.
    [[nodiscard]] static const Language &of(const QString &path);
};

/// Whether the suffix, in lower case and without its dot, is that of a known kind of text file.
[[nodiscard]] bool isKnownSuffix(const QString &suffix);
/// In lower case; empty if the name has no dot.
[[nodiscard]] QString suffixOf(const QString &path);

/// The first index from `from` on at which one of the markers stands outside a string literal, or -1.
[[nodiscard]] qsizetype findMarker(QStringView line, const QList<QStringView> &markers, qsizetype from = 0);
/// Judges the line alone, so the inner lines of a block comment count as code.
[[nodiscard]] QString withoutComments(QStringView line, const Language &language);

} // namespace gavel::evidence
