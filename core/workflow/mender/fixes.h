// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/result.h"
#include "model/text.h"

#include <QHash>

#include <functional>

namespace gavel {

/// Gathers the fixes that findings carry into new file contents. Every fix refers to the unmodified files.
class FixCollector {
public:
    using ReadFile = std::function<Result<QByteArray>(const QString &path)>;

    explicit FixCollector(ReadFile read);

    /// Takes the whole fix, and gives the line of its first edit; or takes none of it, and says why.
    /// An edit that an earlier fix made in just the same way counts as made.
    [[nodiscard]] Result<int> add(const Fix &fix);
    /// The unmodified lines that each edit of a fix replaces, once it has been added.
    [[nodiscard]] QList<Place> linesOf(const Fix &fix) const;
    /// The files that the fixes change, in their own encodings and line ends.
    [[nodiscard]] QHash<QString, QByteArray> results() const;

private:
    struct Replacement {
        qsizetype start = 0;
        qsizetype end = 0;
        QString text;

        friend bool operator==(const Replacement &, const Replacement &) = default;
    };
    struct File {
        DecodedText original;
        QList<qsizetype> lineStarts;
        QList<Replacement> replacements;
    };

    [[nodiscard]] Result<File> load(const QString &path) const;
    [[nodiscard]] static Result<Replacement> locate(const TextEdit &edit, const File &file);

    ReadFile m_read;
    QHash<QString, File> m_files;
};

} // namespace gavel
