// SPDX-License-Identifier: MIT
#include "../protocols/loopcommands.h"
#include "json.h"
#include "model/cyclereport.h"
#include "model/tr.h"

namespace gavel::cli {
namespace {

QJsonObject cycleJson(const CycleState &cycle)
{
    const auto &summary = cycle.summary;
    return {{u"cycle"_s, cycle.number},
            {u"loop"_s, cycle.loop},
            {u"snapshot"_s, cycle.snapshot.id.hex},
            {u"depth"_s, wireName(cycle.plan.depth)},
            {u"shadow"_s, summary ? summary->shadow : QJsonValue()},
            {u"standing"_s, summary ? summary->standing() : QJsonValue()},
            {u"verdict"_s, summary ? wireName(summary->verdict) : QJsonValue()}};
}

} // namespace

QJsonObject loopJson(const Review &review)
{
    const LoopState &loop = review.loop;
    const CyclePlan &plan = loop.cycles.last().plan;
    return {{u"mode"_s, wireName(modeOf(review))},
            {u"depth"_s, wireName(plan.depth)},
            {u"full_because"_s, strings(plan.reasons)},
            {u"resting"_s, strings(plan.resting)},
            {u"joining"_s, strings(plan.joining)},
            {u"counted"_s, loop.counted},
            {u"stop"_s, orNull(loop.stop)},
            {u"next"_s, wireName(loop.next)},
            {u"handed_back"_s, orNull(loop.handedBack)},
            {u"report"_s, cycleReport(review).join(u'\n')},
            {u"cycles"_s, arrayOf(loop.cycles, cycleJson)}};
}

QJsonObject rereadingJson(const Rereading &rereading)
{
    return {{u"finding"_s, rereading.finding.hex},
            {u"sighting"_s, wireName(rereading.sighting)},
            {u"reasoning"_s, rereading.reasoning},
            {u"quote"_s, orNull(rereading.quote)},
            {u"model"_s, rereading.model}};
}

QJsonObject suppressionJson(const Suppression &suppression)
{
    return {{u"id"_s, suppression.id},
            {u"path"_s, orNull(suppression.path)},
            {u"reason"_s, suppression.reason},
            {u"expires"_s, suppression.expires.toString(Qt::ISODate)},
            {u"state"_s, wireName(validityOf(suppression))}};
}

} // namespace gavel::cli
