// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"
#include "model/review.h"
#include "rules/record.h"

namespace gavel {

/// Gives the panel its outcome, from the high findings that stand. BLOCKED and NEEDS_REVISION outlast a new version of
/// the document; PASS is only for the version that was read.
void judgePersona(PanelState &panel, const Record &record, const Review &review);

/// The iteration that a run of this seat would be. Each critiqued version of the document counts once in its phase,
/// whoever reads it, and so does asking the same persona again. A pass or a person's decision starts the count anew.
[[nodiscard]] int iterationFor(const Seat &seat, const QString &phase, const Record &record, const Review &review);

/// The persona panels that wait for a person.
[[nodiscard]] QList<const PanelState *> blockedPanels(const Review &review);

/// Puts a persona's claim into its document. One that names a section is placed at the heading and needs no quote.
/// An objection that uses none of the persona's words is marked, so that it is challenged.
void groundInDocument(Claim &claim, const Persona &persona, const QString &path, const QStringList &lines);

/// Puts the imported claims that quote something and name no file into the document under review, so that their quotes
/// are checked. A reference to a section, or a quote that is off only in its markup, refutes nothing.
void placeInDocument(QList<Claim> &claims, const QString &path, const QStringList &lines);

/// What a critique gives as the claim of its one finding on an empty document.
inline constexpr QStringView emptyArtifactClaim = u"EMPTY_ARTIFACT";

/// The one finding on a document that has no text, which no model is asked about.
[[nodiscard]] Claim emptyDocumentClaim(const QString &path);

/// The notes in force for a persona, oldest first. `entries` are notes and undos of any review, in replay order.
[[nodiscard]] QStringList notesInForce(const QList<Entry> &entries, const QString &persona);

} // namespace gavel
