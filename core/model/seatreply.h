// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/panel.h"

namespace gavel {

/// What the guard needs to be true before it passes a change.
struct Condition {
    QString text;
    int finding = 0; ///< the one that it rests on, counting from 1; 0 for none
};

/// One answer of a model seat. Each kind of seat fills the parts that its schema has.
struct SeatReply {
    QList<Claim> claims;
    QList<Clearance> clearances;
    QList<ChecklistItem> checklist;
    std::optional<Vote> vote;
    QList<Condition> conditions;
    QString summary;
    QStringList notes; ///< Persona: how unclear rules were settled
};

/// What the confirming pass made of one finding.
struct Judgment {
    int finding = 0; ///< counting from 1
    bool refuted = false;
    QString reasoning;
};

} // namespace gavel
