// SPDX-License-Identifier: MIT
#include "rules/matrix.h"

#include "model/tr.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/mendrounds.h"
#include "rules/reviewers.h"
#include "rules/specialists.h"

#include <QMap>

#include <algorithm>

namespace gavel {
namespace {

using Findings = QList<const FindingState *>;

/// What one reviewer's silence about a file means.
class Column {
public:
    Column(const ReviewerState &reviewer, QSet<QString> answered)
        : m_reviewer(reviewer), m_covers(reviewer.covers), m_suffixes(suffixesReadBy(reviewer.report)),
          m_examined(reviewer.report.examinedPaths.begin(), reviewer.report.examinedPaths.end()),
          m_answered(std::move(answered))
    {
        if (const auto &voice = reviewer.report.voice) {
            m_handed = {voice->handedPaths.begin(), voice->handedPaths.end()};
            m_seen = {voice->seenPaths.begin(), voice->seenPaths.end()};
        }
    }

    [[nodiscard]] const Report &report() const { return m_reviewer.report; }
    [[nodiscard]] bool speaks() const { return isPresent(m_reviewer); }
    [[nodiscard]] bool hasKnownScope() const { return !m_reviewer.covers.isEmpty() || !m_suffixes.isEmpty(); }

    [[nodiscard]] CellState silenceAbout(const QString &path) const
    {
        if (m_answered.contains(path) && speaks())
            return CellState::Clean;
        if (report().voice && isPresent(m_reviewer))
            return silenceOfSeat(path);
        const bool inScope =
            m_reviewer.covers.isEmpty() ? m_suffixes.contains(suffixOrNameOf(path)) : m_covers.match(path);
        if (m_reviewer.exclusion || (hasKnownScope() && !inScope && !m_examined.contains(path)))
            return CellState::NotInScope;
        if (m_reviewer.presence == Presence::Absent)
            return CellState::Unknown;
        if (report().state != ReportState::Complete)
            return CellState::Failed;
        const bool looked =
            m_examined.contains(path) || (inScope && (report().analyser || !m_reviewer.covers.isEmpty()));
        return looked ? CellState::Clean : CellState::Unknown;
    }

private:
    /// Gavel knows what it sent to a seat, so even a partial one is clean where it answered.
    [[nodiscard]] CellState silenceOfSeat(const QString &path) const
    {
        if (m_seen.contains(path))
            return CellState::Clean;
        return m_handed.contains(path) ? CellState::Failed : CellState::NotInScope;
    }

    const ReviewerState &m_reviewer;
    Globs m_covers;
    QStringList m_suffixes;
    QSet<QString> m_examined;
    QSet<QString> m_answered; ///< gaps that it has since looked at
    QSet<QString> m_handed;
    QSet<QString> m_seen;
};

bool isShown(const FindingState &state)
{
    return state.inPlay() || (state.inScope && isPutOff(state.status));
}

class Builder {
public:
    Builder(const Review &review, const GapAnswers &answers)
    {
        for (const ReviewerState &reviewer : review.reviewers)
            m_columns.emplace_back(reviewer, answers.examined.value(reviewer.report.reviewer));
        for (const ChallengeState &state : review.challenges) {
            if (state.challenge.isContradiction() && state.challenge.isOnOwnFinding() && state.isUndecided())
                m_contradicted.insert(state.challenge.finding);
        }
    }

    [[nodiscard]] const std::vector<Column> &columns() const { return m_columns; }

