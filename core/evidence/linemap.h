// SPDX-License-Identifier: MIT
#pragma once

#include "evidence/sourcefile.h"

namespace gavel::evidence {

/// Where the lines of one revision of a file are in another. Spacing does not count.
class LineMap {
public:
    LineMap(const SourceFile &before, const SourceFile &after);

    /// The same line in the later file, or 0 if it was changed or removed. No two lines share one.
    [[nodiscard]] int map(int line) const;
    /// Whether a line of the later file has no counterpart in the earlier.
    [[nodiscard]] bool isNew(int line) const;
    /// The lines that the range became, or that stand where it stood. None if the later file is empty.
    [[nodiscard]] LineRange successorOf(LineRange lines) const;

private:
    void guessSuccessors(const SourceFile &before, const SourceFile &after);

    std::vector<int> m_same;      ///< by line - 1
    std::vector<int> m_successor; ///< by line - 1
    std::vector<bool> m_isKept;   ///< by later line - 1
};

} // namespace gavel::evidence
