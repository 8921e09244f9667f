// SPDX-License-Identifier: MIT
#include "filecommands.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "model/tr.h"
#include "workflow/reviewedfiles.h"
#include "workflow/workspace.h"

#include <QDir>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace gavel::cli {
namespace {

/// As a shell completes them, from the current folder; or else as they are listed, from the repository's root.
QStringList fromRoot(const QStringList &paths, const QString &root, const Change &change)
{
    QStringList found;
    for (const QString &path : paths) {
        const QString fromHere = QDir(root).relativeFilePath(QDir::current().absoluteFilePath(path));
        const bool isChanged = std::ranges::any_of(change.files, [&](const ChangedFile &file) {
            return file.path == fromHere || file.path.startsWith(fromHere + u'/');
        });
        found.append(isChanged ? fromHere : path);
    }
    return found;
}

QHash<QString, int> clustersInPlayByFile(const Review &review)
{
    QHash<QString, int> counts;
    for (const Cluster &cluster : review.clusters) {
        const auto place = review.finding(cluster.findings.constFirst())->finding.evidence.place();
        if (cluster.inPlay && place)
            ++counts[place->path];
    }
    return counts;
}

QString statusText(const ChangedFile &file)
{
    switch (file.status) {
    case FileStatus::Added: return Tr::tr("added", "of a file");
    case FileStatus::Deleted: return Tr::tr("deleted", "of a file");
    case FileStatus::Renamed: return Tr::tr("renamed from %1").arg(file.oldPath);
    case FileStatus::Modified: break;
    }
    return {};
}

QStringList rowOf(const ChangedFile &file, int findings, const ReviewedFiles &marks)
{
    QStringList remarks{findings > 0 ? Tr::tr("%n finding(s)", nullptr, findings) : QString(), statusText(file),
                        marks.changedSince.contains(file.path) ? Tr::tr("changed since you reviewed it") : QString()};
    remarks.removeAll(QString());
    return {marks.reviewed.contains(file.path) ? u"[x]"_s : u"[ ]"_s, file.path,
            file.content == FileContent::Binary ? Tr::tr("binary", "of a file")
                                                : u"+%1 -%2"_s.arg(file.added()).arg(file.removed()),
            remarks.join(u", "_s)};
}

QJsonObject fileJson(const ChangedFile &file, int findings, const ReviewedFiles &marks)
{
    return {{u"path"_s, file.path},
            {u"old_path"_s, orNull(file.oldPath)},
            {u"status"_s, wireName(file.status)},
            {u"content"_s, wireName(file.content)},
            {u"added"_s, file.added()},
            {u"removed"_s, file.removed()},
            {u"findings"_s, findings},
            {u"reviewed"_s, marks.reviewed.contains(file.path)},
            {u"changed_since_reviewed"_s, marks.changedSince.contains(file.path)}};
}

} // namespace

Result<ExitStatus> filesCommand(Workspace &workspace, const Invocation &call, const FileArguments &arguments)
{
    GAVEL_LET(const Review review, workspace.review());
    const Change &change = review.change;
    if (!arguments.reviewed.isEmpty() || !arguments.unreviewed.isEmpty()) {
        const bool reviewed = arguments.unreviewed.isEmpty();
        const QStringList paths =
            fromRoot(reviewed ? arguments.reviewed : arguments.unreviewed, workspace.location().workTree, change);
        GAVEL_TRY(markReviewed(workspace, review.snapshot, change, paths, reviewed));
    }
    GAVEL_LET(const ReviewedFiles marks, reviewedFiles(workspace, review.snapshot, change));

    const QHash<QString, int> findings = clustersInPlayByFile(review);
    QJsonArray files;
    QList<QStringList> rows;
    for (const ChangedFile &file : change.files) {
        if (arguments.leftOnly && marks.reviewed.contains(file.path))
            continue;
        files.append(fileJson(file, findings.value(file.path), marks));
        rows.append(rowOf(file, findings.value(file.path), marks));
    }
    const int count = static_cast<int>(change.files.size());
    return print(call, {{u"files"_s, files}, {u"total"_s, count}, {u"reviewed"_s, marks.reviewed.size()}},
                 QStringList{Tr::tr("%1 of %n file(s) reviewed", nullptr, count).arg(marks.reviewed.size())}
                     + table(rows));
}

} // namespace gavel::cli
