// SPDX-License-Identifier: MIT
#include "formats/json/embeddedjson.h"

#include "formats/claims.h"
#include "formats/json/json.h"

namespace gavel::formats {
namespace {

struct Extent {
    qsizetype end = 0;
    bool closed = false;
};

/// Follows the brackets from `start`. A line end in a string, or between two one-line objects, breaks the document off.
Extent extentOf(QStringView text, qsizetype start)
{
    int depth = 0;
    bool inString = false;
    bool oneLineObject = text[start] == u'{';
    for (qsizetype at = start; at < text.size(); ++at) {
        const QChar character = text[at];
        if (character == u'\n') {
            if (inString || (oneLineObject && text[at - 1] != u'[' && text.sliced(at).startsWith(u"\n{")))
                return {at, false};
            oneLineObject = false;
        } else if (character == u'"') {
            inString = !inString;
        } else if (inString) {
            at += character == u'\\' ? 1 : 0;
        } else if (character == u'{' || character == u'[') {
            ++depth;
        } else if ((character == u'}' || character == u']') && --depth == 0) {
            return {at + 1, true};
        }
    }
    return {text.size(), false};
}

QString repaired(QString json)
{
    // (*SKIP)(*F) steps over what must stay as it is: sound escapes in the first pattern, strings in the second.
    static const auto halfPair = anyCase(uR"((?:\\ud[89ab]..\\ud[c-f]..|\\[^u])(*SKIP)(*F)|\\ud[89a-f][0-9a-f]{2})"_s);
    static const QRegularExpression lastComma(uR"("(?:[^"\\]++|\\.)*+"(*SKIP)(*F)|,(?=\s*+[\]}]))"_s);
    return json.replace(halfPair, u"\uFFFD"_s).remove(lastComma).replace(u'\t', u' ').replace(QChar::Nbsp, u' ');
}

Result<QByteArray> validJson(const QString &json, JsonDocument &document)
{
    if (QByteArray bytes = json.toUtf8(); document.parse(bytes))
        return bytes;
    QByteArray bytes = repaired(json).toUtf8();
    GAVEL_TRY(document.parse(bytes));
    return bytes;
}

} // namespace

EmbeddedJson findEmbeddedJson(const QString &text)
{
    static const QRegularExpression opening(uR"((?m)\{\s*+"|\[\s*+\{\s*+"|^\[\s*+\]$)"_s);
    EmbeddedJson found;
    JsonDocument document;
    QByteArrayList documents;
    qsizetype done = 0;
    qsizetype counted = 0;
    qsizetype line = 1;
    for (const QRegularExpressionMatch &match : opening.globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        if (start < done)
            continue;
        line += QStringView(text).sliced(counted, start - counted).count(u'\n');
        counted = start;
        found.rest += QStringView(text).sliced(done, start - done);
        const Extent extent = extentOf(text, start);
        done = extent.end;
        if (!extent.closed) {
            found.problems.append(Tr::tr("The JSON that starts on line %1 is cut short.").arg(line));
        } else if (const auto json = validJson(text.sliced(start, done - start), document)) {
            documents.append(*json);
        } else {
            found.problems.append(Tr::tr("The JSON that starts on line %1 is not valid (%2).")
                                      .arg(QString::number(line), json.error().message));
        }
    }
    found.rest += QStringView(text).sliced(done);
    found.array = '[' + documents.join(',') + ']';
    return found;
}

} // namespace gavel::formats
