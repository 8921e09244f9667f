// SPDX-License-Identifier: MIT
#include "../protocols/loopcommands.h"
#include "console.h"
#include "json.h"
#include "model/jsonwriter.h"
#include "model/parallel.h"
#include "model/tr.h"
#include "paneltext.h"

#include <QJsonDocument>
#include <QScopeGuard>

#include <condition_variable>
#include <mutex>

namespace gavel::cli {
namespace {

void writeLine(JsonWriter &json, int line)
{
    if (line > 0)
        json.number(line);
    else
        json.null();
}

void writePlace(JsonWriter &json, const QString &path, int line, std::optional<Side> side = {})
{
    json.beginObject();
    writeLine(json.key("line"), line);
    json.key("path").text(path);
    if (side)
        json.key("side").name(*side);
    json.endObject();
}

QJsonObject rulingJson(const Ruling &ruling)
{
    const Decision &decision = ruling.decision;
    return {{u"ruling"_s, wireName(decision.kind)},
            {u"reason"_s, orNull(decision.reason)},
            {u"severity"_s, orNull(decision.severity)},
            {u"until"_s, orNull(decision.until.toString(Qt::ISODate))},
            {u"by"_s, ruling.signature.writer},
            {u"at"_s, ruling.signature.when.toString(Qt::ISODate)},
            {u"holds"_s, ruling.holds},
            {u"in_review"_s, orNull(ruling.elsewhere)}};
}

/// The keys are in QJsonDocument's order, like those around them.
void writeFinding(JsonWriter &json, const FindingState &state)
{
    const Finding &finding = state.finding;
    const Claim &claim = finding.claim;
    json.beginObject();
    if (const std::optional<Anchor> &anchor = finding.evidence.anchor)
        writePlace(json.key("anchor"), anchor->path, anchor->line, anchor->side);
    else
        json.key("anchor").null();
    json.key("awaits_confirmation").flag(state.awaitsConfirmation);
    if (!claim.places.isEmpty() && !claim.places.first().path.isEmpty())
        writePlace(json.key("cited"), claim.places.first().path, claim.places.first().line);
    else
        json.key("cited").null();
    json.key("cluster").text(state.cluster.hex);
    json.key("evidence").name(finding.evidence.state);
    json.key("first_cycle").number(finding.firstCycle);
    json.key("fixable").flag(state.fixable);
    json.key("id").text(finding.id.hex);
    json.key("in_scope").flag(state.inScope);
    json.key("reopened").flag(state.reopened);
    writeLine(json.key("report_line"), claim.reportLine);
    json.key("rereading").value(state.rereading ? rereadingJson(*state.rereading) : QJsonValue());
    json.key("reviewer").text(finding.reviewer);
    json.key("rule").textOrNull(claim.ruleId);
    json.key("rulings").beginArray();
    for (const Ruling &ruling : state.rulings)
        json.value(rulingJson(ruling));
    json.endArray();
    json.key("seat").value(remarksJson(claim));
    json.key("severity").name(state.severity);
    json.key("source_id").textOrNull(claim.sourceId);
    json.key("source_severity").textOrNull(claim.sourceSeverity);
    json.key("stands").flag(state.stands);
    json.key("status").name(state.status);
    json.key("title").text(claim.title);
    json.endObject();
}

} // namespace

QJsonObject toJson(const FindingState &state)
{
    JsonWriter json;
    writeFinding(json, state);
    return QJsonDocument::fromJson(json.written().toByteArray()).object();
}

void printFindingsJson(const QList<const FindingState *> &findings)
{
    constexpr int depth = 2;
    constexpr qsizetype runLength = 512;
    constexpr qsizetype usualBytes = 1200;
    // Runs are taken in order, so one thread prints while the others word the next.
    qsizetype printed = 0;
    std::mutex mutex;
    std::condition_variable turn;
    forEachInParallel((findings.size() + runLength - 1) / runLength, [&](qsizetype run) {
        const auto passOn = qScopeGuard([&] {
            const std::scoped_lock lock(mutex);
            ++printed;
            turn.notify_all();
        });
        JsonWriter json(depth, run > 0);
        json.expect(runLength * usualBytes);
        for (const FindingState *state : findings.mid(run * runLength, runLength))
            writeFinding(json, *state);
        std::unique_lock lock(mutex);
        turn.wait(lock, [&] { return printed >= run; });
        lock.unlock();
        printBytes(json.written());
    });
}

} // namespace gavel::cli
