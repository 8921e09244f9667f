// SPDX-License-Identifier: MIT
#include "formats/markdown/survey.h"

#include "formats/claims.h"
#include "formats/markdown/checklist.h"
#include "formats/markdown/claimbuilder.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"
#include "formats/markdown/shape.h"
#include "formats/markdown/tables.h"

namespace gavel::formats {
namespace {

struct Context {
    Role role = Role::Unknown;
    bool inRecap = false;
    Surroundings surroundings;
    int section = 0;
};

/// The paragraph above a list may announce findings, or make the list part of an explanation.
Role roleOfListAfter(const QString &paragraph, Role section)
{
    static const auto announces = anyCase(
        uR"(\b(?:[1-9]\d*|two|three|four|five|six|few|some|several|following|these) (?:\w+ )?(?:issues|problems|bugs|findings|concerns)\b[^.]{0,40}[.:]\W*$)"_s);
    if (section <= Role::Area && paragraph.contains(announces))
        return Role::Findings;
    const std::optional<Field> field = fieldOf(paragraph);
    const bool explains =
        field && field->kind >= FieldKind::Remedy && (field->value.isEmpty() || field->value.endsWith(u':'));
    return explains && section <= Role::Findings ? Role::Recap : section;
}

class Surveyor {
public:
    explicit Surveyor(const QStringList &lines) : m_lines(lines) {}

    Survey survey(const Node &document)
    {
        visitChildren(document, {});
        return std::move(m_survey);
    }

private:
    void visitChildren(const Node &parent, Context context)
    {
        context.section = parent.line;
        const qsizetype before = m_survey.candidates.size();
        const std::vector<Node> records = recordsOf(parent);
        for (const Node &record : records)
            visitRecord(record, context);
        Context list = context;
        for (const Node &child : parent.children) {
            if (child.kind == NodeKind::Text)
                list.role = roleOfListAfter(child.text, context.role);
            if (records.empty() || child.line < records.front().line || child.line > records.back().lastLine())
                visit(child, child.kind == NodeKind::Item ? list : context);
        }
        if (m_survey.candidates.size() == before && context.role <= Role::Findings)
            takeProse(parent, context);
    }

    void visit(const Node &node, const Context &context)
    {
        if (node.kind == NodeKind::Table) {
            visitTable(node, context);
        } else if (context.role >= Role::Cleared && node.kind != NodeKind::Heading && !isLabel(node)) {
            takeListed(node.text, node.line, context);
            visitChildren(node, context);
        } else if (node.kind == NodeKind::Text) {
            visitText(node, context);
        } else if (node.kind != NodeKind::Code) {
            visitBranch(node, context);
        }
    }

    void visitText(const Node &node, const Context &context)
    {
        const QString label = node.text.section(u':', 0, 0);
        if (const Role role = topicOf(label).role; label != node.text && role >= Role::Cleared)
            takeListed(node.text, node.line, {.role = role});
        else
            takeRemark(node.text, context);
        m_survey.saysNone = m_survey.saysNone || (context.role == Role::Findings && saysNone(node.text));
    }

    void visitBranch(const Node &node, const Context &context)
    {
        const Shape shape = shapeOf(node);
        if (isNoComplaint(node, shape)) {
            noteSection(node, shape, context);
            if (saysNone(node.text)) // it may go on to take that back
                takeRemark(node.text, context);
            m_survey.saysNone = m_survey.saysNone || (context.role == Role::Findings && saysNone(node.text));
        } else if (const std::optional<Certainty> certainty = certaintyOf(node, shape, context)) {
            const bool brief = node.kind != NodeKind::Heading && node.children.empty();
            add(claimOfNode(node, m_lines, context.surroundings), *certainty, brief, node, context);
        } else {
            noteSection(node, shape, context);
            visitText(node, context);
            visitChildren(node, within(node, shape, context));
        }
    }

    /// A heading, or the bold words that open an item: "**Naming:** fine".
    void noteSection(const Node &node, const Shape &shape, const Context &context)
    {
        static const QRegularExpression boldOpening(uR"(^\*\*([^*]{2,40})\*\*)"_s);
        constexpr qsizetype longestName = 80;
        const QString name =
            node.kind == NodeKind::Heading || isLabel(node) ? node.text : boldOpening.match(node.text).captured(1);
        if (!name.isEmpty() && !shape.isTitle && shape.file.path.isEmpty()
            && (context.role != Role::Aside || node.kind == NodeKind::Heading))
            m_survey.sections.append(plainText(name).left(longestName));
    }

    static std::optional<Certainty> certaintyOf(const Node &node, const Shape &shape, const Context &context)
    {
        if (shape.isGroup)
            return std::nullopt;
        if (shape.hasPlaceField && shape.hasSeverityField && context.role != Role::Cleared
            && context.role != Role::Aside)
            return Certainty::Sure;
        if (context.role >= Role::Aside)
            return std::nullopt;
        const bool listed = context.role == Role::Findings;
        const bool underFile = !context.surroundings.place.path.isEmpty() && shape.headline.leadsWithPlace;
        const bool isFinding =
            underFile
            || (node.kind == NodeKind::Item ? isItemFinding(shape, context) : isSectionFinding(node, shape, listed));
        if (isFinding && (!context.inRecap || shape.hasPlaceField))
            return Certainty::Sure;
        if (isFinding)
            return listed || shape.headline.rating.severity ? Certainty::Likely : Certainty::Possible;
        const bool remark =
            shape.citesLine && !shape.topic.generic && (node.kind != NodeKind::Heading || !shape.hasList);
        return remark && shape.topic.role < Role::Recap ? std::optional(Certainty::Possible) : std::nullopt;
    }

