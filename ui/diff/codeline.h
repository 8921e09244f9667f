// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/highlighter.h"
#include "ui/theme/theme.h"

#include <QTextLayout>

#include <memory>

namespace gavel {

[[nodiscard]] Tone toneOf(SyntaxStyle style);
[[nodiscard]] int codeRowHeight(Face face);

/// One line of untrusted code in its colours, in rows of codeRowHeight(). It wraps only if given a width.
[[nodiscard]] std::unique_ptr<QTextLayout> layOutCode(const QString &line, const LineSpans &spans, Face face,
                                                      std::optional<int> width = {});

} // namespace gavel
