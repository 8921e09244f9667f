// SPDX-License-Identifier: MIT
#include "formats/markdown/headline.h"

#include "formats/claims.h"
#include "formats/markdown/inlinetext.h"
#include "formats/markdown/places.h"

namespace gavel::formats {
namespace {

/// Takes marks off the front of a line one by one, in whatever order they come.
class HeadlineReader {
public:
    explicit HeadlineReader(const QString &markdown) : m_text(withoutLinks(markdown).trimmed()) {}

    Headline read(TitleEnd end)
    {
        constexpr int mostMarks = 8;
        for (int marks = 0; marks < mostMarks; ++marks) {
            skipDecoration();
            if (!takeNumber() && !takeRating() && !takeId() && !takePlace() && !takeTag() && !takeBadge())
                break;
        }
        takeTrailingRating(m_text);
        QString title = m_text;
        if (end == TitleEnd::FirstSentence)
            splitAtTitle(title);
        takeTrailingRating(title);
        dropTrailingPlace(title);
        static const QRegularExpression tail(uR"([\s:—–-]+$)"_s);
        m_line.title = plainText(title).remove(tail);
        if (!m_tags.isEmpty() && !m_line.title.isEmpty())
            m_line.title.prepend(m_tags);
        return m_line;
    }

private:
    void drop(qsizetype length)
    {
        m_inBold ^= QStringView(m_text).first(length).count(u"**") % 2 == 1;
        m_text.remove(0, length);
    }

    void skipDecoration()
    {
        static const QRegularExpression decoration(
            uR"(^(?:\[[ xX]\]|:[a-z_]+:(?=\s)|_(?!\w)|\.(?=[\s*])|[\s*:：,|·•)\]—–-]|[\p{So}\p{Mn}\p{Cf}\x{2139}])*+)"_s);
        const QString marks = decoration.match(m_text).captured();
        m_inBadge = marks.contains(u'_');
        drop(marks.size());
    }

    bool takeNumber()
    {
        static const auto number = anyCase(
            uR"(^(?:(?<noun>issue|finding|bug|problem|comment|concern|defect|vuln\w*|suggestion|observation|nit|问题) )"
            uR"(?#?(?<n>\d+(?:\.\d+)?)\b|(?:#|\[|\()(?<m>\d{1,3})\b|(?<k>\d{1,3}(?:\.\d{1,2})*)(?:[.):](?=[\s*])|、|(?<=\.\d|\.\d\d) )))"_s);
        const QRegularExpressionMatch match = number.match(m_text);
        if (!match.hasMatch())
            return false;
        m_line.number = match.captured(u"n") + match.captured(u"m") + match.captured(u"k");
        m_line.announced = m_line.announced || match.capturedLength(u"noun") > 0;
        drop(match.capturedLength());
        return true;
    }

    bool takeId()
    {
        static const QRegularExpression id(
            uR"(^(?:(?:Finding|Issue|Bug) )?[\[(`]?(?!(?:CWE|CVE|UTF|SHA|AES|ISO|RFC|ADR|PR|TLS|HTTP|PEP|GPT)-?\d|L\d+-L?\d))"
            uR"(([A-Z][A-Z0-9]{0,7}(?:-[A-Z][A-Z0-9]{0,7}){0,2}-[A-Z]{0,2}\d{1,4}[a-z]?(?![\w-])|)"
            uR"([A-Z]{1,4}\d{1,3}(?=[\]):.*]| [—–(\[-]|$))`?)"_s);
        const QRegularExpressionMatch match = id.match(m_text);
        if (!match.hasMatch() || !m_line.id.isEmpty())
            return false;
        m_line.id = match.captured(1);
        drop(match.capturedLength());
        return true;
    }

    bool takeRating()
    {
        static const std::array<QRegularExpression, 4> forms{
            QRegularExpression(uR"(^(?:(?:issue|suggestion) )?[\[(`]([^\[\]()`]{2,40})[\])`])"_s),
            QRegularExpression(uR"(^(P[0-4])(?:-\d+)?\b)"_s),
            QRegularExpression(uR"(^((?:(?:[Ss]everity|[Pp]riority):[* ]*)?\p{L}[\p{L}\d /-]{1,30}?))"
                               uR"((?: #?\d+| ?\([^()]{1,40}\))?(?=\*\*|_(?!\w)|[:：|]| [—–·-] | ?[—–]|\. |$))"_s),
            QRegularExpression(uR"(^([A-Z]{3,}(?:[ -]FIX)?)(?= [`\[(*]| \S+[./]\w))"_s)};
        for (const QRegularExpression &form : forms) {
            const QRegularExpressionMatch match = form.match(m_text);
            const Rating rating = wholeRating(match.captured(1));
            if (!rating.severity)
                continue;
            if (!m_line.rating.severity || m_line.rating.label.compare(u"style", Qt::CaseInsensitive) == 0)
                m_line.rating = rating;
            drop(match.capturedLength());
            return true;
        }
        return false;
    }

