// SPDX-License-Identifier: MIT
#pragma once

#include <QByteArray>
#include <QStringList>

namespace gavel::formats {

/// The JSON documents in a text that has several, or has log lines, prose or a fence around them.
struct EmbeddedJson {
    QByteArray array;     ///< the readable documents, as one JSON array
    QStringList problems; ///< one for each document that is broken
    QString rest;         ///< the text around them
};

/// Forgives a comma before a closing bracket, a no-break space, and a raw tab or half a surrogate pair in a string.
[[nodiscard]] EmbeddedJson findEmbeddedJson(const QString &text);

} // namespace gavel::formats
