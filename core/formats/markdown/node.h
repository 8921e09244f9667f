// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <vector>

namespace gavel::formats {

enum class NodeKind {
    Heading, ///< with its section as children; also the summary of a `<details>`
    Lead,    ///< a paragraph that works as a heading, with what follows it as children
    Item,
    Text,
    Code,
    Table, ///< its children are its rows, the header first
    Row,
    Break, ///< a rule, or the end of a `<details>`
};

/// A part of a Markdown document.
struct Node {
    NodeKind kind = NodeKind::Text;
    QString text;      ///< inline Markdown as written, or code
    QString language;  ///< of code
    QStringList cells; ///< of a row
    int level = 0;     ///< of a heading or a break; greater is deeper
    bool numbered = false;
    bool quoted = false;
    int line = 0;    ///< 1-based
    int endLine = 0; ///< of its own text, without its children
    std::vector<Node> children;

    [[nodiscard]] int lastLine() const { return children.empty() ? endLine : children.back().lastLine(); }
};

/// The level of the heading that a `<summary>` gives, and of the break that ends it.
inline constexpr int detailsLevel = 7;
/// The level of a paragraph that names a section. Those that open a finding are deeper.
inline constexpr int labelLevel = 8;

/// The document's blocks in order, not yet gathered under their headings. A paragraph is cut before each line that
/// starts a field or a finding.
[[nodiscard]] std::vector<Node> parseBlocks(const QStringList &lines);

/// The blocks as a tree of sections.
[[nodiscard]] Node outlineOf(std::vector<Node> blocks);

/// Whether a line of a paragraph names a section or opens a finding.
[[nodiscard]] bool isLead(const QString &line);

} // namespace gavel::formats