    static bool isItemFinding(const Shape &shape, const Context &context)
    {
        return context.role == Role::Findings || shape.headline.rating.severity || shape.hasPlaceField
               || shape.hasSeverityField
               || (shape.citesLine && (shape.headline.isMarked() || context.role == Role::Area));
    }

    static bool isSectionFinding(const Node &node, const Shape &shape, bool listed)
    {
        const bool numbered = !shape.headline.number.isEmpty();
        if (shape.hasPlaceField || shape.hasSeverityField)
            return true;
        if (shape.topic.generic)
            return (listed ? shape.hasProse && (numbered || shape.citesFile) : numbered && shape.citesLine)
                   && !shape.hasList && shape.topic.role <= Role::Area;
        if (shape.headline.rating.severity || shape.headline.announced)
            return true;
        if (!shape.headline.id.isEmpty())
            return listed || shape.citesFile || shape.hasProblemField;
        if (shape.topic.role >= Role::Recap) // a title can have a word such as "summary" in it
            return listed && (numbered || shape.citesLine) && shape.topic.role <= Role::Aside;
        if (listed)
            return numbered || shape.hasProse || shape.citesLine;
        return node.kind == NodeKind::Heading && (shape.hasProblemField || (numbered && shape.citesLine));
    }

    static Context within(const Node &node, const Shape &shape, Context context)
    {
        const Topic &topic = shape.topic;
        if (!shape.file.path.isEmpty())
            context.surroundings.place = shape.file;
        else if (node.kind == NodeKind::Lead && isOnlyPlaces(node.text))
            context.surroundings.place = placesIn(node.text, Reading::Location).first();
        if (shape.isTitle) {
            context.role = topic.role == Role::Findings && !shape.hasHeadings ? Role::Findings : Role::Unknown;
            return context;
        }
        if (node.kind == NodeKind::Item && !shape.isGroup)
            return {.role = context.role == Role::Findings ? Role::Aside : context.role, .inRecap = true};
        context.surroundings.rating = topic.rating.orElse(shape.headline.rating).orElse(context.surroundings.rating);
        if (const QString category = categoryInHeading(node.text); !category.isEmpty())
            context.surroundings.category = category;
        const bool staysAside =
            context.role >= Role::Aside && node.kind == NodeKind::Heading && topic.role <= Role::Recap;
        const bool refines =
            topic.role == Role::Unknown || (topic.role == Role::Area && context.role >= Role::Findings);
        if (!staysAside && !refines)
            context.role = topic.role;
        // A label in a paragraph ends the summary above it, where a subheading would be part of it.
        const bool endsRecap = node.kind == NodeKind::Lead && topic.role == Role::Findings;
        context.inRecap = (context.inRecap && !endsRecap) || context.role == Role::Recap;
        return context;
    }

    void visitRecord(const Node &record, const Context &context)
    {
        if (context.role < Role::Aside)
            add(claimOfNode(record, m_lines, context.surroundings), Certainty::Sure, false, record, context);
    }

    void visitTable(const Node &table, Context context)
    {
        const FindingTable columns(table);
        const bool listed = context.role == Role::Findings;
        const bool holdsFindings =
            context.role < Role::Aside && columns.canHoldFindings() && (listed || columns.plainlyHoldsFindings());
        context.section = table.line;
        for (auto row = table.children.begin() + 1; row != table.children.end(); ++row) {
            takeListed(row->cells.join(u" | "), row->line, context);
            if (!holdsFindings) {
                if (context.role < Role::Cleared && listsCategories(table.children.front().cells.value(0)))
                    m_survey.checklist += checklistItemsOf(row->cells.join(u" | "));
                takeRemark(row->cells.join(u" | "), context);
                continue;
            }
            Claim claim = claimOfFields(columns.fieldsOf(*row), row->line, context.surroundings);
            if (!wordsOf(claim.title).isEmpty() && !saysNone(claim.title) && !row->cells.first().startsWith(u"✅"))
                add(std::move(claim), context.inRecap ? Certainty::Likely : Certainty::Sure, true, *row, context);
        }
    }

    void takeRemark(const QString &text, const Context &context)
    {
        if (context.role < Role::Aside)
            m_survey.remarks.append(text);
    }

    void takeListed(const QString &text, int line, const Context &context)
    {
        if (context.role == Role::Checklist) {
            m_survey.checklist += checklistItemsOf(text);
        } else if (context.role >= Role::Cleared) {
            for (const Place &place : placesIn(text, Reading::Prose)) {
                if (context.role == Role::Files)
                    m_survey.listedPaths.append(place.path);
                else
                    m_survey.clearances.append({place, plainText(text), line});
            }
        }
    }

    /// A section with no structure at all may still have a finding in each paragraph that cites a line.
    void takeProse(const Node &section, const Context &context)
    {
        for (const Node &child : section.children) {
            if (child.kind != NodeKind::Text)
                continue;
            const Shape shape = shapeOf(child);
            const bool listed = context.role == Role::Findings && !context.inRecap;
            if (shape.citesLine && !isNoComplaint(child, shape)) {
                add(claimOfNode(child, m_lines, context.surroundings), listed ? Certainty::Sure : Certainty::Possible,
                    true, child, context);
            }
        }
    }

    void add(Claim claim, Certainty certainty, bool brief, const Node &node, const Context &context)
    {
        if (!claim.title.isEmpty())
            m_survey.candidates.append(
                {std::move(claim), certainty, brief, node.kind == NodeKind::Row, context.section, node.lastLine()});
    }

    const QStringList &m_lines;
    Survey m_survey;
};

} // namespace

Survey surveyOf(const Node &document, const QStringList &lines)
{
    return Surveyor(lines).survey(document);
}

} // namespace gavel::formats
