// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/quotepattern.h"
#include "evidence/snapshotfiles.h"

namespace gavel::evidence {

/// Looks for a quote in all changed files, through an index that is built when first needed.
class ChangeSearch {
public:
    explicit ChangeSearch(SnapshotFiles &files);

    /// The strictest matches of the new side or, if it has none, of the old. Of several, not all may be given.
    [[nodiscard]] QList<Spot> find(const QuotedCode &quote);

private:
    [[nodiscard]] QList<Spot> findOn(Side side, const QuotedCode &quote);
    [[nodiscard]] const WordIndex &indexOf(Side side);
    [[nodiscard]] FilePointer candidate(Side side, const QString &path);

    SnapshotFiles &m_files;
    std::array<std::optional<WordIndex>, 2> m_indexes;
    /// Searches jump between files, so they keep more of them than the reading of cited files does.
    QCache<std::pair<bool, QString>, FilePointer> m_searched;
};

} // namespace gavel::evidence
