// SPDX-License-Identifier: MIT
#pragma once

#include "model/challenge.h"
#include "model/gate.h"
#include "model/usage.h"

/// How reviewers, the gatekeeper and the gate have done across all reviews of a repository. It never gates.
namespace gavel {

/// Below this many cases, Gavel draws no conclusion from a share.
inline constexpr int leastTellingCount = 10;
/// The share of challenges that reviewers accept when both they and the gatekeeper do well.
inline constexpr int leastHealthyAcceptancePercent = 30;
inline constexpr int mostHealthyAcceptancePercent = 60;
/// The share of wrong blocks that shadow mode must be shown to stay under.
inline constexpr int toleratedWrongBlockPercent = 20;
/// The share of refuted citations from which a reviewer is said to invent them.
inline constexpr int toleratedRefutedPercent = 10;

struct Share {
    int part = 0;
    int whole = 0;

    /// Empty for a share of nothing.
    [[nodiscard]] std::optional<double> fraction() const;
    /// Rounded, but never to 0 or 100 unless it is so.
    [[nodiscard]] std::optional<int> percent() const;
    /// The 95% Wilson interval, as fractions: how far the share could be off, given how few cases it rests on.
    [[nodiscard]] std::pair<double, double> interval() const;
};

/// What became of some findings. Each counts once, however many cycles raised it.
struct Tally {
    int findings = 0;
    int cited = 0;   ///< their citations could be checked
    int refuted = 0; ///< in any cycle, whatever came of it
    int upheld = 0;  ///< a person took them as real
    int dismissed = 0;
    int withdrawn = 0;
    int fixed = 0;    ///< with no ruling: the code changed, and the reviewer stopped raising them
    int compared = 0; ///< another reviewer took part in their review
    int alone = 0;    ///< of those, the ones that nobody else raised, unless refuted, withdrawn or dismissed
    int aloneUpheld = 0;

    [[nodiscard]] int ruled() const { return upheld + dismissed; }
    Tally &operator+=(const Tally &other);
};

/// Calls to a model. With none, the cost is unknown, which is not the same as nothing.
struct Spending {
    int calls = 0;
    int unpriced = 0; ///< calls that used tokens at no known price
    Usage usage;

    [[nodiscard]] bool isFullyPriced() const { return usage.microdollars && unpriced == 0; }
};

/// What a tally shows beyond reasonable doubt, worst first.
enum class Merit { InventsCitations, MostlyDismissed, TooFew, Mixed, RepeatsOthers, Reliable, AddsFindings };
constexpr auto wireNames(Merit)
{
    return std::array{"invents-citations", "mostly-dismissed", "too-few",      "mixed",
                      "repeats-others",    "reliable",         "adds-findings"};
}

struct RuleRecord {
    QString rule; ///< its id, or else the reviewer's category; empty for the findings that have neither
    Tally tally;
    Merit merit = Merit::TooFew;
};

struct ReviewerRecord {
    QString reviewer;
    int reviews = 0;
    Tally tally;
    Merit merit = Merit::TooFew;
    Spending spending;
    QList<RuleRecord> rules; ///< most findings first; empty if no finding has a rule

    /// Empty unless every call has a price and something was upheld.
    [[nodiscard]] std::optional<qint64> microdollarsPerUpheld() const;
};

enum class ShadowAdvice { NeverUsed, TooFew, Stay, CanEnd };
constexpr auto wireNames(ShadowAdvice)
{
    return std::array{"never-used", "too-few", "stay", "can-end"};
}

/// The verdicts of shadow cycles as they stood before anybody ruled, held against what people decided later.
struct ShadowRecord {
    int approved = 0;
    int rightBlocks = 0;     ///< findings that were later upheld or fixed are enough to block
    int wrongBlocks = 0;     ///< without those later dismissed, withdrawn or lowered, nothing blocks
    int undecidedBlocks = 0; ///< it depends on findings that nobody has ruled on
    int repeatedBlocks = 0;  ///< on findings that had all blocked an earlier cycle
    int otherStops = 0;      ///< a check, Readiness or a sign-off
    ShadowAdvice advice = ShadowAdvice::NeverUsed;

    [[nodiscard]] int verdicts() const
    {
        return approved + rightBlocks + wrongBlocks + undecidedBlocks + repeatedBlocks + otherStops;
    }
    [[nodiscard]] Share wrongShare() const { return {wrongBlocks, wrongBlocks + rightBlocks}; }
};

struct CalibrationReport {
    int reviews = 0;
    QList<ReviewerRecord> reviewers;       ///< most findings first
    QMap<QString, Spending> otherSpending; ///< by seat, for those that are no reviewer's: the gatekeeper, the Mender
    Acceptance acceptance;
    GateAgreement gate;
    ShadowRecord shadow;
};

} // namespace gavel
