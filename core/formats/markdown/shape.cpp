// SPDX-License-Identifier: MIT
#include "formats/markdown/shape.h"

#include "formats/claims.h"
#include "formats/markdown/fields.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"
#include "formats/markdown/tables.h"

namespace gavel::formats {
namespace {

void noteText(const QString &text, Shape &shape)
{
    const QList<Field> fields = fieldsOf(text);
    for (const Field &field : fields) {
        shape.hasPlaceField = shape.hasPlaceField || field.kind == FieldKind::Location;
        shape.hasSeverityField =
            shape.hasSeverityField || (field.kind == FieldKind::Severity && !field.value.isEmpty());
        shape.hasProblemField = shape.hasProblemField || field.kind == FieldKind::Problem;
    }
    for (const Place &place : shape.citesLine ? QList<Place>() : placesIn(text, Reading::Prose)) {
        shape.citesFile = true;
        shape.citesLine = shape.citesLine || place.line > 0;
    }
}

/// An item that opens with a field, and holds a whole finding's fields by itself.
bool isWholeRecord(const Node &item)
{
    if (item.kind != NodeKind::Item)
        return false;
    Shape shape;
    noteText(item.text, shape);
    if (shape.hasSeverityField && shape.citesLine && !shape.hasPlaceField)
        return true;
    if (item.children.empty())
        return false;
    for (const Node &part : item.children)
        noteText(part.text, shape);
    return shape.hasPlaceField && shape.hasSeverityField;
}

/// Whether a child continues its parent's own text, as a field or as the paragraph that gives the place.
bool isOwnPart(const Node &child)
{
    if (child.kind == NodeKind::Text)
        return true;
    if (child.kind == NodeKind::Lead)
        return !isLabel(child) && headlineOf(child.text, TitleEnd::FirstSentence).number.isEmpty();
    const std::optional<Field> field = fieldOf(child.text);
    return field && !isWholeRecord(child)
           && (child.kind == NodeKind::Item || field->value.isEmpty() || field->kind <= FieldKind::Severity);
}

/// The node's own signs, without regard to what its subsections are.
Shape ownShape(const Node &node)
{
    const bool heading = node.kind == NodeKind::Heading;
    Shape shape{.headline = headlineOf(node.text, heading ? TitleEnd::WholeLine : TitleEnd::FirstSentence)};
    if (heading || node.kind == NodeKind::Lead || !node.children.empty())
        shape.topic = topicOf(node.text);
    if (!heading && !isLabel(node) && !shape.topic.generic)
        shape.topic = {};
    noteText(node.text, shape);
    if (heading) // "File: a.py" and "Severity: high" name a group when they are headings
        shape.hasPlaceField = shape.hasSeverityField = false;
    for (const Node &child : node.children) {
        if (isOwnPart(child)) {
            noteText(child.text, shape);
            for (const Node &part : child.children) {
                if (part.kind != NodeKind::Code)
                    noteText(part.text, shape);
            }
            shape.hasProse = true;
        } else {
            shape.hasProse = shape.hasProse || child.kind == NodeKind::Code;
            shape.hasList = shape.hasList || child.kind == NodeKind::Item || child.kind == NodeKind::Table;
            shape.hasHeadings = shape.hasHeadings || child.kind == NodeKind::Heading;
        }
    }
    return shape;
}

bool isDeclared(const Shape &shape)
{
    return shape.hasPlaceField || shape.hasSeverityField || (shape.headline.isMarked() && !shape.topic.generic);
}

struct Contents {
    int sections = 0; ///< subsections that are findings or lists of them
    int declared = 0; ///< items and paragraphs that are marked as findings
    int tables = 0;   ///< that can hold findings
    int entries = 0;  ///< items that open with a title or a place, and go on to say something
    int placed = 0;   ///< paragraphs that open with a place, and have more under them
};

void countEntry(const Node &entry, const Shape &shape, Contents &contents)
{
    constexpr qsizetype fewWords = 4;
    const Headline &head = shape.headline;
    if (isDeclared(shape) || (isLabel(entry) && shape.topic.rating.severity))
        ++contents.declared;
    if (entry.kind == NodeKind::Lead && head.leadsWithPlace && !entry.children.empty())
        ++contents.placed;
    const bool opens = head.bold || head.leadsWithPlace || shape.citesLine;
    const bool isListed = entry.kind == NodeKind::Item || !head.number.isEmpty() || head.leadsWithPlace;
    if (opens && isListed && wordsOf(head.title + u' ' + head.rest).size() >= fewWords)
        ++contents.entries;
}

void count(const Node &node, Contents &contents)
{
    for (const Node &child : node.children) {
        if (child.kind == NodeKind::Table && FindingTable(child).canHoldFindings())
            ++contents.tables;
        if (child.kind == NodeKind::Text || child.kind == NodeKind::Code || child.kind == NodeKind::Table)
            continue;
        const bool heading = child.kind == NodeKind::Heading;
        const std::optional<Field> field = fieldOf(child.text);
        if (field && field->kind != FieldKind::Line && (!heading || field->value.isEmpty()) && !isWholeRecord(child))
            continue;
        const Shape shape = ownShape(child);
        const bool lists = shape.topic.generic && shape.topic.role == Role::Findings;
        if (!heading)
            countEntry(child, shape, contents);
        else if (isDeclared(shape) || lists || !shape.headline.number.isEmpty() || shape.citesLine)
            ++contents.sections;
        else
            count(child, contents);
    }
}

/// For a node that only names a topic or a file.
bool bareTopicHoldsFindings(const Node &node, const Shape &shape, const Contents &contents)
{
    if (node.numbered && shape.file.path.isEmpty() && !shape.topic.rating.severity)
        return contents.declared + contents.entries > 0;
    const bool numbered = !shape.headline.number.isEmpty();
    const bool listsByPlace = !numbered && (shape.topic.role == Role::Findings || !shape.file.path.isEmpty());
    return node.kind == NodeKind::Item || shape.hasList || shape.hasHeadings || contents.declared > 0
           || contents.entries > (numbered ? 1 : 0) || (contents.placed > 0 && listsByPlace);
}

/// The more a node looks like a finding itself, the more it must hold to count as a group instead.
bool holdsFindings(const Node &node, const Shape &shape)
{
    Contents contents;
    count(node, contents);
    const Headline &head = shape.headline;
    const bool numbered = !head.number.isEmpty();
    const bool hasFields = shape.hasPlaceField || shape.hasSeverityField;
    const bool named = !head.id.isEmpty() || head.announced;
    if (shape.topic.generic || !shape.file.path.isEmpty()) {
        if (!hasFields && !named)
            return bareTopicHoldsFindings(node, shape, contents);
        return node.kind != NodeKind::Item && (contents.declared > 1 || contents.sections > 0);
    }
    if (hasFields)
        return contents.sections > 1 && shape.topic.role != Role::Unknown && !head.isMarked() && !numbered;
    if (named || node.kind == NodeKind::Item)
        return contents.declared > 1 || (contents.sections > 1 && !shape.hasProse);
    if (!shape.hasProse)
        return contents.sections + contents.tables + contents.declared > 0 || contents.entries > 1;
    if (numbered || head.rating.severity)
        return contents.sections > 1 || contents.declared > 1;
    return contents.sections > 1 || contents.declared > (shape.hasList ? 0 : 1) || contents.entries > 1
           || (contents.tables > 0 && !shape.citesLine);
}

/// Without a count such as "(2)" or "(3 hunks)".
QString withoutTally(QString text)
{
    static const QRegularExpression tally(uR"(\(\d+(?: \w+)?\))"_s);
    return text.remove(tally);
}

/// The one file that a report says, under its title, that it is about.
Place subjectOf(const Node &title)
{
    for (const Node &child : title.children) {
        const Field field = fieldOf(child.text).value_or(Field{});
        const QList<Place> places = placesIn(field.value, Reading::Location);
        if (field.kind == FieldKind::Location && places.size() == 1)
            return {places.first().path};
    }
    return {};
}

} // namespace

Shape shapeOf(const Node &node)
{
    static const auto titleWord = anyCase(uR"(\b(?:review|report|audit|analysis|validation|findings|assessment)\b)"_s);
    Shape shape = ownShape(node);
    if (node.children.empty()) {
        shape.isGroup = node.kind == NodeKind::Heading ? !shape.citesLine && !isDeclared(shape) : isLabel(node);
        return shape;
    }
    if (const QString name = withoutTally(node.text); isOnlyPlaces(name) && !shape.headline.isMarked()) {
        if (const Place place = placesIn(name, Reading::Location).first(); place.line == 0)
            shape.file = place;
    }
    const bool marked = shape.headline.isMarked() && (shape.hasPlaceField || shape.headline.rating.severity);
    shape.isTitle = node.kind == NodeKind::Heading && node.level <= 2 && !marked && shape.headline.number.isEmpty()
                    && node.text.contains(titleWord) && (node.level == 1 || (node.line <= 3 && !shape.topic.generic))
                    && !shape.topic.rating.severity;
    if (shape.isTitle && shape.hasPlaceField)
        shape.file = subjectOf(node);
    const bool plain = shape.headline.number.isEmpty() && !shape.headline.isMarked() && node.kind == NodeKind::Heading;
    const bool hasRecords =
        (shape.topic.generic || plain) && recordsOf(node).size() > (shape.topic.role == Role::Findings ? 0U : 1U);
    shape.isGroup = shape.isTitle || hasRecords || holdsFindings(node, shape);
    return shape;
}

bool isLabel(const Node &node)
{
    return node.kind == NodeKind::Lead && node.level == labelLevel;
}

bool saysNone(const QString &markdown)
{
    static const auto none = anyCase(
        uR"(^\W*(?:(?:none|nothing|n/a|nil)(?: (?:found|identified|noted|detected|observed|to \w+|at this time|blocking))?)"
        uR"(\s*(?:$|[.(—–,;!-])|no (?:[\w:/-]+,? ){0,4}(?:issues?|findings?|problems?|bugs?|concerns?|blockers?|)"
        uR"(vulnerabilities|defects|comments|suggestions|warnings)(?:\W*$|\.| (?:were|was|found|identified|detected|in|at|to)\b)|无\W*$))"_s);
    constexpr qsizetype reach = 200;
    return plainText(markdown.left(reach)).contains(none);
}

bool isNoComplaint(const Node &node, const Shape &shape)
{
    static const auto settled = anyCase(
        uR"(^[\s*\d.]*(?:✅|✓|✔|👍|(?:resolved|fixed|addressed|verified|praise|good|ok|pass(?:ed)?|lgtm)[*\s]*(?:[:—–]|- )|)"
        uR"((?:good|nice|great|excellent) (?:use|job|work|catch)\b))"_s);
    static const auto tally = anyCase(uR"(^\W*\d+(?: (?:issues?|findings?|items?|found|total))*\s*(?:$|[(|,.·/]))"_s);
    const Headline &head = shape.headline;
    if (node.kind == NodeKind::Heading)
        return node.text.startsWith(u"✅") && !shape.isGroup && !shape.topic.generic && !isDeclared(shape)
               && head.number.isEmpty() && shape.topic.role < Role::Cleared;
    const bool isCount = head.id.isEmpty() && !shape.citesLine && (head.title + head.rest).contains(tally);
    const bool isBare = head.title.isEmpty() && node.children.empty();
    const QString name = withoutTally(node.text);
    const bool isFileEntry = !shape.citesLine && node.children.empty() && name != node.text && isOnlyPlaces(name);
    const bool isTicked = node.text.endsWith(u"✅") && !head.isMarked();
    return node.text.contains(settled) || isTicked || isCount || isBare || isFileEntry
           || (!shape.citesLine && (saysNone(node.text) || (saysNone(head.title) && node.children.empty())));
}

std::vector<Node> recordsOf(const Node &section)
{
    std::vector<Node> records;
    std::optional<FieldKind> opener;
    for (const Node &child : section.children) {
        if (child.kind == NodeKind::Heading || isLabel(child))
            break;
        const bool canOpen = child.kind == NodeKind::Text
                             || (child.kind == NodeKind::Item && child.children.empty() && !isWholeRecord(child));
        const std::optional<Field> field = canOpen ? fieldOf(child.text) : std::nullopt;
        if (field && !field->value.isEmpty() && field->kind <= FieldKind::Problem
            && field->kind == opener.value_or(field->kind)) {
            opener = field->kind;
            records.push_back(child);
        } else if (!records.empty()) {
            records.back().children.push_back(child);
        }
    }
    // The "File:" line at the top of a report is no record: one has a place or a severity, and says what is wrong.
    const auto isComplete = [](const Node &record) {
        const Shape shape = ownShape(record);
        const bool told = shape.hasProblemField || shape.hasSeverityField || (shape.citesLine && shape.hasProse);
        return told && (shape.hasPlaceField || (shape.hasSeverityField && shape.hasProse));
    };
    return std::ranges::all_of(records, isComplete) ? records : std::vector<Node>();
}

} // namespace gavel::formats
