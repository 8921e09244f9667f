// SPDX-License-Identifier: MIT
#include "formats/delegationrecords.h"

#include "formats/claims.h"
#include "formats/markdown/markdownreport.h"
#include "formats/markdown/rating.h"
#include "formats/unpack.h"
#include "model/text.h"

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

    void take(const QString &line)
    {
        static const auto header = anyCase(uR"(^([\s>]*+)[#*_`\s\d.]*+DELEGATION[ _]+(RESPONSE|REQUEST)[^\p{L}]*$)"_s);
        static const auto field = anyCase(
            uR"(^[\s*_-]*+(?:(finding[ _]*id)|(resolution)|(evidence)|(amended[ _]*finding))[*_\s]*:(?:[*_]+(?=\s|$))?\s*(.*))"_s);
        if (const QRegularExpressionMatch match = header.match(line); match.hasMatch()) {
            m_quoteDepth += match.capturedView(1).count(u'>');
            m_inRequest = match.captured(2).toUpper() == u"REQUEST";
            m_part.reset();
            takeFenceAsFrame();
            if (!m_inRequest)
                m_records.append(Record{.line = m_line});
            return;
        }
        followFences(line);
        const QRegularExpressionMatch match = field.match(line);
        if (m_inRequest)
            return;
        if (match.hasMatch() && !m_part)
            takeFenceAsFrame();
        if (!match.hasMatch() || m_codeFence > 0 || !open(match))
            append(line);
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
        int group = 1;
        while (field.capturedLength(group) == 0)
            ++group;
        const auto part = static_cast<Part>(group - 1);
        const bool repeated = m_records.isEmpty() || m_records.last().parts.contains(part);
        if (repeated && part != Part::Finding)
            return false; // an amended finding has an "Evidence" of its own
        if (repeated)
            m_records.append(Record{.line = m_line});
        m_part = part;
        append(field.captured(5));
        return true;
    }

    void append(const QString &line)
    {

        static const QRegularExpression margin(uR"(^ {16,17})"_s);
        if (!m_part)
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
    qsizetype m_codeFence = 0; ///< its length, or 0 if none is open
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
    static const auto regraded =
        anyCase(uR"(\b(?:severity\W+(?:is |now )*|(?:\w+graded|lowered|raised) (?:from \w+ )?to )(\w+))"_s);
    const Claim evidence = readCitation(response.evidence);
    Claim cited = response.amended.isEmpty() ? evidence : readCitation(response.amended);
    if (cited.places.isEmpty() && cited.quotes.isEmpty()) {
        cited.places = evidence.places;
        cited.quotes = evidence.quotes;
    }
    if (const Rating rating = wholeRating(regraded.match(response.amended).captured(1));
        rating.severity && !cited.severity)
        setSeverity(cited, rating.label);
    return cited;
}

Result<DelegationResponse> responseOf(const Record &record)
{
    static const QRegularExpression label(uR"([\p{L}\d](?:[^\s*`\]]*[\p{L}\d])?)"_s);
    static const QRegularExpression word(uR"(\p{L}+)"_s);
    DelegationResponse response{.findingLabel = label.match(record.value(Part::Finding)).captured(),
                                .evidence = withoutFrame(record.value(Part::Evidence)),
                                .amended = withoutFrame(record.value(Part::Amended))};
    const auto incomplete = [&](const QString &remedy) {
        return fail(Tr::tr("The response that starts on line %1 is incomplete.").arg(record.line), remedy);
    };
    if (isPlaceholder(response.amended))
        response.amended.clear();
    if (response.findingLabel.isEmpty())
        return incomplete(Tr::tr("Add a “Finding ID” line with the id from the request."));
    const QString stated = record.value(Part::Resolution);
    const std::optional<Resolution> resolution = fromWireName<Resolution>(word.match(stated).captured().toLower());
    if (!resolution || stated.contains(u'|'))
        return incomplete(Tr::tr("Add a “Resolution” line that says corrected, defended or withdrawn."));
    response.resolution = *resolution;
    if (resolution != Resolution::Withdrawn && response.evidence.isEmpty() && response.amended.isEmpty())
        return incomplete(Tr::tr("Add an “Evidence” line that cites and quotes the code."));
    response.cited = citedBy(response);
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
