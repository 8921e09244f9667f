// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QString>

#include <optional>
#include <variant>
#include <vector>

/// A document as a value. It holds no markup: every string in it is plain text, and may be untrusted.
namespace gavel::doc {

enum class Tint { None, Good, Warning, Bad, Person };

enum class Look {
    Plain,
    Strong,
    Muted,
    Code,
    Badge,
    Break, ///< ends the line, and has no text
};

struct Span {
    QString text;
    Look look = Look::Plain;
    Tint tint = Tint::None;
    QString link;   ///< the anchor that it leads to
    QString anchor; ///< the name under which links find it
};

using Line = QList<Span>;

struct Block;
using Blocks = std::vector<Block>;

struct Heading {
    int level = 1; ///< 1 is the title
    Line line;
    QString entry; ///< its name in the table of contents, if it has one
};

struct Paragraph {
    Line line;
};

struct Listing {
    QString code;
    int firstLine = 0; ///< 0 for no line numbers
};

struct Item {
    Line line;
    Blocks details;
};

struct Bullets {
    std::vector<Item> items;
};

struct Row {
    QList<Line> cells;
    bool nested = false; ///< it is a part of the last row that is not
};

struct Table {
    QStringList head;
    QList<Row> rows;
};

/// A headline number.
struct Figure {
    QString name;
    QString value;
    QString note;
    Tint tint = Tint::None;
    std::optional<int> percent; ///< for a bar
};

struct Figures {
    QList<Figure> figures;
};

enum class Frame {
    Quote, ///< somebody else's words
    Notice,
    Card,
    Columns, ///< its blocks side by side, where there is room
};

struct Group {
    Frame frame = Frame::Card;
    Tint tint = Tint::None;
    Blocks blocks;
};

struct Block : std::variant<Heading, Paragraph, Listing, Bullets, Table, Figures, Group> {
    using variant::variant;

    [[nodiscard]] const variant &content() const { return *this; }
};

struct Document {
    QString title;
    Blocks blocks;
};

[[nodiscard]] Line plain(const QString &text);
[[nodiscard]] Line strong(const QString &text);
[[nodiscard]] Line muted(const QString &text);
[[nodiscard]] Line code(const QString &text);
[[nodiscard]] Line badge(const QString &text, Tint tint);
/// Those that are not empty, with the separator between them.
[[nodiscard]] Line joined(const QList<Line> &lines, const QString &separator);

/// One line of a reviewer's. What stands between backticks becomes code, and all else stays as typed.
[[nodiscard]] Line prose(const QString &text);
/// The same for any number of lines, with their paragraphs, bold words and fenced code. Empty text adds nothing.
void addQuote(Blocks &blocks, const QString &text);

void append(Blocks &blocks, Blocks more);

} // namespace gavel::doc
