// SPDX-License-Identifier: MIT
#include "formats/delegationrecords.h"

#include "formats/claims.h"
#include "formats/cvssreader.h"
#include "formats/markdown/markdownreport.h"
#include "formats/markdown/rating.h"
#include "formats/unpack.h"
#include "model/text.h"
#include "rules/severity.h"

namespace gavel {
namespace {

using namespace formats;

/// Every value is one line, so that no text can start a field or a record of its own.
QString fieldLine(const QString &name, const QString &value)
{
    constexpr int valueColumn = 16;
    return QString(name + u':').leftJustified(valueColumn) + u' ' + visibleText(value.simplified()) + u'\n';
}

enum class Part { Finding, Resolution, Evidence, Amended };

struct Record {
    int line = 0;
    QMap<Part, QStringList> parts;

    [[nodiscard]] QString value(Part part) const { return parts.value(part).join(u'\n').trimmed(); }
};

/// Cuts pasted text into response records, and leaves out the requests and the talk around them.
class RecordSplitter {
public:
    QList<Record> split(const QStringList &lines)
    {
        for (const QString &line : lines) {
            ++m_line;
            take(unquoted(line));
        }
        return m_records;
    }

private:
    /// Takes off as many `>` as the record's first line had.
    [[nodiscard]] QString unquoted(QString line) const
    {
        static const QRegularExpression mark(uR"(^ {0,3}> ?)"_s);
        for (qsizetype level = 0; level < m_quoteDepth; ++level)
            line.remove(mark);
        return line;
    }

    /// "Label: value" in any emphasis, a label alone as a heading, or a row of a two-column table.
    static QRegularExpressionMatch fieldIn(const QString &line)
    {
        static const auto field = anyCase(
            uR"(^(?<quote>[\s>]*+)(?<row>\|)?[\s*_#•+-]*+(?:\d[.)]\s)?[*_]*+)"
            uR"((?:(?<finding>finding[ _-]*id)|(?<resolution>resolution)|(?<evidence>evidence)|(?<amended>amended[ _-]*finding)))"
            uR"((?:[*_\s]*[:：](?:[*_]+(?=\s|$))?|(?('row')[*_\s]*\||(?:\*\*\s*$|(?<=[#] evidence|[#] resolution|[#] finding id|[#] amended finding)\s*$))))"
            uR"(\s*(?<value>.*?)(?('row')\s*\|?)\s*$)"_s);
        return field.match(line);
    }

    void take(const QString &line)
    {
        static const auto header = anyCase(
            uR"(^([\s>]*+)[^\p{L}]*+DELEGATION[ _-]+(RESPONSE|REQUEST)S?(?:[^\p{L}]*|[\s*_]*(?:[(\[:#—–-]|\d|for\b|to\b).{0,80})$)"_s);
        if (const QRegularExpressionMatch match = header.match(line); match.hasMatch()) {
            m_quoteDepth += match.capturedView(1).count(u'>');
            m_inRequest = match.captured(2).toUpper() == u"REQUEST";
            m_requested.reset();
            m_part.reset();
            takeFenceAsFrame();
            if (!m_inRequest)
                m_records.append(Record{.line = m_line});
            return;
        }
        followFences(line);
        const QRegularExpressionMatch match = fieldIn(line);
        if (m_inRequest && !endsRequest(match))
            return;
        if (match.hasMatch() && !m_part)
            takeFenceAsFrame();
        if (!match.hasMatch() || m_codeFence > 0 || !open(match))
            append(line);
    }

    /// An answer may follow an echoed request with no header, or be written into it.
    bool endsRequest(const QRegularExpressionMatch &field)
    {
        if (field.hasCaptured(u"finding") && !m_requested) {
            m_requested = field.captured(u"value");
        } else if (field.hasCaptured(u"finding") || field.hasCaptured(u"resolution")) {
            m_inRequest = false;
            Record &record = m_records.emplace_back(Record{.line = m_line});
            if (field.hasCaptured(u"resolution"))
                record.parts[Part::Finding].append(m_requested.value_or(QString()));
        }
        return !m_inRequest;
    }

    /// A fence that is open where a record starts stands around that record, and not around quoted code.
    void takeFenceAsFrame()
    {
        if (m_codeFence > 0)
            m_frameFence = std::exchange(m_codeFence, 0);
    }

    void followFences(const QString &line)
    {
        static const QRegularExpression fence(uR"(^\s*+(```+)(\w*)\s*$)"_s);
        const QRegularExpressionMatch match = fence.match(line);
        const qsizetype length = match.capturedLength(1);
        if (length == 0)
            return;
        if (m_codeFence == 0 && m_frameFence > 0 && length >= m_frameFence && match.capturedLength(2) == 0) {
            m_frameFence = 0;
            m_part.reset();
        } else {
            m_codeFence = m_codeFence > 0 ? 0 : length;
        }
    }

