// SPDX-License-Identifier: MIT
#pragma once

#include "formats/json/json.h"
#include "model/claim.h"

/// One reader for each JSON format. Each adds to the report of the tool or author that it finds named.
namespace gavel::formats {

/// Reads whole reports and bare results, in any mix and in arrays. Empty if none is in a known format.
[[nodiscard]] QList<ParsedReport> readJsonReports(Json root);

void readSarif(Json log, QList<ParsedReport> &reports);
void readCargoRecord(Json record, QList<ParsedReport> &reports);
void readEslintFile(Json file, QList<ParsedReport> &reports);
void readRdjson(Json result, QList<ParsedReport> &reports);
void readGavelReport(Json document, QList<ParsedReport> &reports);
void readGitHubComments(const QList<Json> &comments, QList<ParsedReport> &reports);
void readThreads(Json document, QList<ParsedReport> &reports);

/// The code of a place, from a hunk of GitHub's that ends there.
[[nodiscard]] QString codeAtEndOfHunk(const QString &hunk, bool oldSide, const Place &place);

[[nodiscard]] Claim readRdjsonDiagnostic(Json diagnostic);
[[nodiscard]] Claim readCodeClimateIssue(Json issue);
[[nodiscard]] Claim readGavelFinding(Json finding);

} // namespace gavel::formats
