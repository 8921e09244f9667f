// SPDX-License-Identifier: MIT
#pragma once

#include "model/rare.h"
#include "model/wirename.h"

#include <QList>

namespace gavel {

/// Ordered: a greater value is worse.
enum class Severity { Info, Minor, Major, Critical };
constexpr auto wireNames(Severity)
{
    return std::array{"info", "minor", "major", "critical"};
}

/// A place as a reviewer gave it: decoded, not resolved. Lines are 1-based, and 0 where none is given.
struct Place {
    QString path;
    int line = 0;
    int endLine = 0;
};

enum class QuoteKind {
    Block,  ///< presented as existing code: it can verify and refute
    Inline, ///< a span in prose, or a block whose role is in doubt: it can only verify
};
constexpr auto wireNames(QuoteKind)
{
    return std::array{"block", "inline"};
}

struct Quote {
    QString text;
    QuoteKind kind = QuoteKind::Block;
};

enum class ColumnUnit {
    Utf16,
    CodePoint,
    Unknown, ///< bytes or characters, which agree only over ASCII
};
constexpr auto wireNames(ColumnUnit)
{
    return std::array{"utf-16", "code-point", "unknown"};
}

/// One replacement in the unmodified file. A byte order mark does not count.
struct TextEdit {
    QString path;
    int startLine = 0;   ///< 1-based; 0 means that the offset and length say where
    int startColumn = 1; ///< 1-based
    int endLine = 0;
    int endColumn = 0; ///< exclusive; 0 is the end of that line, before its newline
    int offset = 0;
    int length = 0;
    ColumnUnit unit = ColumnUnit::Utf16;
    QString text;

    friend bool operator==(const TextEdit &, const TextEdit &) = default;
};

/// A repair that a finding carries. Its edits apply together or not at all.
struct Fix {
    QString description;
    QList<TextEdit> edits;
};

/// A further place that a finding points at, with what happens there.
struct TrailStep {
    Place place;
    QString note;
};

/// Related places, or one code flow in execution order.
struct Trail {
    bool isFlow = false;
    QList<TrailStep> steps;
};

/// A later comment in a finding's thread.
struct Reply {
    QString author;
    QString text;
};

enum class Concern { Security, DataIntegrity };
constexpr auto wireNames(Concern)
{
    return std::array{"security", "data-integrity"};
}

/// What a model seat's finding has beyond any other.
struct SeatRemarks {
    QList<Concern> concerns;
    std::optional<bool> structural; ///< of a guard's blocker; empty if the guard did not say
    int confidence = 0;             ///< Council: 1 to 10
    QString doubt; ///< why the confirming pass refuted it, or how it strays from its persona. It is challenged on that
};

/// A CVSS rating as a report gives it. Either part may be missing.
struct Cvss {
    QString vector;
    std::optional<int> tenths; ///< the score times ten
};

/// Where on a forge a finding was raised.
struct Thread {
    QString id; ///< as the forge needs it for a reply
    QString url;
    QString commit; ///< whose lines the claim cites
    bool oldSide = false;
};

/// One finding exactly as its report states it.
struct Claim {
    QString sourceId; ///< the reviewer's own id: "BUG-003"
    QString ruleId;
    QString title;                    ///< never empty
    QString body;                     ///< untrusted Markdown, without the title, place, severity and quoted blocks
    QString sourceSeverity;           ///< the reviewer's own label
    std::optional<Severity> severity; ///< what that label means; empty if it is missing or unknown
    QList<Place> places;
    QList<Quote> quotes;
    Rare<Fix> fix;
    QList<int> cwes;
    QList<Trail> trails;
    QList<Reply> replies;
    std::optional<QString> suppression; ///< the justification, if the report itself suppresses the finding
    int reportLine = 0;                 ///< where it starts in a text report
    Rare<SeatRemarks> seat;             ///< set if a model seat raised it
    Rare<Cvss> cvss;
    QString category; ///< the kind of problem in the reviewer's words: "Style", "Architecture drift"
    Rare<Thread> thread;
};

/// A reviewer's express statement that some code is free of a problem.
struct Clearance {
    Place place;
    QString statement;
    int reportLine = 0;
};

/// One line of a specialist's account of its checklist.
struct ChecklistItem {
    QString category;
    bool applied = true;
    QString note;
};

enum class ReportState { Complete, Partial, Failed, NotRun };
constexpr auto wireNames(ReportState)
{
    return std::array{"complete", "partial", "failed", "not-run"};
}

/// What one tool or reviewer said in a file.
struct ParsedReport {
    QString toolName;      ///< empty if the file does not name its author
    bool analyser = false; ///< a machine format with rule ids
    ReportState state = ReportState::Complete;
    QStringList problems; ///< whole sentences; never empty unless the state is Complete
    QList<Claim> claims;  ///< in the report's order
    QList<Clearance> clearances;
    QStringList listedPaths; ///< files that the report says it examined, as cited
    QStringList revisions;   ///< the commits that it says it reviewed, in hex
    QList<ChecklistItem> checklist;
    QStringList sections; ///< its headings, apart from those of single findings
};

} // namespace gavel
