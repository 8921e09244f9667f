// SPDX-License-Identifier: MIT
#pragma once

#include "model/change.h"
#include "model/claim.h"
#include "model/id.h"

namespace gavel {

/// Where Gavel found something. The path is always the name that the change's file list uses, on either side.
struct Anchor {
    QString path;
    Side side = Side::New;
    int line = 0; ///< 0 for the file as a whole
    int endLine = 0;
};

enum class EvidenceState { Verified, Moved, Located, Refuted, Outdated, Ambiguous, Unlocated };
constexpr auto wireNames(EvidenceState)
{
    return std::array{"verified", "moved", "located", "refuted", "outdated", "ambiguous", "unlocated"};
}

enum class Refutation { None, NoSuchFile, PastTheEnd, QuoteNotFound };
constexpr auto wireNames(Refutation)
{
    return std::array{"none", "no-such-file", "past-the-end", "quote-not-found"};
}

/// A claim's citation, checked against a snapshot.
struct Evidence {
    EvidenceState state = EvidenceState::Unlocated;
    Refutation refutation = Refutation::None;
    /// Set when verified, moved or located; when outdated, where that code's successor is, if its file still exists.
    std::optional<Anchor> anchor;
    /// Refuted, in a file that exists: the real code most like the quote, or else at the cited line.
    std::optional<Anchor> nearest;
    QString code;           ///< the lines at the anchor or at `nearest`, twelve at most; when outdated, the old lines
    QString function;       ///< the function around them, if known
    QStringList misses;     ///< quoted blocks that match nothing
    QStringList candidates; ///< ambiguous: the files that fit
    bool placedByPerson = false;
    /// Hash of the anchored code without its spacing. A ruling holds while this stays the same. Null with no line.
    ContentHash codeKey;

    /// Where to show the finding, if anywhere.
    [[nodiscard]] const std::optional<Anchor> &place() const { return anchor ? anchor : nearest; }
    /// Whether the quoted code was found, wherever that was.
    [[nodiscard]] bool isProven() const { return state == EvidenceState::Verified || state == EvidenceState::Moved; }
};

/// How a finding stood at the end of the cycle before.
enum class Past { InPlay, Settled, Fixed };
constexpr auto wireNames(Past)
{
    return std::array{"in-play", "settled", "fixed"};
}

/// What intake established about one claim. Whatever people did about it is in FindingState.
struct Finding {
    FindingId id;
    QString reviewer;
    ContentHash report; ///< the report that last raised it
    bool fromAnalyser = false;
    Claim claim; ///< its fix names real paths, and the lines of the current snapshot
    Evidence evidence;
    SnapshotId raisedIn; ///< the snapshot on which it was last raised
    int firstCycle = 1;
    Past past = Past::InPlay;
    bool byPerson = false; ///< added by hand, so only a ruling ends it

    bool absentFromBase = false; ///< Gavel ran its analyser on the base too, where this was not reported
    bool gone = false;           ///< its reviewer has since run in full without raising it
    QString twin;                ///< "2/3" for the second of three alike in its report; empty if it is the only one
};

/// A clearance whose place was found.
struct AnchoredClearance {
    QString reviewer;
    QString statement;
    Anchor anchor;
    QString function;
};

} // namespace gavel
