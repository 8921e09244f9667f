// SPDX-License-Identifier: MIT
#include "json.h"
#include "model/tr.h"
#include "paneltext.h"

namespace gavel::cli {
namespace {

QJsonObject usageJson(const Usage &usage)
{
    return {
        {u"input"_s, usage.input},
        {u"cache_read"_s, usage.cacheRead},
        {u"cache_write"_s, usage.cacheWrite},
        {u"output"_s, usage.output},
        {u"estimated"_s, usage.estimated},
        {u"dollars"_s, usage.microdollars ? QJsonValue(static_cast<double>(*usage.microdollars) / 1e6) : QJsonValue()}};
}

QJsonObject seatJson(const SeatState &seat)
{
    const Voice voice = seat.voice.value_or(Voice());
    return {{u"seat"_s, seat.seat.name},
            {u"result"_s, wireName(seat.result)},
            {u"note"_s, orNull(seat.note)},
            {u"model"_s, orNull(voice.model)},
            {u"vote"_s, orNull(voice.vote)},
            {u"vote_counts"_s, voice.vote ? QJsonValue(seat.voteCounts) : QJsonValue()},
            {u"findings"_s, seat.findingCount},
            {u"handed"_s, strings(voice.handedPaths)},
            {u"seen"_s, strings(voice.seenPaths)},
            {u"read"_s, strings(voice.readPaths)},
            {u"usage"_s, usageJson(seat.usage)}};
}

} // namespace

QJsonObject planJson(const PanelPlan &plan, bool withRequests)
{
    const auto callJson = [&](const PlannedCall &call) {
        return QJsonObject{{u"paths"_s, strings(call.paths)},
                           {u"tokens"_s, call.tokens},
                           {u"answered"_s, call.answered},
                           {u"request"_s, withRequests ? QJsonValue(call.text) : QJsonValue()}};
    };
    const auto plannedJson = [&](const PlannedSeat &seat) {
        return QJsonObject{{u"seat"_s, seat.seat.name},
                           {u"skipped"_s, orNull(seat.seat.skipped)},
                           {u"provider"_s, orNull(seat.provider)},
                           {u"model"_s, orNull(seat.model)},
                           {u"destination"_s, orNull(seat.destination)},
                           {u"calls"_s, arrayOf(seat.calls, callJson)},
                           {u"estimate"_s, usageJson(seat.estimate)}};
    };
    return {{u"panel"_s, plan.options.name()},
            {u"iteration"_s, positiveOrNull(plan.iteration)},
            {u"seats"_s, arrayOf(plan.seats, plannedJson)},
            {u"untracked"_s, strings(plan.untracked)},
            {u"notes"_s, strings(plan.notes)},
            {u"estimate"_s, usageJson(plan.estimate)}};
}

QJsonObject panelJson(const PanelState &panel)
{
    return {{u"panel"_s, panel.options.name()},
            {u"required"_s, panel.required},
            {u"current"_s, panel.current},
            {u"due"_s, panel.due},
            {u"tier"_s, orNull(panel.tier)},
            {u"tier_blocked"_s, panel.tierBlocked},
            {u"caveats"_s, arrayOf(panel.caveats, &FindingId::hex)},
            {u"outcome"_s, orNull(panel.outcome)},
            {u"iteration"_s, positiveOrNull(panel.iteration)},
            {u"phase"_s, orNull(panel.options.phase)},
            {u"reason"_s, orNull(panel.reason)},
            {u"seats"_s, arrayOf(panel.seats, seatJson)},
            {u"usage"_s, usageJson(panel.usage)}};
}

QJsonValue remarksJson(const Claim &claim)
{
    if (!claim.seat)
        return {};
    const SeatRemarks &remarks = *claim.seat;
    return QJsonObject{{u"tags"_s, arrayOf(remarks.concerns, wireName<Concern>)},
                       {u"structural"_s, orNull(remarks.structural)},
                       {u"confidence"_s, positiveOrNull(remarks.confidence)}};
}

} // namespace gavel::cli
