// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/linemap.h"
#include "evidence/quotepattern.h"
#include "evidence/snapshotfiles.h"

namespace gavel::evidence {

/// Tells a citation that was once true from one that never was.
class EarlierCode {
public:
    explicit EarlierCode(SnapshotFiles &files) : m_files(files) {}

    /// Outdated evidence, if an earlier revision of the file has the quote or, given none, the cited lines.
    [[nodiscard]] std::optional<Evidence> find(const QString &path, LineRange cited, const QuotedCode *quote);

private:
    [[nodiscard]] Evidence outdated(const SourceTree *tree, const QString &path, const SourceFile &old,
                                    LineRange lines);

    SnapshotFiles &m_files;
    std::map<std::pair<const SourceTree *, QString>, LineMap> m_maps;
};

} // namespace gavel::evidence
