// SPDX-License-Identifier: MIT
#pragma once

#include "formats/markdown/headline.h"
#include "formats/markdown/node.h"
#include "formats/markdown/topic.h"

namespace gavel::formats {

/// The signs by which a section, a list item or a paragraph is told to be a finding, a group of them, or neither.
struct Shape {
    Headline headline;
    Topic topic;
    Place file;           ///< if its head is just a file's name
    bool isTitle = false; ///< of the whole report
    bool isGroup = false; ///< it is no finding, but may hold some
    bool hasPlaceField = false;
    bool hasSeverityField = false;
    bool hasProblemField = false;
    bool hasProse = false;
    bool hasList = false;
    bool hasHeadings = false;
    bool citesFile = false;
    bool citesLine = false;
};

[[nodiscard]] Shape shapeOf(const Node &node);

/// Whether a paragraph is the name of a section.
[[nodiscard]] bool isLabel(const Node &node);
/// "None." or "No issues found."
[[nodiscard]] bool saysNone(const QString &markdown);
/// Praise, a count, or word that something is settled.
[[nodiscard]] bool isNoComplaint(const Node &node, const Shape &shape);

/// The findings of a section that gives them only as runs of fields, each as a node of its own.
[[nodiscard]] std::vector<Node> recordsOf(const Node &section);

} // namespace gavel::formats
