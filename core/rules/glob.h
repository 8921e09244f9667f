// SPDX-License-Identifier: MIT
#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace gavel {

/// Patterns over whole paths from the root. `*` and `?` stay within a folder, `**` crosses folders and `**/` also
/// matches none, `{a,b}` offers choices, and a final slash means all below. Every pattern also matches its own text.
class Globs {
public:
    explicit Globs(const QStringList &patterns);

    [[nodiscard]] bool match(const QString &path) const;

private:
    struct Glob {
        QString given;
        QString start; ///< what comes before the first wildcard, which turns most paths away cheaply
        QRegularExpression expression;
    };
    QList<Glob> m_globs;
};

} // namespace gavel
