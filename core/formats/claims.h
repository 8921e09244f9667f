// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/tr.h"

#include <QRegularExpression>

/// What every reader needs in order to fill in claims and reports.
namespace gavel::formats {

/// A pattern that ignores case.
[[nodiscard]] QRegularExpression anyCase(const QString &pattern);

/// The first line becomes the title, and the rest the body.
void setMessage(Claim &claim, const QString &message);
/// Keeps the reviewer's label, and what it means if that is known.
void setSeverity(Claim &claim, const QString &label);
/// Adds the weaknesses that the text names as "CWE-79".
void addCwes(QList<int> &cwes, const QString &text);

/// Drops line numbers that cannot be: below 1, or an end before the start.
[[nodiscard]] Place makePlace(QString path, int line, int endLine = 0);
/// The path that a URI spells. Text that is not percent-encoded stays as it is.
[[nodiscard]] QString pathOfUri(QString uri);
/// Replaces the whole lines of a place that has some; no `lines` at all deletes them.
[[nodiscard]] TextEdit replaceLines(const Place &place, const QStringList &lines);

[[nodiscard]] ParsedReport failedReport(const QString &cause);
[[nodiscard]] ParsedReport reportWithTooManyFindings();
/// Records that something in the report was lost or left undone, which makes it partial.
void addProblem(ParsedReport &report, const QString &problem);
/// Adds the claim, or a problem if it says nothing. `number` counts the file's results from 1.
void addResult(ParsedReport &report, Claim claim, qsizetype number);
/// The report of that tool, added if it is new.
[[nodiscard]] ParsedReport &reportOf(QList<ParsedReport> &reports, const QString &toolName);
/// Call it on a report in a linter's format, once its claims are in.
void markIfAnalyser(ParsedReport &report);

} // namespace gavel::formats
