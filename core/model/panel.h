// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/usage.h"
#include "model/wirename.h"

namespace gavel {

inline constexpr int maxPersonaIterations = 3;
inline constexpr int defaultMinConfidence = 7;

enum class PanelKind { Specialists, Committee, Council, Persona };
constexpr auto wireNames(PanelKind)
{
    return std::array{"specialists", "committee", "council", "persona"};
}

/// A panel as the policy or the user asks for it. What is left empty is worked out from the change.
struct PanelOptions {
    PanelKind kind = PanelKind::Specialists;
    QStringList lenses;                       ///< which specialists, members or council lenses
    int size = 0;                             ///< Committee: three or five members
    QString domain;                           ///< Committee: what the guard is an expert in
    int minConfidence = defaultMinConfidence; ///< Council: a finding below it is suppressed
    QString persona;                          ///< Persona: its id, or from the user alone the path of its file
    QString phase;                            ///< Persona: iterations are counted for each phase

    /// "committee", or "persona/auditor". A review has one panel of each name.
    [[nodiscard]] QString name() const;

    friend bool operator==(const PanelOptions &, const PanelOptions &) = default;
};

/// Whether a persona is spelled like a file, and not like an id.
[[nodiscard]] bool isPersonaPath(const QString &persona);

/// A member votes Pass, Caution or Block; the guard Pass, ConditionalPass or Fail.
enum class Vote { Pass, Caution, Block, ConditionalPass, Fail };
constexpr auto wireNames(Vote)
{
    return std::array{"pass", "caution", "block", "conditional-pass", "fail"};
}

/// One model reviewer of a panel.
struct Seat {
    QString name; ///< its name as a reviewer: "bug-review", "committee/guard", "council/intent", "persona/auditor"
    QString title;
    bool isGuard = false;
    QString skipped;   ///< why its lens does not apply to this change; empty if it sits
    ContentHash brief; ///< of what it is asked. Only a report that answers the same counts as this seat's
};

/// What a seat's report has beyond its findings.
struct Voice {
    ContentHash brief;
    QString model; ///< the provider and its model
    std::optional<Vote> vote;
    QString summary;
    QStringList handedPaths; ///< the changed files that it was to be shown
    QStringList seenPaths;   ///< those of them that it answered on in full
    QStringList readPaths;   ///< further files that it opened with tools, where the provider tells
};

enum class Tier { High, Medium, Low, Veto };
constexpr auto wireNames(Tier)
{
    return std::array{"high", "medium", "low", "veto"};
}

enum class PersonaOutcome { Pass, NeedsRevision, Blocked, ForcePassed, Aborted };
constexpr auto wireNames(PersonaOutcome)
{
    return std::array{"pass", "needs-revision", "blocked", "force-passed", "aborted"};
}

/// Why a run stopped. A seat that failed does not stop it.
enum class RunEnding { Finished, Cancelled, OverBudget };
constexpr auto wireNames(RunEnding)
{
    return std::array{"finished", "cancelled", "over-budget"};
}

enum class SeatResult { Findings, None, Skipped, Partial, Failed, NotRun, Excluded };
constexpr auto wireNames(SeatResult)
{
    return std::array{"findings", "none", "skipped", "partial", "failed", "not-run", "excluded"};
}

struct SeatState {
    Seat seat;
    SeatResult result = SeatResult::NotRun;
    QString note;               ///< why it was skipped, failed or excluded; otherwise its own summary
    std::optional<Voice> voice; ///< empty until it has reported
    bool voteCounts = true;     ///< false once none of the findings behind its vote stands
    int findingCount = 0;
    Usage usage; ///< of all its calls on that snapshot, failed ones too
};

/// A panel that has sat in this review, or that the policy names.
struct PanelState {
    PanelOptions options;
    bool required = false; ///< the policy names it
    bool current = false;  ///< it was convened on this snapshot
    bool due = false;      ///< it has yet to sit on this snapshot, or has seats to finish
    QList<SeatState> seats;
    Usage usage;

    std::optional<Tier> tier; ///< Committee: empty until every voice is in
    bool tierBlocked = false; ///< HIGH, but a required check has failed or not run
    QList<FindingId> caveats; ///< Committee: what stands behind a minority's cautions

    std::optional<PersonaOutcome> outcome; ///< Persona: empty until its critique is in
    int iteration = 0;

    QString reason; ///< which rule gave the tier or outcome, or what is still missing
};

} // namespace gavel
