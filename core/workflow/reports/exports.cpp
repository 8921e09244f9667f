// SPDX-License-Identifier: MIT
#include "workflow/reports/exports.h"

#include "formats/export/validationreport.h"
#include "formats/export/writers.h"
#include "model/labels.h"
#include "model/tr.h"
#include "model/unicode.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/localising.h"
#include "workflow/reports/placing.h"
#include "workflow/workspace.h"

#include <QRegularExpression>

namespace gavel {
namespace {

/// A list of findings cannot say these at its top, as a report does.
QStringList notesOn(const Review &review, const QList<PlacedFinding> &placed, ExportFormat format)
{
    QStringList notes;
    if (review.readiness.state != ReadinessState::Ready)
        notes.append(
            Tr::tr("%1: these findings were exported before the review was ready.").arg(label(review.readiness.state)));
    const auto doubted = std::ranges::count_if(
        review.findings, [](const FindingState &state) { return state.inPlay() && !state.stands; });
    if (doubted > 0)
        notes.append(Tr::tr("Left out: %n disputed or refuted finding(s).", nullptr, static_cast<int>(doubted)));
    const auto placeless = std::ranges::count_if(
        placed, [](const PlacedFinding &finding) { return !finding.state->finding.evidence.place(); });
    if (placeless > 0)
        notes.append(Tr::tr("Shown at the start of the change, for lack of a place: %n finding(s).", nullptr,
                            static_cast<int>(placeless)));
    if (format == ExportFormat::Sarif && placed.size() > githubKeptResults)
        notes.append(Tr::tr("There are %1 results. GitHub keeps 5,000 of a run, and refuses a run of over 25,000 or a "
                            "file of over 10 MB gzipped.")
                         .arg(placed.size()));
    return notes;
}

} // namespace

QString exportFileName(const QString &review, ExportFormat format)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}._]+)"_s);
    constexpr std::array endings{".md", ".html", ".sarif", "-codequality.json"};
    constexpr qsizetype longestName = 60;
    return u"gavel-"_s + wellFormed(review.left(longestName)).replace(unsafe, u"-"_s)
           + QLatin1StringView(endings.at(static_cast<std::size_t>(format)));
}

Result<Export> exportReview(Workspace &workspace, ExportFormat format)
{
    GAVEL_LET(const Review review, workspace.review());
    Export exported{.fileName = exportFileName(review.name, format)};
    if (format == ExportFormat::Markdown || format == ExportFormat::Html) {
        const doc::Document report = validationReport(localised(review));
        exported.bytes = (format == ExportFormat::Html ? doc::toHtml(report) : doc::toMarkdown(report)).toUtf8();
        return exported;
    }
    const InEnglish english;
    GAVEL_LET(const QList<PlacedFinding> placed, placeStanding(workspace.context().repository(), review));
    exported.bytes = format == ExportFormat::Sarif ? writeSarif(review, placed) : writeCodeQuality(placed);
    const InUsersLanguage usersLanguage;
    exported.notes = notesOn(review, placed, format);
    return exported;
}

Result<void> saveExport(const Export &exported, const QString &path)
{
    return writeFile(path, exported.bytes);
}

} // namespace gavel
