// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/fields.h"
#include "formats/markdown/node.h"
#include "model/claim.h"

/// Which code in a finding is quoted from the project. A block quote can refute its finding, so doubt makes it inline.
namespace gavel::formats {

/// What stands above a block of code.
struct Setting {
    std::optional<FieldKind> field; ///< the last field that was opened
    QString intro;                  ///< the prose straight above the block, if any
    bool afterProse = false;        ///< something has been said since the title, the place or the field's label
    QString path;                   ///< the finding's file
};

struct QuotedBlock {
    std::optional<Quote> quote;
    std::optional<Place> place; ///< from a first line such as `// src/a.ts:12`
};

[[nodiscard]] QuotedBlock quoteOfBlock(const Node &code, const Setting &setting);

/// The code spans that are worth looking for: not paths or lone names.
[[nodiscard]] QList<Quote> inlineQuotes(const QString &markdown);
/// The same, where a span is put forward as proof: it is a block quote unless the words around it deny it or propose
/// it.
[[nodiscard]] QList<Quote> evidenceQuotes(const QString &markdown);

} // namespace gavel::formats
