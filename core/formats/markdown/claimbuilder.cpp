// SPDX-License-Identifier: MIT
#include "formats/markdown/claimbuilder.h"

#include "formats/claims.h"
#include "formats/cvssreader.h"
#include "formats/markdown/checklist.h"
#include "formats/markdown/headline.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"
#include "formats/markdown/quotes.h"
#include "model/text.h"

#include <QSet>

namespace gavel::formats {
namespace {

/// A file that prose names without a line may be one that the reviewer wishes for.
bool isWishedFor(const QString &text, const Citation &citation)
{
    static const auto before =
        anyCase(uR"(\b(?:add|create|missing|no|new|lacks?|without|like|into|e\.g\.)\W+(?:\w+\W+){0,2}$)"_s);
    static const auto after = anyCase(uR"(^\W*(?:\w+ ){0,2}(?:missing|absent|not exist|doesn.t exist|not found))"_s);
    constexpr qsizetype reach = 40;
    return text.mid(citation.start - reach, reach).contains(before) || text.mid(citation.end, reach).contains(after);
}

std::optional<QString> withinQuotes(const QString &text)
{
    static const QRegularExpression quoted(uR"((?s)^["“](.+)["”]$)"_s);
    const QRegularExpressionMatch match = quoted.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString dedented(QStringList lines)
{
    static const QRegularExpression content(uR"(\S)"_s);
    static const QRegularExpression blankLines(uR"(\n{3,})"_s);
    qsizetype indent = std::numeric_limits<int>::max();
    for (const QString &line : std::as_const(lines)) {
        if (const qsizetype first = line.indexOf(content); first >= 0)
            indent = std::min(indent, first);
    }
    for (QString &line : lines)
        line = line.mid(indent);
    return lines.join(u'\n').replace(blankLines, u"\n\n"_s).trimmed();
}

/// Reads a finding's parts in order, then settles what they disagree about.
class ClaimBuilder {
public:
    ClaimBuilder(int line, const Surroundings &surroundings) : m_around(surroundings)
    {
        m_claim.reportLine = line;
        if (surroundings.isEvidence)
            m_setting.field = FieldKind::Evidence;
    }

    /// Gives what the head says beyond the title.
    QString takeHead(const QString &text, TitleEnd end)
    {
        const Headline headline = headlineOf(text, end);
        m_claim.sourceId = headline.id;
        m_claim.title = headline.title;
        m_tagged = headline.rating;
        m_colour = colourRating(text);
        m_cvssText = text;
        m_fallbackTitle = plainText(text);
        takeProse(text, m_headPlaces);
        // "L12" is a line under a heading that names a file, and elsewhere the twelfth finding rated Low.
        if (headline.id.startsWith(u'L') && headline.id.sliced(1).toInt() > 0) {
            if (m_around.place.path.isEmpty())
                m_mentionedLines.reset();
            else
                m_claim.sourceId.clear();
        }
        m_setting.afterProse =
            end == TitleEnd::FirstSentence && !headline.title.isEmpty() && !(headline.bold && headline.rest.isEmpty());
        if (!m_setting.afterProse)
            m_setting.intro.clear();
        return headline.rest;
    }

    void takeNode(const Node &node)
    {
        if (node.kind == NodeKind::Code)
            takeCode(node);
        else if (node.kind == NodeKind::Row)
            takeProse(node.cells.join(u" | "), m_prosePlaces);
        else if (takeText(node))
            omit(node);
        for (const Node &child : node.children)
            takeNode(child);
    }

    /// True if nothing of the field is left to show in the body.
    bool takeField(const Field &field)
    {
        if (m_setting.field != FieldKind::Remedy || field.kind != FieldKind::Code || field.label.contains(u' '))
            m_setting.field = field.kind;
        m_setting.intro.clear();
        m_setting.afterProse =
            m_setting.afterProse && field.kind != FieldKind::Code && field.kind != FieldKind::Evidence;
        switch (field.kind) {
        case FieldKind::Id: m_claim.sourceId = headlineOf(field.value, TitleEnd::WholeLine).id; return true;
        case FieldKind::Rule: m_claim.ruleId = plainText(field.value).remove(u'`'); return true;
        case FieldKind::Severity: return takeSeverity(field.value);
        case FieldKind::Score: return takeScore(field);
        case FieldKind::Location:
        case FieldKind::Line: return takeLocation(field);
        case FieldKind::Code:
        case FieldKind::Evidence: return isOfCritique(field) ? takeArtifactClaim(field.value) : takeEvidence(field);
        case FieldKind::Title:
        case FieldKind::Problem:
            if (m_claim.title.isEmpty() && !field.value.isEmpty())
                return takeTitle(isOfCritique(field) ? withinQuotes(field.value).value_or(field.value) : field.value);
            break;
        case FieldKind::Other: takeOther(field); break;
        default: break;
        }
        if (!field.value.isEmpty())
            takeProse(field.value, m_prosePlaces);
        return false;
    }

    /// The document's lines from `first` to `last`, without those that became other parts of the claim.
    [[nodiscard]] QString body(const QStringList &lines, int first, int last) const
    {
        QStringList kept;
        for (int line = first; line <= std::min<qsizetype>(last, lines.size()); ++line) {
            if (!m_omitted.contains(line))
                kept.append(lines[line - 1]);
        }
        return dedented(kept);
    }

    Claim finish(const QString &body)
    {
        // An opening "Description:" says nothing once the other fields have been taken out.
        static const auto opening =
            anyCase(uR"(\A(?:[-*] +)?\*\*(?:description|problem|issue|details?)(?::\*\*|\*\*:) *(?=\S))"_s);
        m_claim.body = body.trimmed().remove(opening);
        if (m_claim.title.isEmpty())
            m_claim.title = m_firstSentence.isEmpty() ? m_fallbackTitle : m_firstSentence;
        const Rating rating =
            m_labelled.orElse(m_tagged).orElse(m_around.rating).orElse(m_impact).orElse(m_score).orElse(m_colour);
        m_claim.sourceSeverity = rating.label;
        m_claim.severity = rating.severity;
        if (m_artifactPlaces) {
            m_headPlaces = *m_artifactPlaces;
            m_prosePlaces.clear();
        }
        m_claim.places = places();
        addCwes(m_claim.cwes, m_claim.title + u' ' + body);
        m_claim.cvss = readCvss(m_cvssText + u'\n' + linesOnCvss(body));
        if (m_claim.category.isEmpty())
            m_claim.category = categoryInTitle(m_claim.title);
        if (m_claim.category.isEmpty())
            m_claim.category = m_around.category;
        // With two suggestions or two places, nothing says which lines each one replaces.
        const bool onePlace = m_around.placeIsFixed || m_givenPlaces.size() <= 1;
        if (m_suggestions.size() == 1 && onePlace && m_claim.places.value(0).line > 0)
            m_claim.fix = Fix{.edits = {replaceLines(m_claim.places.first(), splitLines(m_suggestions.first()))}};
        return m_claim;
    }

private:
    static Rating impactOf(const Field &field)
    {
        static const auto rates = anyCase(u"^(?:impact|risk|type)$"_s);
        return field.label.contains(rates) ? wholeRating(field.value) : Rating{};
    }

    void takeOther(const Field &field)
    {
        static const auto classifies = anyCase(u"^(?:category|type)$"_s);
        constexpr qsizetype longestCategory = 60;
        m_impact = m_impact.orElse(impactOf(field));
        if (field.label.contains(classifies) && m_claim.category.isEmpty())
            m_claim.category = plainText(field.value).left(longestCategory);
    }

    bool takeScore(const Field &field)
    {
        m_score = scoreRating(field.value);
        m_cvssText += u'\n' + field.label + u": "_s + field.value;
        return false;
    }

    void omit(const Node &node)
    {
        for (int line = node.line; line <= node.endLine; ++line)
            m_omitted.insert(line);
    }

    bool takeText(const Node &node)
    {
        if (m_fallbackTitle.isEmpty())
            m_fallbackTitle = plainText(node.text);
        const QList<Field> fields = fieldsOf(node.text);
        if (!fields.isEmpty()) {
            const auto used = std::ranges::count_if(fields, [this](const Field &field) { return takeField(field); });
            return used == fields.size();
        }
        if (node.text.isEmpty())
            return false;
        const bool listsPlaces = m_setting.field == FieldKind::Location && node.kind == NodeKind::Item;
        if (listsPlaces || (!m_setting.afterProse && isOnlyPlaces(node.text)))
            return takeLocation({FieldKind::Location, {}, node.text});
        const Headline headline = headlineOf(node.text, TitleEnd::FirstSentence);
        if (m_firstSentence.isEmpty() && (node.kind != NodeKind::Item || m_claim.title.isEmpty()))
            m_tagged = m_tagged.orElse(headline.rating);
        if (node.kind == NodeKind::Heading || (headline.bold && headline.rest.isEmpty()))
            m_setting.field = m_setting.field == FieldKind::Remedy ? FieldKind::Remedy : FieldKind::Other;
        if (node.quoted && !m_around.placeIsFixed)
            m_claim.quotes.append({node.text, QuoteKind::Inline});
        takeProse(node.text, m_prosePlaces);
        return false;
    }

    bool takeSeverity(const QString &value)
    {
        m_cvssText += u'\n' + value;
        m_labelled = m_labelled.orElse(leadingRating(value));
        m_score = m_score.orElse(scoreRating(value)).orElse(colourRating(value));
        if (wholeRating(value).severity)
            return true;
        if (m_claim.title.isEmpty() && !placesIn(value, Reading::Prose).isEmpty())
            takeProse(value, m_prosePlaces); // the whole finding follows its severity
        return false;
    }

    bool takeTitle(const QString &value)
    {
        const Headline headline = headlineOf(value, TitleEnd::FirstSentence);
        m_claim.title = headline.title;
        m_tagged = m_tagged.orElse(headline.rating);
        if (m_claim.sourceId.isEmpty())
            m_claim.sourceId = headline.id;
        takeProse(value, m_headPlaces);
        return headline.rest.isEmpty();
    }

    bool takeLocation(const Field &field)
    {
        const QList<Place> places =
            placesIn(field.value, field.kind == FieldKind::Line ? Reading::Prose : Reading::Location);
        if (!m_givenLines && places.value(0).line == 0)
            m_givenLines = field.kind == FieldKind::Line ? linesGiven(field.value) : linesMentioned(field.value);
        if (field.kind == FieldKind::Location || (m_givenPlaces.isEmpty() && !m_givenLines))
            m_givenPlaces += places;
        m_claim.quotes += inlineQuotes(field.value);
        return isOnlyPlaces(field.value) || wordsOf(field.value).isEmpty();
    }

    /// Only one passage in quotation marks is given as the document's own words.
    bool takeArtifactClaim(const QString &value)
    {
        static const QRegularExpression code(uR"(^(`+)(?!`) ?((?:(?!\1).)+?) ?\1$)"_s);
        static const QRegularExpression innerMark(uR"((?<!\\)["“”])"_s);
        const std::optional<QString> quoted = withinQuotes(value);
        QString text = quoted.value_or(value);
        if (const QRegularExpressionMatch match = code.match(text); match.hasMatch()) {
            m_claim.quotes.append({match.captured(2), QuoteKind::Block});
        } else if (!text.isEmpty()) {
            const QuoteKind kind = quoted && !text.contains(innerMark) ? QuoteKind::Block : QuoteKind::Inline;
            m_claim.quotes.append({text.replace(uR"(\")"_s, u"\""_s), kind});
            if (!quoted)
                takeProse(value, m_prosePlaces);
        }
        if (quoted)
            m_artifactPlaces = m_headPlaces;
        return value.isEmpty();
    }

    bool takeEvidence(const Field &field)
    {
        const QList<CodeSpan> spans = codeSpans(field.value);
        const bool isOneSpan = spans.size() == 1 && spans.first().end - spans.first().start == field.value.size();
        if (isOneSpan && field.label.compare(u"current", Qt::CaseInsensitive) != 0 && !isOnlyPlaces(field.value)) {
            m_claim.quotes += evidenceQuotes(field.value);
            return false;
        }
        if (const std::optional<QString> quoted = withinQuotes(field.value))
            m_claim.quotes.append({*quoted, QuoteKind::Inline});
        if (isOnlyPlaces(field.value))
            m_prosePlaces += placesIn(field.value, Reading::Location);
        else if (!field.value.isEmpty())
            takeProse(field.value, m_prosePlaces);
        return field.value.isEmpty();
    }

    void takeProse(const QString &text, QList<Place> &places)
    {
        const bool advice = m_setting.field == FieldKind::Remedy || m_setting.field == FieldKind::Example;
        const QList<Citation> citations = citationsIn(text, Reading::Prose);
        for (const Citation &citation : citations) {
            if (citation.place.line > 0 || (!advice && !isWishedFor(text, citation)))
                places.append(citation.place);
        }
        if (!advice) {
            m_claim.quotes += m_around.isEvidence ? evidenceQuotes(text) : inlineQuotes(text);
            if (!m_mentionedLines
                && std::ranges::none_of(citations, [](const Citation &one) { return one.place.line > 0; }))
                m_mentionedLines = linesMentioned(text);
        }
        if (m_firstSentence.isEmpty() && &places == &m_prosePlaces)
            m_firstSentence = headlineOf(text, TitleEnd::FirstSentence).title;
        m_setting.intro = text;
        m_setting.afterProse = true;
    }

    void takeCode(const Node &code)
    {
        if (code.language == u"suggestion")
            m_suggestions.append(code.text.isEmpty() || code.text == u"\n" ? code.text : code.text + u'\n');
        m_setting.path = (m_givenPlaces.isEmpty() ? m_headPlaces : m_givenPlaces).value(0, m_around.place).path;
        QuotedBlock block = quoteOfBlock(code, m_setting);
        if (block.place)
            m_prosePlaces.append(*block.place);
        if (block.quote && m_around.placeIsFixed)
            block.quote->kind = QuoteKind::Inline; // the lines are in view there, so a block is mostly a proposal
        if (block.quote)
            m_claim.quotes.append(*block.quote);
        if (block.quote && block.quote->kind == QuoteKind::Block)
            omit(code);
        m_setting.intro.clear();
        m_setting.afterProse = true;
    }

    /// The best account of the place first, then the other lines that the finding cites.
    [[nodiscard]] QList<Place> places() const
    {
        constexpr qsizetype mostPlaces = 50;
        const auto hasLine = [](const Place &place) { return place.line > 0; };
        QList<Place> cited = m_headPlaces + m_prosePlaces;
        const Place anyFile = cited.value(0);
        const bool headNamesFile = !m_headPlaces.isEmpty() && std::ranges::none_of(m_headPlaces, hasLine);
        cited.removeIf(std::not_fn(hasLine));

        QList<Place> places = m_around.placeIsFixed ? QList<Place>() : m_givenPlaces;
        const bool inherits =
            m_around.placeIsFixed || (places.isEmpty() && std::ranges::none_of(m_headPlaces, hasLine));
        if (inherits && !m_around.place.path.isEmpty())
            places.append(m_around.place);
        if (places.isEmpty() && !anyFile.path.isEmpty() && (cited.isEmpty() || (headNamesFile && m_givenLines)))
            places.append(anyFile);
        if (!places.isEmpty() && !hasLine(places.first()) && !m_around.placeIsFixed)
            places.first() = withLines(places.first().path, cited);
        for (const Place &place : std::as_const(cited)) {
            const auto same = [&](const Place &other) {
                return other.line == place.line && sameFile(other.path, place.path);
            };
            if (places.size() < mostPlaces && std::ranges::none_of(places, same))
                places.append(place);
        }
        return places;
    }

    static bool sameFile(const QString &one, const QString &other)
    {
        return one == other || one.endsWith(u'/' + other) || other.endsWith(u'/' + one);
    }

    [[nodiscard]] Place withLines(const QString &path, const QList<Place> &cited) const
    {
        const auto inFile = std::ranges::find_if(cited, [&](const Place &place) { return sameFile(path, place.path); });
        const Place lines = m_givenLines.value_or(inFile != cited.end() ? *inFile : m_mentionedLines.value_or(Place{}));
        return makePlace(path, lines.line, lines.endLine);
    }

    Surroundings m_around;
    Claim m_claim;
    Setting m_setting;
    Rating m_labelled, m_tagged, m_impact, m_score, m_colour;
    QList<Place> m_givenPlaces, m_headPlaces, m_prosePlaces;
    /// Set once it quotes a critique's artifact, which is no file that the objection or the fix goes on to mention.
    std::optional<QList<Place>> m_artifactPlaces;
    std::optional<Place> m_givenLines, m_mentionedLines;
    QString m_firstSentence, m_fallbackTitle;
    QString m_cvssText; ///< the parts that may rate it
    QStringList m_suggestions;
    QSet<int> m_omitted;
};

} // namespace

Claim claimOfNode(const Node &node, const QStringList &lines, const Surroundings &surroundings)
{
    ClaimBuilder builder(node.line, surroundings);
    const std::optional<Field> field = node.kind == NodeKind::Heading ? std::nullopt : fieldOf(node.text);
    const bool opensWithField = field && field->kind <= FieldKind::Problem && field->kind != FieldKind::Line;
    if (opensWithField) {
        builder.takeNode(node);
        return builder.finish(builder.body(lines, node.line, node.lastLine()));
    }
    const QString rest =
        builder.takeHead(node.text, node.kind == NodeKind::Heading ? TitleEnd::WholeLine : TitleEnd::FirstSentence);
    for (const Node &child : node.children)
        builder.takeNode(child);
    return builder.finish(rest + u"\n\n"_s + builder.body(lines, node.endLine + 1, node.lastLine()));
}

Claim claimOfFields(const QList<Field> &fields, int line, const Surroundings &surroundings)
{
    ClaimBuilder builder(line, surroundings);
    QStringList body;
    for (const Field &field : fields) {
        if (!builder.takeField(field) && !field.value.isEmpty())
            body.append(field.kind == FieldKind::Description ? field.value
                                                             : u"**%1:** %2"_s.arg(field.label, field.value));
    }
    return builder.finish(body.join(u"\n\n"));
}

} // namespace gavel::formats
