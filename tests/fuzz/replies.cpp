// SPDX-License-Identifier: MIT
#include "targets.h"

#include "agents/answer.h"
#include "agents/api/dialect.h"
#include "agents/api/sse.h"
#include "agents/programs/adapter.h"
#include "formats/delegationrecords.h"
#include "formats/gatekeeperreplies.h"
#include "formats/gatereplies.h"
#include "formats/seatreplies.h"
#include "formats/verifierreplies.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace gavel::fuzz {
namespace {

/// A model that always says the same.
class Parrot : public Provider {
public:
    explicit Parrot(QString text) : m_text(std::move(text)) {}

    [[nodiscard]] ModelReply ask(const ModelRequest &, const CallContext &) const override
    {
        return {.ending = CallEnding::Answered, .text = m_text};
    }

private:
    QString m_text;
};

QList<ServerEvent> eventsIn(const QByteArray &bytes, qsizetype pieceSize)
{
    EventParser parser;
    QList<ServerEvent> events;
    for (qsizetype at = 0; at < bytes.size(); at += pieceSize)
        events += parser.feed(bytes.mid(at, pieceSize));
    return events + parser.finish();
}

void readAnswers(const QByteArray &json)
{
    std::ignore = readSeatReply(json);
    std::ignore = readJudgments(json);
    std::ignore = readScrutinies(json);
    std::ignore = readOmissions(json);
    std::ignore = readOppositions(json);
    std::ignore = readWeighings(json);
    std::ignore = readModelResponses(json);
    std::ignore = readGateReply(json);
    std::ignore = readNotaryReply(json);
    std::ignore = readReadings(json);
}

} // namespace

QString readReplies(const QByteArray &bytes)
{
    readAnswers(bytes);
    for (const DelegationResponse &response : readResponses(bytes).value_or(QList<DelegationResponse>()))
        std::ignore = claimsRaisedBy(response);

    const QList<ServerEvent> events = eventsIn(bytes, bytes.size());
    if (events != eventsIn(bytes, 7))
        return u"A stream's events depend on how it is cut into pieces."_s;
    for (const auto &dialect : {anthropicDialect(), openAiDialect()}) {
        const std::unique_ptr<TurnReader> streamed = dialect->reader();
        for (const ServerEvent &event : events)
            streamed->readEvent(event);
        std::ignore = streamed->message();
        dialect->reader()->readWhole(QJsonDocument::fromJson(bytes).object());
    }

    const ModelRequest request{.schema = R"({"type": "object", "required": ["findings"], "properties": {"findings": {
        "type": "array", "items": {"type": "object", "required": ["line"], "properties": {"line": {"type": "integer"},
        "severity": {"type": "string", "enum": ["major", "minor"]}, "structural": {"type": "boolean"}}}}}})"};
    const ProviderSettings settings;
    const QString noKey;
    for (const AgentAdapter &adapter : {claudeAdapter(), codexAdapter(), geminiAdapter()})
        adapter.read({settings, noKey, request.schema}, {.ending = Ending::Exited, .exitCode = 0, .output = bytes});
    const Answer answer = askForJson(Parrot(QString::fromUtf8(bytes)), request, {});
    if (answer.reply.ending == CallEnding::Answered && !QJsonDocument::fromJson(answer.json)[u"findings"].isArray())
        return u"An answer passed that does not fit its schema."_s;
    return {};
}

} // namespace gavel::fuzz
