// SPDX-License-Identifier: MIT
#include "rules/gaps.h"

#include "model/tr.h"
#include "rules/challengestate.h"
#include "rules/changetopics.h"
#include "rules/filekinds.h"
#include "rules/reviewers.h"
#include "rules/sensitivepaths.h"
#include "rules/specialists.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

using Files = QList<const MatrixFile *>;

QString folderPrefixOf(const QString &path)
{
    return path.left(path.lastIndexOf(u'/') + 1);
}

/// The specialists that a file calls for, the best first.
QStringList specialistsFor(const QString &path)
{
    static const QRegularExpression deployed(
        uR"((?i)dockerfile|\.(?:tf|hcl|bicep|sh)$|(?:^|/)(?:deploy|infra|k8s|helm)\w*/)"_s);
    static const QRegularExpression test(uR"((?i)(?<![a-z])(?:tests?|specs?)(?![a-z]))"_s);
    if (isFrontEndPath(path))
        return {u"frontier"_s, u"code-review"_s, u"bug-review"_s};
    if (path.contains(test))
        return {u"code-review"_s, u"bug-review"_s, u"quality-review"_s};
    if (hasSecurityName(path))
        return {u"security-review"_s, u"mr-robot"_s, u"bug-review"_s, u"code-review"_s};
    if (path.contains(deployed))
        return {u"mr-robot"_s, u"security-review"_s, u"code-review"_s};
    return {u"bug-review"_s, u"code-review"_s, u"quality-review"_s};
}

/// A reviewer that can be asked, and what it is known to have read.
struct GapCandidate {
    qsizetype column = 0;
    QString name;
    QString specialist;
    QSet<QString> folders;
    QSet<QString> suffixes;

    /// Its field comes first, and then having read files nearby or alike.
    [[nodiscard]] auto relevanceTo(const QString &path, const QStringList &specialists) const
    {
        const qsizetype rank = specialists.indexOf(specialist);
        return std::tuple(rank < 0 ? 0 : specialists.size() - rank, folders.contains(folderPrefixOf(path)),
                          suffixes.contains(suffixOrNameOf(path)), specialist.isEmpty());
    }
};

QList<GapCandidate> candidatesOf(const Review &review)
{
    QList<GapCandidate> candidates;
    for (qsizetype column = 0; column < review.reviewers.size(); ++column) {
        const Report &report = review.reviewers.at(column).report;
        if (!isPresent(review.reviewers.at(column)) || report.analyser || report.byPerson)
            continue;
        GapCandidate &candidate = candidates.emplace_back(GapCandidate{column, report.reviewer, specialistOf(report)});
        for (const QString &path : report.examinedPaths) {
            candidate.folders.insert(folderPrefixOf(path));
            candidate.suffixes.insert(suffixOrNameOf(path));
        }
    }
    return candidates;
}

/// Empty if the file is outside every reviewer's scope, or those whose it is have failed.
QString mostRelevant(const QList<GapCandidate> &candidates, const MatrixFile &file)
{
    const QStringList specialists = candidates.size() > 1 ? specialistsFor(file.path) : QStringList();
    const GapCandidate *best = nullptr;
    for (const GapCandidate &candidate : candidates) {
        if (file.row.cells.at(candidate.column).state == CellState::Unknown
            && (!best || candidate.relevanceTo(file.path, specialists) > best->relevanceTo(file.path, specialists)))
            best = &candidate;
    }
    return best ? best->name : QString();
}

/// By folder, going up the tree until there are few enough.
QMap<QString, Files> grouped(const Files &files)
{
    constexpr qsizetype mostGroups = 10;
    qsizetype depth = 0;
    for (const MatrixFile *file : files)
        depth = std::max(depth, file->path.count(u'/'));
    for (;; --depth) {
        QMap<QString, Files> groups;
        for (const MatrixFile *file : files) {
            const int kept = static_cast<int>(std::min(depth, file->path.count(u'/')));
            groups[kept == 0 ? QString() : file->path.section(u'/', 0, kept - 1) + u'/'].append(file);
        }
        if (groups.size() <= mostGroups)
            return groups;
    }
}

