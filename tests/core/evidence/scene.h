// SPDX-License-Identifier: MIT
#pragma once

#include "../../support/memorytree.h"
#include "evidence/evidencechecker.h"

#include <QMap>

namespace gavel::test {

using Files = QMap<QString, QByteArray>;

/// A snapshot whose change lists every file that differs, without hunks.
struct Scene {
    explicit Scene(const Files &headFiles, const Files &baseFiles = {}) : base(baseFiles), head(headFiles)
    {
        Files all = baseFiles;
        all.insert(headFiles);
        for (const QString &path : all.keys()) {
            if (!base.contains(path))
                change.files.append({.path = path, .status = FileStatus::Added});
            else if (base.contentId(path) != head.contentId(path))
                change.files.append({path, path, head.contains(path) ? FileStatus::Modified : FileStatus::Deleted});
        }
    }
    Scene(const Scene &) = delete;

    [[nodiscard]] Evidence check(const Claim &claim) const
    {
        EvidenceChecker checker(trees);
        checker.beginReport(pathsCitedBy({claim}));
        return checker.check(claim);
    }

    MemoryTree base;
    MemoryTree head;
    Change change;
    SnapshotTrees trees{base, head, change, {}, {}};
};

inline Claim cite(const QString &path, int line, const QString &quote = {}, QuoteKind kind = QuoteKind::Block)
{
    return {.title = QStringLiteral("Something is wrong"),
            .places = {{path, line, line}},
            .quotes = quote.isEmpty() ? QList<Quote>() : QList<Quote>{{quote, kind}}};
}

/// "moved a.py:3", "verified a.py:2 old" or "refuted".
inline QString summary(const Evidence &evidence)
{
    QString text = wireName(evidence.state);
    if (const auto &anchor = evidence.anchor) {
        text += u' ' + anchor->path + u':' + QString::number(anchor->line);
        text += anchor->side == Side::Old ? u" old" : u"";
    }
    return text;
}

} // namespace gavel::test
