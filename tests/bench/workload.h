// SPDX-License-Identifier: MIT
#pragma once

#include "support/scratchrepository.h"

namespace gavel::bench {

/// Made-up Python files, each different, and SARIF about them.
struct Workload {
    int files = 200;
    int findings = 25'000;
    int linesPerFile = 700;
    int shift = 0; ///< lines added at the top of every file

    enum class Citing {
        Truly,        ///< spread over the files, with the line's code as the quote
        OneLine,      ///< all on the same line
        InventedCode, ///< with quotes that are nowhere
        InventedFiles,
    };
    Citing citing = Citing::Truly;

    [[nodiscard]] test::ScratchRepository::Files code() const;
    /// Four tools' runs in one log.
    [[nodiscard]] QByteArray sarif() const;
    /// A model's findings, which are compared and challenged where an analyser's are not.
    [[nodiscard]] QByteArray modelReport(int reviewer, int reviewers) const;
};

} // namespace gavel::bench