Challenge challengeOver(const QStringList &paths, const QString &folder)
{
    constexpr qsizetype mostListed = 40;
    const auto count = static_cast<int>(paths.size());
    QString listed = paths.mid(0, mostListed).join(u", "_s);
    if (count > mostListed)
        listed = Tr::tr("%1 and %2 more").arg(listed, QString::number(count - mostListed));
    const QString group = folder.isEmpty() ? Tr::tr("%n changed file(s)", nullptr, count)
                                           : Tr::tr("%n changed file(s) in %1", nullptr, count).arg(folder);
    const QString position = Tr::tr("No reviewer is known to have looked at %1.").arg(listed);
    return {.type = ChallengeType::Completeness,
            .position = position,
            .question = Tr::tr("%1 What do you find there?").arg(position),
            .evidenceRequired =
                Tr::tr("As corrected: each file or folder that you have read, with what you checked, and any findings "
                       "as the amended finding. As withdrawn: that you leave it to others."),
            .ground = Ground::Gap,
            .title = Tr::tr("Nobody looked at %1").arg(count == 1 ? paths.first() : group),
            .paths = paths};
}

ChallengeState stateOver(const Files &files, const QString &folder, const QString &reviewer, const GapAnswers &answers,
                         const Exchanges &exchanges)
{
    QStringList all;
    QStringList open;
    QString explanation;
    for (const MatrixFile *file : files) {
        all.append(file->path);
        if (file->row.status == RowStatus::Gap)
            open.append(file->path);
        else if (file->row.status == RowStatus::Explained)
            explanation = file->explanation;
    }
    Challenge challenge = challengeOver(open.isEmpty() ? all : open, folder);
    challenge.reviewer = reviewer;
    challenge.id = {shortHashOfParts({wireName(Ground::Gap), answers.since.hex, reviewer, folder})};
    ChallengeState state = omissionState(challenge, exchanges);
    if (open.isEmpty() && state.status != ChallengeStatus::Settled) {
        state.status = explanation.isEmpty() ? ChallengeStatus::Settled : ChallengeStatus::Waived;
        state.waiver = explanation;
        if (state.rounds.size() > 1 && !state.rounds.last().response)
            state.rounds.removeLast();
    }
    return state;
}

} // namespace

GapAnswers gapAnswersOf(const Record &record, const Exchanges &exchanges)
{
    const QList<SnapshotId> lineage = record.lineage();
    GapAnswers answers{.since = lineage.value(lineage.size() - 1)};
    const auto take = [&](const JudgedAnswer &answer) {
        // One that code failed for leaving files out still speaks for those that it named.
        const bool holds =
            answer.outcome == ResponseOutcome::Accepted || answer.act->outcome == ResponseOutcome::Failed;
        for (const QString &path : lineage.contains(answer.act->snapshot) ? answer.act->paths : QStringList()) {
            answers.askedOf.insert(path, answer.act->reviewer);
            if (holds)
                answers.examined[answer.act->reviewer].insert(path);
        }
    };
    for (const QList<ExchangeRound> &rounds : exchanges.all()) {
        for (const ExchangeRound &round : rounds)
            std::ranges::for_each(round, take);
    }
    return answers;
}

QList<ChallengeState> gapChallenges(const Review &review, const GapAnswers &answers, const Exchanges &exchanges)
{
    const QList<GapCandidate> candidates = candidatesOf(review);
    QMap<QString, Files> byReviewer;
    for (const MatrixFile &file : review.matrix.files) {
        const QString asked = answers.askedOf.value(file.path);
        if (std::ranges::find(candidates, asked, &GapCandidate::name) != candidates.end())
            byReviewer[asked].append(&file);
        else if (file.row.status == RowStatus::Gap || file.row.status == RowStatus::Explained)
            byReviewer[mostRelevant(candidates, file)].append(&file);
    }
    byReviewer.remove(QString());

    QList<ChallengeState> states;
    for (auto files = byReviewer.cbegin(); files != byReviewer.cend(); ++files) {
        const QMap<QString, Files> groups = grouped(*files);
        for (auto group = groups.cbegin(); group != groups.cend(); ++group)
            states.append(stateOver(*group, group.key(), files.key(), answers, exchanges));
    }
    return states;
}

} // namespace gavel