    [[nodiscard]] MatrixFile fileOf(const QString &path, const ChangedFile *changed, const Findings &findings) const
    {
        Silence silence;
        for (const Column &column : m_columns)
            silence.append(path.isEmpty() ? CellState::NotInScope : column.silenceAbout(path));
        const auto rowFor = [&](const std::optional<QString> &function, const Findings &shown) {
            return rowOf(path, function, shown, silence);
        };
        MatrixFile file{.path = path, .row = rowFor(std::nullopt, findings)};
        file.row.line = changed && !changed->hunks.isEmpty() ? changed->hunks.first().newStart : 1;

        QMap<QString, Findings> byFunction;
        for (const FindingState *state : findings)
            byFunction[state->finding.evidence.function].append(state);
        QSet<QString> listed;
        for (const Function &function : changed ? changed->functions : QList<Function>()) {
            const bool matters =
                byFunction.contains(function.name) || changed->touches(Side::New, function.line, function.endLine);
            if (matters && !listed.contains(function.name)) {
                listed.insert(function.name);
                file.functions.emplace_back(rowFor(function.name, byFunction.take(function.name))).line = function.line;
            }
        }
        if (file.functions.isEmpty())
            return file;

        Findings outside;
        for (const Findings &rest : std::as_const(byFunction))
            outside += rest;
        if (!outside.isEmpty())
            file.functions.prepend(rowFor(QString(), outside));
        file.row.status = std::ranges::max(file.functions, {}, &MatrixRow::status).status;
        return file;
    }

private:
    /// For each column, what it means if that has nothing to say about a file.
    using Silence = QList<CellState>;

    [[nodiscard]] MatrixRow rowOf(const QString &path, const std::optional<QString> &function, const Findings &findings,
                                  const Silence &silence) const
    {
        MatrixRow row{.function = function.value_or(QString())};
        if (!findings.isEmpty())
            row.line = findings.first()->finding.evidence.place().value_or(Anchor()).line;
        row.cells.reserve(silence.size());
        for (const Column &column : m_columns) {
            MatrixCell cell = cellOf(column, path, function, findings);
            cell.state = cell.findings.isEmpty() ? silence[row.cells.size()] : CellState::Findings;
            row.cells.append(std::move(cell));
        }

        const auto reviewers = std::ranges::count(row.cells, CellState::Findings, &MatrixCell::state);
        if (std::ranges::any_of(findings,
                                [&](const FindingState *state) { return m_contradicted.contains(state->finding.id); }))
            row.status = RowStatus::Contradiction;
        else if (reviewers > 0)
            row.status = reviewers > 1 && !path.isEmpty() ? RowStatus::Overlap : RowStatus::Single;
        return row;
    }

    static MatrixCell cellOf(const Column &column, const QString &path, const std::optional<QString> &function,
                             const Findings &findings)
    {
        MatrixCell cell;
        for (const FindingState *state : findings) {
            if (state->finding.reviewer == column.report().reviewer)
                cell.findings.append(state->finding.id);
        }
        for (const AnchoredClearance &clearance : column.report().clearances) {
            if (column.speaks() && clearance.anchor.path == path && (!function || clearance.function == *function))
                cell.clearances.append(clearance.statement);
        }
        return cell;
    }

    std::vector<Column> m_columns;
    QSet<FindingId> m_contradicted;
};

const QString &pathOf(const FindingState &state)
{
    static const QString nowhere;
    const std::optional<Anchor> &place = state.finding.evidence.place();
    return place ? place->path : nowhere;
}

/// The findings to show in each file, or in each of some files, worst first.
QHash<QString, Findings> findingsByFile(const Review &review, const std::optional<QSet<QString>> &only)
{
    QHash<QString, Findings> files;
    for (const FindingState &state : review.findings) {
        if (isShown(state) && (!only || only->contains(pathOf(state))))
            files[pathOf(state)].append(&state);
    }
    for (Findings &findings : files)
        std::ranges::stable_sort(findings, std::greater{}, &FindingState::severity);
    return files;
}

/// A person's word on gaps. It may list thousands of paths, which are looked up and not matched.
class Explanation {
public:
    Explanation(const act::GapsExplained &explained, const Change &change) : m_reason(explained.reason)
    {
        QStringList globs;
        for (const QString &pattern : QStringList{explained.glob} + explained.more) {
            if (change.find(pattern))
                m_paths.insert(pattern);
            else
                globs.append(pattern);
        }
        m_globs = Globs(globs);
    }

