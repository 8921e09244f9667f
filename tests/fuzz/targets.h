// SPDX-License-Identifier: MIT
#pragma once

#include <QMap>
#include <QString>

namespace gavel::fuzz {

/// Feeds the bytes to a family of parsers. Gives the promise that one of them broke, or nothing.
using Target = QString (*)(const QByteArray &bytes);

/// By the name of each one's folder under inputs/.
[[nodiscard]] QMap<QString, Target> allTargets();

// readers.cpp
QString readReport(const QByteArray &bytes);
QString readSettings(const QByteArray &bytes);
QString readSyntax(const QByteArray &bytes);
// replies.cpp
QString readReplies(const QByteArray &bytes);
// ledger.cpp
QString readReviewFile(const QByteArray &bytes);
// citations.cpp
QString checkCitations(const QByteArray &bytes);

} // namespace gavel::fuzz
