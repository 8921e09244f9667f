// SPDX-License-Identifier: MIT
#include "formats/markdown/node.h"

#include "formats/claims.h"
#include "formats/markdown/fields.h"
#include "formats/markdown/headline.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"
#include "formats/markdown/topic.h"

namespace gavel::formats {
namespace {

/// The ways in which a paragraph can stand in for a heading. Each is a level, deeper than the one before.
enum class LeadKind { Label = labelLevel, Marked, Bold, Place };

std::optional<LeadKind> leadKindOf(const QString &text)
{
    static const QRegularExpression allBold(uR"(^[^\p{L}\d`*]{0,8}\*\*[^*]+\*\*(?: \([^()]*\))?:?$)"_s);
    constexpr qsizetype shortLabel = 60;
    const bool bold = text.contains(allBold);
    const QString plain = plainText(text.left(shortLabel * 4));
    const bool labelled = plain.endsWith(u':');
    if (plain.size() <= shortLabel) {
        const Topic topic = topicOf(text);
        const bool setApart = bold || labelled || (topic.generic && !plain.endsWith(u'.') && !plain.contains(u':'));
        const bool named = topic.generic || (topic.role > Role::Area && wordsOf(plain).size() <= 5);
        if (setApart && named && (topic.role != Role::Unknown) && (!fieldOf(text) || plain == plain.toUpper()))
            return LeadKind::Label;
    }
    const Headline headline = headlineOf(text, TitleEnd::FirstSentence);
    if (const std::optional<Field> field = fieldOf(text);
        field && (field->kind != FieldKind::Line || !headline.leadsWithPlace || bold))
        return std::nullopt;
    if (headline.isMarked() || !headline.number.isEmpty())
        return LeadKind::Marked;
    if (headline.leadsWithPlace)
        return LeadKind::Place;
    return bold && !labelled ? std::optional(LeadKind::Bold) : std::nullopt;
}

bool leadsWithPlace(const QString &text)
{
    static const QRegularExpression marksFirst(uR"(^\W*(?:\d+[.)]|[A-Z]+-?\d|[A-Z]{3}))"_s);
    return !text.contains(marksFirst) && headlineOf(text, TitleEnd::FirstSentence).leadsWithPlace;
}

/// Writers often forget to indent what belongs to a list item.
bool continues(const Node &item, const Node &block)
{
    if (item.kind != NodeKind::Item || block.line > item.lastLine() + 2 || fieldOf(item.text))
        return false;
    const bool isTitle = item.numbered && item.text.startsWith(u"**") && item.text.endsWith(u"**");
    if (block.kind == NodeKind::Item)
        return !block.numbered && (isTitle || (item.numbered && fieldOf(block.text)));
    if (block.kind != NodeKind::Text)
        return block.kind == NodeKind::Code;
    const std::optional<Field> field = fieldOf(block.text);
    const bool hasPlace = !placesIn(item.text, Reading::Prose).isEmpty();
    if (isOnlyPlaces(block.text))
        return placesIn(block.text, Reading::Location).first().line > 0;
    return field ? item.numbered && !isLead(block.text) && (field->kind != FieldKind::Location || !hasPlace)
                 : isTitle && !isLead(block.text);
}

/// A paragraph that has only a place and marks takes its title from the bold line straight under it.
bool awaitsTitle(const Node &lead)
{
    if (lead.kind != NodeKind::Lead || lead.level == labelLevel || !lead.children.empty())
        return false;
    const Headline headline = headlineOf(lead.text, TitleEnd::FirstSentence);
    const QList<Place> places = placesIn(lead.text, Reading::Prose);
    return headline.leadsWithPlace && headline.title.isEmpty() && (places.isEmpty() || places.first().line > 0);
}

class Outliner {
public:
    Node build(std::vector<Node> blocks)
    {
        for (Node &block : blocks) {
            if (block.kind == NodeKind::Break)
                takeBreak(block);
            else if (block.kind == NodeKind::Heading)
                openHeading(std::move(block));
            else if (std::vector<Node> &siblings = m_open.back().children;
                     !siblings.empty() && continues(siblings.back(), block) && !isNextPlace(block))
                siblings.back().children.push_back(std::move(block));
            else if (block.kind != NodeKind::Text || !openLead(block))
                m_open.back().children.push_back(std::move(block));
        }
        while (m_open.size() > 1)
            close();
        return std::move(m_open.front());
    }

private:
    /// Where findings open with their place, a place under a list opens the next one.
    [[nodiscard]] bool isNextPlace(const Node &block) const
    {
        const Node &open = m_open.back();
        return open.kind == NodeKind::Lead && block.kind == NodeKind::Text && isOnlyPlaces(block.text)
               && isOnlyPlaces(open.text) && leadsWithPlace(open.text);
    }

    void close()
    {
        Node section = std::move(m_open.back());
        m_open.pop_back();
        m_open.back().children.push_back(std::move(section));
    }

    /// Never closes a `<details>`, which lasts until its own end.
    void closeFrom(int level)
    {
        while (m_open.back().level >= level && m_open.back().level != detailsLevel)
            close();
    }

    void takeBreak(const Node &block)
    {
        if (block.level != detailsLevel) {
            closeFrom(static_cast<int>(LeadKind::Marked));
        } else if (std::ranges::count(m_open, detailsLevel, &Node::level) > 0) {
            closeFrom(1);
            close();
        }
    }

    void openHeading(Node heading)
    {
        constexpr std::size_t deepest = 12;
        if (heading.level != detailsLevel)
            closeFrom(heading.level);
        if (m_open.size() > deepest)
            close();
        m_open.push_back(std::move(heading));
    }

    bool openLead(Node &text)
    {
        const std::optional<LeadKind> kind = leadKindOf(text.text);
        if (!kind || (kind == LeadKind::Bold && awaitsTitle(m_open.back())))
            return false;
        text.kind = NodeKind::Lead;
        text.level = static_cast<int>(*kind);
        // A place continues a finding that has none yet, and starts the next after one that began with its own.
        const Node &open = m_open.back();
        if (kind == LeadKind::Place && open.level > labelLevel && leadsWithPlace(open.text))
            text.level = open.level;

        closeFrom(text.level);
        m_open.push_back(std::move(text));
        return true;
    }

    std::vector<Node> m_open{Node{.kind = NodeKind::Heading}};
};

} // namespace

bool isLead(const QString &line)
{
    return leadKindOf(line.trimmed()).has_value();
}

Node outlineOf(std::vector<Node> blocks)
{
    return Outliner().build(std::move(blocks));
}

} // namespace gavel::formats
