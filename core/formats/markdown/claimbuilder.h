// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/fields.h"
#include "formats/markdown/node.h"
#include "formats/markdown/rating.h"

namespace gavel::formats {

/// What a finding takes from the sections around it, if it does not say so itself.
struct Surroundings {
    Rating rating;
    Place place;
    bool placeIsFixed = false; ///< a comment is about the lines that it is attached to, whatever it cites
    bool isEvidence = false;   ///< the text is put forward as proof of what the code says
    QString category;
};

/// The claim that a section, a list item or a paragraph makes. `lines` is the document that it is part of.
[[nodiscard]] Claim claimOfNode(const Node &node, const QStringList &lines, const Surroundings &surroundings);

/// The claim that a table's row makes, given as fields.
[[nodiscard]] Claim claimOfFields(const QList<Field> &fields, int line, const Surroundings &surroundings);

} // namespace gavel::formats
