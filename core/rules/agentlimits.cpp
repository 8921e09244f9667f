// SPDX-License-Identifier: MIT
#include "rules/agentlimits.h"

#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gavel {
namespace {

constexpr QStringView originPrefix = u"mcp:";
constexpr qsizetype mostNamed = 20;

bool mayLapse(const FindingState &state, const QString &reviewer)
{
    const bool isTakenUp = state.status == Status::Upheld || state.status == Status::Disputed;
    return state.finding.reviewer == reviewer && state.carried && !state.finding.byPerson
           && (!isTakenUp || state.finding.evidence.state == EvidenceState::Outdated);
}

bool isWeakened(const FindingState &before, const FindingState *after)
{
    return !after || !after->inPlay() || after->severity < before.severity || (before.stands && !after->stands);
}

} // namespace

QString originOf(const Agent &agent)
{
    return originPrefix.toString() + agent.program;
}

bool isFromAgent(const Report &report)
{
    return !report.live && report.origin.startsWith(originPrefix);
}

bool speaksFor(const Agent &agent, const QString &reviewer, const Review &review)
{
    const ReviewerState *state = review.reviewer(reviewer);
    if (!state || state->report.live || state->report.voice || state->report.byPerson)
        return false;
    return agent.granted.contains(reviewer) || state->report.origin == originOf(agent);
}

Result<void> checkReportName(const Agent &agent, const QString &name, const Review &review)
{
    if (speaksFor(agent, name, review))
        return {};
    const bool isGranted = agent.granted.contains(name);
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9][\w.-]{0,63}\z)"_s);
    if (!isGranted && !plain.match(name).hasMatch())
        return fail(u"A reviewer's name is up to 64 letters, digits, dots, dashes and underscores."_s);

    const auto isName = [&](const QString &other) { return other.compare(name, Qt::CaseInsensitive) == 0; };
    const bool hasColumn = std::ranges::any_of(
        review.reviewers, [&](const ReviewerState &reviewer) { return isName(reviewer.report.reviewer); });
    const bool isInPolicy = std::ranges::any_of(review.settings.policy.reviewers, [&](const ReviewerPolicy &entry) {
        return isName(entry.name) && (entry.command || !isGranted);
    });
    if (hasColumn || isInPolicy)
        return fail(u"The name \"%1\" belongs to another reviewer."_s.arg(name),
                    u"Give a name of your own in `reviewer`."_s);
    return {};
}

Result<void> checkOpenToAgents(const Review &review)
{
    if (review.closed)
        return fail(u"The review \"%1\" is closed."_s.arg(review.name),
                    u"Only a person can open it again, with `gavel review`."_s);
    if (review.loop.stop)
        return fail(u"The review's loop has stopped at one of its caps."_s,
                    u"Tell the user: only a person can take over and start another."_s);
    return {};
}

Result<void> checkReportEffect(const Review &before, const Review &after, const QString &reviewer)
{
    QStringList weakened;
    for (const FindingState &state : before.findings) {
        if (state.inPlay() && !mayLapse(state, reviewer) && isWeakened(state, after.finding(state.finding.id)))
            weakened.append(state.finding.id.hex);
    }
    if (weakened.isEmpty())
        return {};
    return fail(
        u"This report would lower or drop findings that only a person may rule on, so it was not taken: %1."_s.arg(
            weakened.mid(0, mostNamed).join(u", "_s)),
        u"Report them as before; get_finding has their text. If one is under challenge, use answer_challenge."_s);
}

} // namespace gavel
