// SPDX-License-Identifier: MIT
#include "workflow/reports/exports.h"

#include "formats/export/critiquewriter.h"
#include "formats/export/validationreport.h"
#include "formats/export/writers.h"
#include "git/gittree.h"
#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "model/unicode.h"
#include "rules/seating.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/localising.h"
#include "workflow/panels/subject.h"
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

Result<PanelState> critiquingPanel(const Review &review, const QString &persona)
{
    const QStringList personas = personasWithCritique(review);
    if (personas.isEmpty())
        return fail(Tr::tr("No persona has read this snapshot, so there is no critique."),
                    Tr::tr("Review a document, and run a persona on it."));
    const QString id = persona.isEmpty() && personas.size() == 1 ? personas.first() : persona.section(u'/', -1);
    if (!personas.contains(id))
        return fail(Tr::tr("Say whose critique you want."), Tr::tr("Choose one of: %1.").arg(personas.join(u", "_s)));
    return *review.panel(seatName(PanelKind::Persona, id));
}

Result<void> addCritique(Export &exported, Context &context, const Review &review, const QString &persona)
{
    GAVEL_LET(const PanelState panel, critiquingPanel(review, persona));
    const QString seat = panel.options.name();
    CritiqueFacts critique{.panel = panel, .review = review.name};
    int leftOut = 0;
    for (const FindingState &state : review.findings) {
        if (state.finding.reviewer != seat)
            continue;
        if (state.stands || (panel.outcome == PersonaOutcome::ForcePassed && state.status == Status::AcceptedRisk))
            critique.findings.append(&state);
        else
            leftOut += state.carried ? 0 : 1;
    }
    if (leftOut > 0)
        exported.notes.append(Tr::tr("Left out: %n finding(s) out of play, disputed or refuted.", nullptr, leftOut));

    GAVEL_LET(const QList<Entry> entries, context.entries());
    for (const auto &taken : Record(entries).all<act::ReportTaken>()) {
        if (taken->report.reviewer == seat)
            critique.reviewedAt = taken.entry->signature.when;
    }
    ObjectReader reader(context.repository());
    const GitTree head(reader, review.snapshot.headTree);
    const QString path = review.change.files.value(0).path;
    critique.version = head.contentId(path);
    critique.characters = decodeText(head.read(path).value_or(QByteArray())).text.size();
    GAVEL_TRY(reader.status());
    // A persona's file from outside the repository may be gone by now.
    critique.demands =
        Subject(context.repository(), review).catalogue().persona(panel.options.persona).value_or(Persona()).demands;
    exported.bytes = writeCritique(critique).toUtf8();
    return {};
}

} // namespace

QStringList personasWithCritique(const Review &review)
{
    QStringList personas;
    for (const PanelState &panel : review.panels) {
        if (panel.current && panel.outcome)
            personas.append(panel.options.name().section(u'/', 1));
    }
    return personas;
}

QString exportFileName(const QString &review, ExportFormat format)
{
    static const QRegularExpression unsafe(uR"([^\p{L}\p{N}._]+)"_s);
    constexpr std::array endings{".md", ".html", ".sarif", "-codequality.json", "-critique.md"};
    constexpr qsizetype longestName = 60;
    return u"gavel-"_s + wellFormed(review.left(longestName)).replace(unsafe, u"-"_s)
           + QLatin1StringView(endings.at(static_cast<std::size_t>(format)));
}

Result<Export> exportReview(Workspace &workspace, ExportFormat format, const QString &persona)
{
    GAVEL_LET(const Review review, workspace.review());
    Export exported{.fileName = exportFileName(review.name, format)};
    if (format == ExportFormat::Critique) {
        GAVEL_TRY(addCritique(exported, workspace.context(), review, persona));
        return exported;
    }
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