    bool open(const QRegularExpressionMatch &field)
    {
        constexpr int firstGroup = 3;
        int group = firstGroup;
        while (field.capturedLength(group) == 0)
            ++group;
        const auto part = static_cast<Part>(group - firstGroup);
        const bool repeated = m_records.isEmpty() || m_records.last().parts.contains(part);
        if (repeated && part != Part::Finding)
            return false; // an amended finding has an "Evidence" of its own
        if (repeated)
            m_records.append(Record{.line = m_line});
        if (part == Part::Finding)
            m_quoteDepth += field.capturedView(u"quote").count(u'>');
        m_part = part;
        append(field.captured(u"value"));
        return true;
    }

    void append(const QString &line)
    {

        static const QRegularExpression margin(uR"(^ {16,17})"_s);
        static const auto echoed =
            anyCase(uR"(^[\s|*_-]*(?:round[*_\s]*[:|][*_\s]*\d\W*|(?:target skill|challenge type)[*_\s]*[:|].*)$)"_s);
        static const QRegularExpression endOfMail(
            uR"(^(?:-- ?|-+ ?Original Message ?-+|On .{5,120} wrote:|Answer each request in this form:)$)"_s);
        if (m_codeFence == 0 && line.contains(endOfMail))
            m_part.reset();
        if (!m_part || (m_codeFence == 0 && line.contains(echoed)))
            return;
        QStringList &value = m_records.last().parts[*m_part];

        value.append(QString(line).remove(margin));
        if (*m_part <= Part::Resolution && !line.trimmed().isEmpty())
            m_part.reset();
    }