    [[nodiscard]] bool covers(const QString &path) const { return m_paths.contains(path) || m_globs.match(path); }
    [[nodiscard]] const QString &reason() const { return m_reason; }

private:
    QString m_reason;
    QSet<QString> m_paths;
    Globs m_globs = Globs(QStringList());
};

QString explanationOf(const QString &path, const QList<Explanation> &explanations, const QSet<QString> &approved)
{
    const auto explained =
        std::ranges::find_if(explanations, [&](const Explanation &item) { return item.covers(path); });
    if (explained != explanations.end())
        return explained->reason();
    return approved.contains(path) ? Tr::tr("Only approved patches have changed it.") : QString();
}

void markUnexamined(MatrixFile &file, RowStatus status)
{
    file.row.status = status;
    for (MatrixRow &row : file.functions)
        row.status = status;
}

bool isExamined(const MatrixRow &row)
{
    return std::ranges::any_of(row.cells, [](const MatrixCell &cell) {
        return cell.state == CellState::Findings || cell.state == CellState::Clean;
    });
}

void noteUnknownCoverage(Review &review, const Builder &builder)
{
    for (qsizetype index = 0; index < review.reviewers.size(); ++index) {
        const Column &column = builder.columns()[static_cast<std::size_t>(index)];
        const bool hasUnknownCode =
            std::ranges::any_of(std::as_const(review.matrix.files), [&](const MatrixFile &file) {
                return file.row.status != RowStatus::NotCode && file.row.cells[index].state == CellState::Unknown;
            });
        review.reviewers[index].coverageUnknown =
            column.speaks() && !column.hasKnownScope() && !column.report().listsFiles && hasUnknownCode;
    }
}

/// Builds every file's rows, or those of the `stale` files and keeps the others.
void build(Review &review, const Record &record, const GapAnswers &answers, const std::optional<QSet<QString>> &stale)
{
    QList<Explanation> explanations;
    for (const auto &explained : record.all<act::GapsExplained>())
        explanations.prepend({std::get<act::GapsExplained>(explained.entry->act), review.change});

    Matrix matrix{.notInvoked = specialistNames()};
    for (const ReviewerState &reviewer : std::as_const(review.reviewers))
        matrix.notInvoked.removeAll(specialistOf(reviewer.report));
    const QSet<QString> approved = pathsOfApprovedPatches(review, record);
    const Builder builder(review, answers);
    const QHash<QString, Findings> findings = findingsByFile(review, stale);

    // Every changed file has a row, and so has every other file with findings to show.
    QMap<QString, const MatrixFile *> kept;
    for (const ChangedFile &file : std::as_const(review.change.files))
        kept.insert(file.path, nullptr);
    for (auto entry = findings.begin(); entry != findings.end(); ++entry)
        kept.insert(entry.key(), nullptr);
    for (const MatrixFile &file : std::as_const(review.matrix.files)) {
        if (stale && !stale->contains(file.path))
            kept.insert(file.path, &file);
    }

    for (const auto &[path, earlier] : kept.asKeyValueRange()) {
        const ChangedFile *changed = review.change.find(path);
        MatrixFile &file =
            matrix.files.emplace_back(earlier ? *earlier : builder.fileOf(path, changed, findings.value(path)));
        const bool counts = changed && isCode(*changed);
        if (!earlier && !isExamined(file.row)) {
            file.explanation = counts ? explanationOf(file.path, explanations, approved) : QString();
            const RowStatus ofCode = file.explanation.isEmpty() ? RowStatus::Gap : RowStatus::Explained;
            markUnexamined(file, counts ? ofCode : RowStatus::NotCode);
        }
        matrix.codeFiles += counts ? 1 : 0;
        matrix.coveredFiles += counts && file.row.status != RowStatus::Gap ? 1 : 0;
    }
    std::ranges::stable_partition(matrix.files, [](const MatrixFile &file) { return !file.path.isEmpty(); });

    review.matrix = matrix;
    noteUnknownCoverage(review, builder);
}

} // namespace

void buildMatrix(Review &review, const Record &record, const GapAnswers &answers)
{
    build(review, record, answers, std::nullopt);
}

void rebuildMatrix(Review &review, const QList<const FindingState *> &changed, const Record &record,
                   const GapAnswers &answers)
{
    QSet<QString> stale;
    for (const FindingState *state : changed)
        stale.insert(pathOf(*state));
    // A ruling on one side of a contradiction ends it for the other.
    for (const ChallengeState &state : std::as_const(review.challenges)) {
        if (const FindingState *side =
                state.challenge.isContradiction() ? review.finding(state.challenge.finding) : nullptr)
            stale.insert(pathOf(*side));
    }
    build(review, record, answers, stale);
}

} // namespace gavel
