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

/// Whether a child continues its parent's own text, as a field or as the paragraph that gives the place.
bool isOwnPart(const Node &child)
{
    if (child.kind == NodeKind::Text)
        return true;
    if (child.kind == NodeKind::Lead)
        return !isLabel(child) && headlineOf(child.text, TitleEnd::FirstSentence).number.isEmpty();
    const std::optional<Field> field = fieldOf(child.text);
    return field && (child.kind == NodeKind::Item || field->value.isEmpty() || field->kind <= FieldKind::Severity);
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
    for (const Node &child : node.children) {
        if (isOwnPart(child)) {
            noteText(child.text, shape);
            for (const Node &part : child.kind == NodeKind::Lead ? child.children : std::vector<Node>())
                noteText(part.text, shape);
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
    int entries = 0;  ///< items that open with a title or a place, and go on to say something
};

void count(const Node &node, Contents &contents)
{
    constexpr qsizetype fewWords = 4;
    for (const Node &child : node.children) {
        if (child.kind == NodeKind::Table && FindingTable(child).canHoldFindings())
            contents.entries += FindingTable(child).plainlyHoldsFindings() ? 2 : 1;
        if (child.kind == NodeKind::Text || child.kind == NodeKind::Code || child.kind == NodeKind::Table)
            continue;
        const std::optional<Field> field = fieldOf(child.text);
        if (field && field->kind != FieldKind::Line && !(child.kind == NodeKind::Heading && !field->value.isEmpty()))
            continue;
        const Shape shape = ownShape(child);
        const bool numbered = !shape.headline.number.isEmpty();
        if (child.kind == NodeKind::Heading) {
            const bool lists = shape.topic.generic && shape.topic.role == Role::Findings;
            contents.sections += isDeclared(shape) || lists || numbered || shape.citesLine ? 1 : 0;
            if (contents.sections == 0)
                count(child, contents);
        } else {
            const bool rated = isLabel(child) && shape.topic.rating.severity;
            const bool opens = shape.headline.bold || shape.headline.leadsWithPlace || shape.citesLine;
            contents.declared += isDeclared(shape) || rated ? 1 : 0;
            contents.entries += opens && (child.kind == NodeKind::Item || numbered || shape.headline.leadsWithPlace)
                                        && wordsOf(shape.headline.title + shape.headline.rest).size() >= fewWords
                                    ? 1
                                    : 0;
        }
    }
}

bool holdsFindings(const Node &node, const Shape &shape)
{
    Contents contents;
    count(node, contents);
    const Headline &head = shape.headline;
    const bool nameless = shape.topic.generic || !shape.file.path.isEmpty();
    if (nameless && !shape.hasSeverityField && !shape.hasPlaceField && head.id.isEmpty() && !head.announced)
        return node.kind == NodeKind::Item || shape.hasList || shape.hasHeadings
               || contents.declared + contents.entries > 0;
    if (nameless && contents.declared + contents.sections > 0 && node.kind != NodeKind::Item)
        return contents.declared > 1 || contents.sections > 0;
    if (shape.hasPlaceField || shape.hasSeverityField)
        return contents.sections > 1 && shape.topic.role != Role::Unknown && !head.isMarked() && head.number.isEmpty();
    if (!head.id.isEmpty() || head.announced || node.kind == NodeKind::Item)
        return contents.declared > 1 || (contents.sections > 1 && !shape.hasProse);
    const bool onlyLists = !shape.hasProse || (head.number.isEmpty() && !head.rating.severity);
    return contents.sections > (shape.hasProse ? 1 : 0)
           || contents.declared > (shape.hasProse && !head.number.isEmpty() ? 1 : 0) + (shape.hasList ? 0 : 1)
           || (contents.entries > 1 && onlyLists);
}

} // namespace

Shape shapeOf(const Node &node)
{
    static const auto titleWord = anyCase(uR"(\b(?:review|report|audit|analysis|validation|findings|assessment)\b)"_s);
    static const QRegularExpression tally(uR"(\(\d+(?: \w+)?\))"_s);
    Shape shape = ownShape(node);
    if (node.children.empty()) {
        shape.isGroup = node.kind == NodeKind::Heading ? !shape.citesLine && !isDeclared(shape) : isLabel(node);
        return shape;
    }
    if (const QString name = QString(node.text).remove(tally); isOnlyPlaces(name) && !shape.headline.isMarked()) {
        if (const Place place = placesIn(name, Reading::Location).first(); place.line == 0)
            shape.file = place;
    }
    const bool marked = shape.headline.isMarked() && (shape.hasPlaceField || shape.headline.rating.severity);
    shape.isTitle = node.kind == NodeKind::Heading && node.level <= 2 && !marked && shape.headline.number.isEmpty()
                    && node.text.contains(titleWord) && (node.level == 1 || (node.line <= 3 && !shape.topic.generic))
                    && !shape.topic.rating.severity;
    if (shape.isTitle && shape.hasPlaceField) {
        for (const Node &child : node.children) {
            const Field field = fieldOf(child.text).value_or(Field{});
            if (const QList<Place> places = placesIn(field.value, Reading::Location);
                field.kind == FieldKind::Location && places.size() == 1)
                shape.file = {places.first().path};
        }
    }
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
    const bool isCount = head.id.isEmpty() && !shape.citesLine && (head.title + head.rest).contains(tally);
    const bool isBare = head.title.isEmpty() && node.children.empty();
    return node.text.contains(settled) || isCount || isBare || saysNone(node.text)
           || (saysNone(head.title) && node.children.empty());
}

std::vector<Node> recordsOf(const Node &section)
{
    std::vector<Node> records;
    std::optional<FieldKind> opener;
    for (const Node &child : section.children) {
        if (child.kind == NodeKind::Heading || isLabel(child))
            break;
        const bool canOpen = child.kind == NodeKind::Text || (child.kind == NodeKind::Item && child.children.empty());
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
