// SPDX-License-Identifier: MIT
#pragma once

#include "model/answers.h"
#include "model/proposal.h"

#include <QDateTime>

/// The author's loop: cycles, how deep each goes, and the caps on them.
namespace gavel {

inline constexpr int maxStalledCycles = 3;
inline constexpr int maxLoopCycles = 5;

/// What this cycle changed, in findings.
struct CycleTally {
    int added = 0;
    int surviving = 0;
    int reopened = 0;
    int fixed = 0;
};

enum class Depth { Full, Verifier };
constexpr auto wireNames(Depth)
{
    return std::array{"full", "verifier"};
}

/// How a cycle is reviewed.
struct CyclePlan {
    Depth depth = Depth::Full;
    QStringList reasons; ///< sentences: why a verifier's cycle became a full one
    QStringList resting; ///< Verifier: the seats whose coverage carries over, and that sit only if a finding survives
    QStringList joining; ///< Verifier: the seats whose lenses newly apply
    bool startsLoop = false; ///< the target had absorbed the cycle before, so this is other work

    friend bool operator==(const CyclePlan &, const CyclePlan &) = default;
};

/// How a cycle stands, or stood when the next was opened. Clusters are counted, and only those that stand.
struct CycleSummary {
    ReadinessState readiness = ReadinessState::NotReady;
    VerdictState verdict = VerdictState::NeedsHuman; ///< before the loop's caps
    Risk risk = Risk::High;
    bool shadow = false;
    bool unconfirmed = false; ///< some of what stands waits for a person to confirm a fix
    int criticals = 0;
    int majors = 0;
    int minors = 0;
    int infos = 0;
    CycleTally tally;
    int checksPassed = 0;
    int checksTotal = 0;
    QStringList failedChecks;
    QList<FixOutcome> fixes; ///< of the round that opened this cycle, if one did

    [[nodiscard]] int standing() const { return criticals + majors + minors + infos; }
};

struct CycleState {
    int number = 0;
    int loop = 1; ///< each take-over starts another
    Snapshot snapshot;
    QDateTime opened;
    ProposalHash proposal; ///< set if a round of the Mender opened it
    CyclePlan plan;
    std::optional<CycleSummary> summary; ///< empty for a past cycle of which the ledger keeps none
};

/// What a verifier saw on reading a finding's code again.
enum class Sighting { Present, Narrowed, Fixed, Unsure };
constexpr auto wireNames(Sighting)
{
    return std::array{"present", "narrowed", "fixed", "unsure"};
}

struct Rereading {
    FindingId finding;
    Sighting sighting = Sighting::Unsure;
    QString reasoning;
    QString model;
    QString quote; ///< the code that it pointed to, which Gavel found in the snapshot
};

/// How findings went back to the author.
enum class Route { Clipboard, Output, File, Command };
constexpr auto wireNames(Route)
{
    return std::array{"clipboard", "output", "file", "command"};
}

enum class LoopStop { Stalled, Capped };
constexpr auto wireNames(LoopStop)
{
    return std::array{"stalled", "capped"};
}

enum class LoopNext { CommitReady, Fixing, ReReviewing, Escalated };
constexpr auto wireNames(LoopNext)
{
    return std::array{"commit-ready", "fixing", "re-reviewing", "escalated"};
}

struct LoopState {
    QList<CycleState> cycles;     ///< oldest first; the last is the current one
    int counted = 0;              ///< cycles of this loop that count towards its caps
    std::optional<LoopStop> stop; ///< from then on nothing runs by itself, until a person takes over
    bool halted = false;          ///< it had stopped before this cycle began
    int sinceLowest = 0; ///< cycles in a row, the one that set it included, for which the lowest count has stood
    LoopNext next = LoopNext::Escalated;
    std::optional<Route> handedBack; ///< in this cycle
};

} // namespace gavel