    QList<Record> m_records;
    std::optional<Part> m_part;
    qsizetype m_quoteDepth = 0;
    bool m_inRequest = false;
    std::optional<QString> m_requested; ///< that request's Finding ID
    qsizetype m_codeFence = 0;          ///< its length, or 0 if none is open
    qsizetype m_frameFence = 0;
    int m_line = 0;
};

/// Ends a value at a fence that never closes, which opens the next record, and drops a closing rule.
QString withoutFrame(const QString &value)
{
    static const QRegularExpression fence(uR"((?m)^[ \t]*```+\w*[ \t]*$)"_s);
    static const QRegularExpression rule(uR"(\n\s*(?:---+|===+)\s*$)"_s);
    const QString own = value.count(fence) % 2 == 1 ? value.first(value.lastIndexOf(fence)) : value;
    return QString(own).remove(rule).trimmed();
}

bool isPlaceholder(const QString &value)
{
    static const auto blank = anyCase(uR"(^(?:\W*(?:n/?a|none|not applicable)?\W*|\[if corrected.*\]|n/a\b.*)$)"_s);
    return value.contains(blank);
}

Claim citedBy(const DelegationResponse &response)
{
    static const auto regraded = anyCase(
        uR"(\b(?:severity\W+(?:is |now )*|(?:\w+graded|lowered|raised|reduced|changed) (?:it |this )?(?:from \w+ )?to )(?:\w+ (?:to|→|->) )?\W*(\w+))"_s);
    static const auto rerated = anyCase(uR"(\bseverity\W+\w+\W*(?:→|->|=>| to )\W*(\w+))"_s);
    const Claim evidence = readCitation(response.evidence);
    Claim cited = response.amended.isEmpty() ? evidence : readCitation(response.amended);
    if (cited.places.isEmpty() && cited.quotes.isEmpty()) {
        cited.places = evidence.places;
        cited.quotes = evidence.quotes;
    }
    const QString &amendment = response.amended.isEmpty() ? response.evidence : response.amended;
    if (const Rating rating = wholeRating(rerated.match(amendment).captured(1)); rating.severity)
        setSeverity(cited, rating.label);
    for (const QRegularExpressionMatch &match : regraded.globalMatch(amendment)) {
        if (const Rating rating = wholeRating(match.captured(1));
            rating.severity && !severityOfWord(cited.sourceSeverity))
            setSeverity(cited, rating.label);
    }
    if (!cited.cvss)
        cited.cvss = readCvss(amendment);
    // An answer need not name the scale again.
    static const auto bareScore = anyCase(uR"(\bscore(?=(?: is| of| now|:)* (?:10|\d)\.\d\b))"_s);
    if (!cited.cvss)
        cited.cvss = readCvss(QString(amendment).replace(bareScore, u"CVSS"_s));
    return cited;
}

std::optional<Resolution> resolutionIn(QString text)
{
    static const auto word = anyCase(
        uR"(^[^\p{L}]*(?:(correct(?:ed|ion)|amended)|(defen(?:d|ded|[cs]e))|(withdraw(?:n|al)?|retracted))\b)"_s);
    static const auto choice = anyCase(uR"((?:\||/|\bor\b)\s*(?:corrected|defended|withdrawn))"_s);
    static const auto struckOut = anyCase(u"~~.*?~~"_s);
    static const auto hedge = anyCase(uR"(\?|\b(?:defend\w*|stands|holds|only|except|but|part(?:ly|ial|ially)?)\b)"_s);
    const QRegularExpressionMatch match = word.match(text.remove(struckOut));
    if (!match.hasMatch() || text.contains(choice))
        return std::nullopt;
    const auto resolution = static_cast<Resolution>(match.lastCapturedIndex() - 1);
    // A withdrawal takes a finding out of play unchecked, so it has to be plain.
    return resolution == Resolution::Withdrawn && text.section(u'\n', 0, 0).contains(hedge) ? std::nullopt
                                                                                            : std::optional(resolution);
}

Result<DelegationResponse> responseOf(const Record &record)
{
    static const QRegularExpression label(uR"([\p{L}\d](?:[^\s*`\]]*[\p{L}\d])?)"_s);
    const QString name = label.match(record.value(Part::Finding)).captured();
    const auto incomplete = [&](const QString &remedy) {
        return fail(Tr::tr("The response that starts on line %1 is incomplete.").arg(record.line), remedy);
    };
    if (name.isEmpty())
        return incomplete(Tr::tr("Add a “Finding ID” line with the id from the request."));
    const std::optional<Resolution> resolution = resolutionIn(record.value(Part::Resolution));
    if (!resolution)
        return incomplete(Tr::tr("Add a “Resolution” line that says just corrected, defended or withdrawn."));
    DelegationResponse response = makeResponse(name, *resolution, withoutFrame(record.value(Part::Evidence)),
                                               withoutFrame(record.value(Part::Amended)));
    if (resolution != Resolution::Withdrawn && response.evidence.isEmpty() && response.amended.isEmpty())
        return incomplete(Tr::tr("Add an “Evidence” line that cites and quotes the code."));
    return response;
}

} // namespace

QString writeRequests(const QList<DelegationRequest> &requests)
{
    if (requests.isEmpty())
        return {};
    QString text;
    for (const DelegationRequest &request : requests) {
        const QString subject = request.findingTitle.isEmpty() ? QString() : u"On \"%1\": "_s.arg(request.findingTitle);
        text += u"DELEGATION REQUEST\n"_s + fieldLine(u"Target Skill"_s, request.reviewer)
                + fieldLine(u"Finding ID"_s, request.findingLabel)
                + fieldLine(u"Challenge Type"_s, wireName(request.type))
                + fieldLine(u"Specific Question"_s, subject + request.question)
                + fieldLine(u"Evidence Required"_s, request.evidenceRequired)
                + fieldLine(u"Round"_s, QString::number(request.round)) + u'\n';
    }
    return text + u"Answer each request in this form:\n\nDELEGATION RESPONSE\n"_s
           + fieldLine(u"Finding ID"_s, u"[the request's Finding ID]"_s)
           + fieldLine(u"Resolution"_s, u"[corrected | defended | withdrawn]"_s)
           + fieldLine(u"Evidence"_s, u"[file:line, and the code that is there in backticks]"_s)
           + fieldLine(u"Amended Finding"_s, u"[if corrected, the whole finding with its place, code and severity]"_s);
}

DelegationResponse makeResponse(const QString &label, Resolution resolution, const QString &evidence,
                                const QString &amended)
{
    DelegationResponse response{label, resolution, evidence, isPlaceholder(amended) ? QString() : amended};
    response.cited = citedBy(response);
    return response;
}

QList<Claim> claimsRaisedBy(const DelegationResponse &response)
{
    if (response.amended.isEmpty())
        return {};
    QList<Claim> claims = readMarkdown(response.amended).claims;
    if (claims.size() <= 1 && response.cited.severity && !response.cited.places.isEmpty())
        claims = {response.cited};
    claims.removeIf([](const Claim &claim) { return !claim.severity || claim.title.isEmpty(); });
    for (Claim &claim : claims)
        claim.reportLine = 0;
    return claims;
}

Result<QList<DelegationResponse>> readResponses(const QByteArray &bytes)
{
    GAVEL_LET(const QByteArray utf8, unpackText(bytes));
    QList<DelegationResponse> responses;
    for (const Record &record : RecordSplitter().split(cleanText(utf8).split(u'\n'))) {
        const bool isBlankForm =
            record.value(Part::Finding).startsWith(u'[') && record.value(Part::Resolution).count(u'|') == 2;
        if (record.parts.isEmpty() || isBlankForm)
            continue;
        GAVEL_LET(const DelegationResponse response, responseOf(record));
        responses.append(response);
    }
    if (responses.isEmpty()) {
        return fail(Tr::tr("The text holds no DELEGATION RESPONSE record."),
                    Tr::tr("Give the reviewer's answer, with its Finding ID, Resolution and Evidence lines."));
    }
    return responses;
}

} // namespace gavel
