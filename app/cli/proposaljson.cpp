// SPDX-License-Identifier: MIT
#include "json.h"

#include "model/text.h"
#include "model/tr.h"

namespace gavel::cli {

QJsonObject checkJson(const CheckResult &check)
{
    return {{u"id"_s, check.id},
            {u"result"_s, wireName(check.outcome)},
            {u"command"_s, strings(check.argv)},
            {u"blocking"_s, check.blocking},
            {u"note"_s, cli::orNull(check.note)},
            {u"output"_s, cli::orNull(check.output)},
            {u"sandboxed"_s, check.sandboxed},
            {u"unpatched"_s, check.unpatched ? wireName(*check.unpatched) : QJsonValue()}};
}

QJsonObject toJson(const ProposalState &state)
{
    const Proposal &proposal = state.proposal;
    const auto fixJson = [](const ProposedFix &fix) {
        return QJsonObject{{u"finding"_s, fix.finding.hex},
                           {u"included"_s, fix.included},
                           {u"note"_s, cli::orNull(fix.note)},
                           {u"paths"_s, strings(fix.paths)}};
    };
    const auto stopJson = [](const Stop &stop) {
        return QJsonObject{
            {u"kind"_s, wireName(stop.kind)}, {u"reason"_s, stop.reason}, {u"decision"_s, stop.decision}};
    };
    return {{u"hash"_s, proposal.hash.hex},
            {u"status"_s, wireName(state.status)},
            {u"snapshot"_s, proposal.snapshot.hex},
            {u"patch"_s, decodeText(proposal.patch).text},
            {u"checks"_s, arrayOf(proposal.checks, checkJson)},
            {u"fixes"_s, arrayOf(proposal.fixes, fixJson)},
            {u"stops"_s, arrayOf(proposal.stops, stopJson)},
            {u"branch"_s, cli::orNull(state.branch)}};
}

} // namespace gavel::cli
