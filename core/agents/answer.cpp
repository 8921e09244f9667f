// SPDX-License-Identifier: MIT
#include "agents/answer.h"

#include "agents/prompt.h"
#include "agents/schema.h"
#include "model/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gavel {

namespace {

constexpr qsizetype problemsForModel = 20;
constexpr qsizetype problemsForUser = 3;

struct Reading {
    QByteArray json;
    QStringList problems;
};

/// Just past the brace that closes the one at `start`, or the end of the text.
qsizetype endOfObject(QStringView text, qsizetype start)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype at = start; at < text.size(); ++at) {
        const QChar character = text[at];
        if (inString && character == u'\\')
            ++at;
        else if (character == u'"')
            inString = !inString;
        else if (!inString && character == u'{')
            ++depth;
        else if (!inString && character == u'}' && --depth == 0)
            return at + 1;
    }
    return text.size();
}

/// The outermost stretches that look like JSON objects. A part of a broken object is never one of them.
QList<QByteArray> objectsIn(QString text)
{
    // Local reasoning models think aloud before they answer, drafts included.
    static const QRegularExpression thinking(uR"(\A\s*<think>.*?(</think>|\z))"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression opening(uR"(\{\s*["}])"_s);
    text.remove(thinking);
    QList<QByteArray> objects;
    for (qsizetype start = text.indexOf(opening); start >= 0;) {
        const qsizetype end = endOfObject(text, start);
        objects.append(QStringView(text).sliced(start, end - start).toUtf8());
        start = text.indexOf(opening, end);
    }
    return objects;
}

Reading readObject(const QByteArray &candidate, const QJsonObject &schema)
{
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(candidate, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const QString near = QString::fromUtf8(candidate.mid(std::max(0, error.offset - 40), 60)).simplified();
        return {.problems = {u"The reply is not valid JSON: %1, near `%2`."_s.arg(error.errorString(), near)}};
    }
    const Fitting fitting = fitToSchema(object, schema);
    if (!fitting.problems.isEmpty())
        return {.problems = fitting.problems};
    const QJsonObject fitted = fitting.value.toObject();
    return {.json = fitted == object ? candidate : QJsonDocument(fitted).toJson(QJsonDocument::Compact)};
}

/// The answer is the longest object, provided that no other is broken or is another answer. Were it any that fits,
/// a quoted example could stand in for a broken review.
Reading readReply(const ModelReply &reply, const QJsonObject &schema, const AnswerCheck &check)
{
    if (reply.ending == CallEnding::Malformed)
        return {.problems = {reply.problem}};
    const QList<QByteArray> objects = objectsIn(reply.text);
    if (objects.isEmpty())
        return {.problems = {u"The reply holds no JSON object."_s}};
    Reading reading = readObject(*std::ranges::max_element(objects, {}, &QByteArray::size), schema);
    if (!reading.problems.isEmpty())
        return reading;
    const QJsonDocument chosen = QJsonDocument::fromJson(reading.json);
    for (const QByteArray &object : objects) {
        Reading other = readObject(object, schema);
        if (!QJsonDocument::fromJson(object).isObject())
            return other;
        if (other.problems.isEmpty() && QJsonDocument::fromJson(other.json) != chosen)
            return {.problems = {u"The reply holds several different answers."_s}};
    }
    if (const QStringList problems = check ? check(reading.json) : QStringList(); !problems.isEmpty())
        return {.problems = problems};
    return reading;
}

/// Only the task changes, so the repair still finds its prefix in the cache.
ModelRequest repairOf(ModelRequest request, const QString &reply, const QStringList &problems)
{
    request.task = paragraphs(
        {request.task, u"You have answered this once already:\n<earlier-reply>\n%1\n</earlier-reply>"_s.arg(reply),
         u"That reply cannot be used:\n- "_s + problems.mid(0, problemsForModel).join(u"\n- "_s),
         u"Give the whole answer again as one JSON object, with these faults mended and its substance kept."_s});
    return request;
}

bool isRepairable(CallEnding ending)
{
    return ending == CallEnding::Answered || ending == CallEnding::Malformed;
}

/// Asks again, as the same call: what `first` used and read is counted in.
ModelReply askAgain(const Provider &provider, const ModelRequest &request, const CallContext &context,
                    const ModelReply &first)
{
    CallContext continued = context;
    continued.onStarted = [] {};
    continued.onUsage = [&](Usage usage) {
        if (context.onUsage)
            context.onUsage(usage += first.usage);
    };
    ModelReply reply = provider.ask(request, continued);
    reply.usage += first.usage;
    reply.readPaths = first.readPaths + reply.readPaths;
    reply.readPaths.removeDuplicates();
    if (reply.caveat.isEmpty())
        reply.caveat = first.caveat;
    return reply;
}

} // namespace

Answer askForJson(const Provider &provider, const ModelRequest &request, const CallContext &context,
                  const AnswerCheck &check)
{
    const QJsonDocument schema = QJsonDocument::fromJson(request.schema);
    if (!request.schema.isEmpty() && !schema.isObject())
        return {.reply = {.problem = Tr::tr("The schema for the answer is not a JSON object, so nothing was asked.")}};

    const ModelReply first = provider.ask(request, context);
    if (!isRepairable(first.ending))
        return {.reply = first};
    Reading reading = readReply(first, schema.object(), check);
    if (reading.problems.isEmpty())
        return {.reply = first, .json = reading.json};

    Answer answer{.reply = askAgain(provider, repairOf(request, first.text, reading.problems), context, first),
                  .firstTry = first.text.toUtf8()};
    if (!isRepairable(answer.reply.ending))
        return answer;
    reading = readReply(answer.reply, schema.object(), check);
    answer.json = reading.json;
    if (!reading.problems.isEmpty()) {
        answer.reply.ending = CallEnding::Malformed;
        answer.reply.problem = Tr::tr("The model's answer was malformed, and still so after one repair. %1 "
                                      "Run it again, or choose a more capable model.")
                                   .arg(reading.problems.mid(0, problemsForUser).join(u' '));
    }
    return answer;
}

} // namespace gavel