    /// Only a place that is set apart from the title, and not the subject of its sentence.
    bool takePlace()
    {
        static const QRegularExpression apart(
            uR"(^(?:, ?\d+(?:-\d+)?)*[`)\]]*(?:\*\*|[:：]|,? [—–|·-] |, `|\n| *$))"_s);
        static const QRegularExpression lines(uR"(^(?:`?(?:[Ll]ines? ~?|L)|`(?=[\d-]+`:))\d+(?: ?[-–] ?L?\d+)?)"_s);
        const std::optional<Citation> citation = leadingCitation(m_text);
        const qsizetype end = citation ? citation->end : lines.match(m_text).capturedLength();
        const QRegularExpressionMatch gap = apart.match(m_text.sliced(end));
        m_line.leadsWithPlace =
            m_line.leadsWithPlace || (end > 0 && (gap.hasMatch() || !citation || citation->place.line > 0));
        if (end == 0 || !gap.hasMatch())
            return false;
        drop(end + gap.capturedLength() - (gap.captured().endsWith(u", `") ? 1 : 0));
        return true;
    }

    /// A category or a voice in brackets stays in the title, but must not hide the marks behind it.
    bool takeTag()
    {
        static const QRegularExpression tag(uR"(^\[\p{L}[\p{L} /&-]{1,30}\])"_s);
        const QRegularExpressionMatch match = tag.match(m_text);
        if (!match.hasMatch())
            return false;
        m_tags += match.captured() + u' ';
        drop(match.capturedLength());
        return true;
    }

    /// A category in italics behind an emoji, such as "_⚠️ Potential issue_", is no title.
    bool takeBadge()
    {
        static const QRegularExpression badge(uR"(^\p{L}[\p{L} &/-]{1,40}_(?= \||\s*$))"_s);
        const qsizetype length = m_inBadge ? badge.match(m_text).capturedLength() : 0;
        drop(length);
        return length > 0;
    }

    void takeTrailingRating(QString &text)
    {
        static const auto trailing =
            anyCase(uR"((?:[\[(]([^\[\]()]{2,40})[\])]|(?: [—–|-]|(?= \**severity:)) ([^—–|]{2,30}?))[*. ]*$)"_s);
        constexpr qsizetype reach = 60;
        const QRegularExpressionMatch match = trailing.match(text, std::max<qsizetype>(text.size() - reach, 0));
        const Rating rating = wholeRating((match.captured(1) + match.captured(2)).section(u',', 0, 0));
        if (rating.severity
            && (match.capturedStart() == 0 || !text[match.capturedStart() - 1].isLetter()
                || text[match.capturedStart()].isSpace())) {
            m_line.rating = m_line.rating.orElse(rating);
            text.truncate(match.capturedStart());
        }
    }

    static void dropTrailingPlace(QString &title)
    {
        static const QRegularExpression before(uR"((?<=\S) (?:[—–|@-]+ |\()[`*]*$)"_s);
        static const QRegularExpression afterWords(uR"( \S+\K: [`*]*$)"_s);
        static const QRegularExpression after(uR"(^[`*).\s]*$)"_s);
        const QList<Citation> citations = citationsIn(title, Reading::Prose);
        if (citations.isEmpty() || !title.mid(citations.last().end).contains(after))
            return;
        const QString front = title.first(citations.last().start);
        const qsizetype colon = citations.last().place.line > 0 ? front.indexOf(afterWords) : -1;
        if (const qsizetype gap = std::max(front.indexOf(before), colon); gap > 0)
            title.truncate(gap);
    }

    void splitAtTitle(QString &title)
    {
        static const QRegularExpression sentenceEnd(
            uR"(`[^`]*+`(*SKIP)(*F)|(?<!\be\.g|\bi\.e|\bvs)[.!?](?=\s)|。|(?=\n[A-Z][a-z]+ )(?<=[\d)`])|)"
            uR"( [—–] \S+:\d[\d-]*+`?(?=\n)|$)"_s);
        const qsizetype closing = m_inBold ? m_text.indexOf(u"**") : -1;
        m_line.bold = closing > 0;
        const QString after = m_line.bold ? m_text.sliced(closing + 2) : QString();
        const bool runsOn =
            after.size() > 1 && after[0] == u' ' && after[1].isLower() && m_text[closing - 1].isLetter();
        const bool oneWord = m_line.bold && !after.isEmpty() && !QStringView(m_text).first(closing).contains(u' ');
        const qsizetype end = m_line.bold && !runsOn && !oneWord ? closing : sentenceEnd.match(m_text).capturedEnd();
        title = m_text.first(end);
        m_inBold = false;
        drop(end);
        static const QRegularExpression joint(uR"(^(?:\*\*(?=\W|$))?[\s:—–-]*)"_s);
        m_line.rest = m_text.remove(joint);
        static const QRegularExpression aside(uR"(^[\[(]([^\[\]()]{2,40})[\])])"_s);
        m_line.rating = m_line.rating.orElse(wholeRating(aside.match(m_line.rest).captured(1).section(u',', 0, 0)));
    }

    QString m_text;
    QString m_tags;
    bool m_inBold = false;
    bool m_inBadge = false;
    Headline m_line;
};

} // namespace

Headline headlineOf(const QString &markdown, TitleEnd end)
{
    return HeadlineReader(markdown).read(end);
}

} // namespace gavel::formats
