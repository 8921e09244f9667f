// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/diffrows.h"

namespace gavel {

/// What a diff says, as opposed to the code that it shows.

/// All that has happened to a file which its lines do not show. There is at least one if no line is changed.
[[nodiscard]] QStringList notesOn(const FileEntry &entry);
/// The path, or what stands for findings with no place.
[[nodiscard]] QString fileTitle(const QString &path);
/// What a row that is neither code nor a card says.
[[nodiscard]] QString bandText(const FileLayout &file, const DiffRow &row);
/// "+13" and "−2", each empty for none.
[[nodiscard]] QString addedText(int lines);
[[nodiscard]] QString removedText(int lines);
/// A file and its counts, for a screen reader.
[[nodiscard]] QString spokenFile(const FileLayout &file);
/// One side of a row of code, for a screen reader.
[[nodiscard]] QString spokenLine(const DiffRow &row, Side side, const QString &code);

/// "cart.py:12-15"
[[nodiscard]] QString linesText(const Anchor &place);

} // namespace gavel
