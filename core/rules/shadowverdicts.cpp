// SPDX-License-Identifier: MIT
#include "rules/shadowverdicts.h"

#include "rules/fates.h"
#include "rules/replay.h"

namespace gavel {
namespace {

bool fires(const Verdict &verdict, std::initializer_list<Rule> rules)
{
    return std::ranges::find_first_of(verdict.reasons, rules, {}, &Reason::rule) != verdict.reasons.end();
}

bool blocksOnFindings(const Verdict &verdict)
{
    return fires(verdict, {Rule::CriticalStands, Rule::MajorsStand, Rule::CommitteeObjects, Rule::PersonaObjects,
                           Rule::Veto, Rule::PersonaBlocked});
}

/// The rulings that would have put the cycle's findings where they ended.
QList<act::Ruled> hindsight(const Review &given, const Review &outcome, bool dropsUndecided)
{
    QList<FindingId> dropped;
    QList<act::Ruled> rulings;
    for (const FindingState &state : given.findings) {
        const FindingId &id = state.finding.id;
        const FindingState *later = outcome.finding(id);
        if (!state.stands)
            continue;
        const Fate fate = later ? fateOf(*later) : Fate::Undecided;
        if (fate == Fate::Dismissed || fate == Fate::Withdrawn || (dropsUndecided && fate == Fate::Undecided))
            dropped.append(id);
        else if (later && later->severity < state.severity)
            rulings.append(makeRuling(given, {id}, {.kind = RulingKind::Regrade, .severity = later->severity}));
    }
    return rulings << makeRuling(given, dropped, {.kind = RulingKind::Dismiss});
}

} // namespace

void ShadowJudge::judge(QList<Entry> entries, qsizetype opened, const Dismissals &elsewhere)
{
    const QDate day = entries.at(opened).signature.when.toUTC().date();
    const auto isRuling = [](const Entry &entry) { return std::holds_alternative<act::Ruled>(entry.act); };
    entries.erase(std::remove_if(entries.begin() + opened, entries.end(), isRuling), entries.end());
    const Review given = replay(Record(entries), day, elsewhere);
    if (!blocksOnFindings(given.verdict) || fires(given.verdict, {Rule::CheckFailed})) {
        ++(given.verdict.state == VerdictState::Approve ? m_record.approved : m_record.otherStops);
        return;
    }

    const qsizetype known = m_blockers.size();
    const bool bySeverity = fires(given.verdict, {Rule::CriticalStands, Rule::MajorsStand});
    for (const FindingState &state : given.findings) {
        if (state.stands && (!bySeverity || state.severity >= Severity::Major))
            m_blockers.insert(state.finding.id);
    }
    const auto stillBlocks = [&](bool dropsUndecided) {
        QList<Entry> imagined = entries;
        for (act::Ruled &ruled : hindsight(given, m_outcome, dropsUndecided))
            imagined.append({.id = {QString::number(imagined.size())}, .act = std::move(ruled)});
        return blocksOnFindings(replay(Record(imagined), day, elsewhere).verdict);
    };
    if (m_blockers.size() == known)
        ++m_record.repeatedBlocks;
    else if (stillBlocks(true))
        ++m_record.rightBlocks;
    else
        ++(stillBlocks(false) ? m_record.undecidedBlocks : m_record.wrongBlocks);
}

ShadowAdvice adviceFor(const ShadowRecord &record)
{
    constexpr double tolerated = toleratedWrongBlockPercent / 100.0;
    if (record.verdicts() == 0)
        return ShadowAdvice::NeverUsed;
    const Share wrong = record.wrongShare();
    const auto [low, high] = wrong.interval();
    if (wrong.whole < leastTellingCount)
        return ShadowAdvice::TooFew;
    if (low > tolerated)
        return ShadowAdvice::Stay;
    // The blocks that people chose to rule on say little if most were left alone.
    return high < tolerated && record.undecidedBlocks <= wrong.whole ? ShadowAdvice::CanEnd : ShadowAdvice::TooFew;
}

} // namespace gavel
