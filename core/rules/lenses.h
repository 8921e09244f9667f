// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"

#include <optional>

/// Which lenses a change calls for.
namespace gavel {

/// Why the lens does not apply to the change, as a sentence. Empty if it does.
[[nodiscard]] std::optional<QString> skipReason(const Lens &lens, const ChangeFacts &facts);

struct CommitteeSize {
    int members = 3;
    QString reason; ///< a sentence
};

/// Five for a change of high risk or across several domains, else three.
[[nodiscard]] CommitteeSize committeeSizeFor(const ChangeFacts &facts);

/// That many different lenses, or all if there are fewer: those that the change calls for first, and ahead of them
/// any whose `sees` covers the whole change.
[[nodiscard]] QList<Lens> pickMembers(const QList<Lens> &catalogue, const ChangeFacts &facts, int members);

/// What the guard is to be an expert in, from the change's languages: "Python and SQL". Empty if that is unclear.
[[nodiscard]] QString guardDomainFor(const ChangeFacts &facts);

/// Whether an objection uses any of the persona's words or stock objections.
[[nodiscard]] bool usesVocabulary(const QString &objection, const Persona &persona);

} // namespace gavel
