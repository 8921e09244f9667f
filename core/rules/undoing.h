// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "rules/record.h"

namespace gavel {

/// The user at this store. Names in merged entries are only claims, so a name alone does not make an entry one's own.
struct Author {
    QString writer;

    [[nodiscard]] bool wrote(const Entry &entry) const { return !entry.arrival && entry.signature.writer == writer; }
};

/// Whether it is a decision, response or import, which can be taken back.
[[nodiscard]] bool isPersonsAct(const Entry &entry);

/// The author's latest act that still counts, or with no author anybody's, and after it whatever goes with it: for a
/// report, the cross-validations since; for an applied proposal, its approval and all that has followed. Empty if there
/// is nothing to undo.
[[nodiscard]] QList<const Entry *> entriesToUndo(const Record &record, const std::optional<Author> &author = {});

/// An error if those entries hold an act of another person's.
[[nodiscard]] Result<void> checkAllOwn(const QList<const Entry *> &entries, const Author &author);

/// The author's latest undo that still counts, which a redo undoes in turn, and the act that it took back.
struct Redoable {
    const Entry *undo = nullptr;
    const Entry *act = nullptr;
};
[[nodiscard]] Result<Redoable> entryToRedo(const Record &record, const Author &author);

} // namespace gavel
