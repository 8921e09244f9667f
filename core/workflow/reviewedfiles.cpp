// SPDX-License-Identifier: MIT
#include "workflow/reviewedfiles.h"

#include "git/gittree.h"
#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

#include <QDir>

namespace gavel {
namespace {

QString spaceOf(const Workspace &workspace)
{
    return reviewedFilesSpace(workspace.selectedName());
}

/// Names both versions of a snapshot's files.
class Stamps {
public:
    Stamps(const Repository &repository, const Snapshot &snapshot)
        : m_reader(repository), m_before(m_reader, snapshot.baseTree), m_after(m_reader, snapshot.headTree)
    {
    }

    [[nodiscard]] QByteArray of(const ChangedFile &file) const
    {
        return u"%1 %2 %3 %4"_s
            .arg(m_before.contentId(file.oldPath).hex, QString::number(m_before.modeOf(file.oldPath), 8),
                 m_after.contentId(file.path).hex, QString::number(m_after.modeOf(file.path), 8))
            .toLatin1();
    }

    [[nodiscard]] Result<void> status() const { return m_reader.status(); }

private:
    ObjectReader m_reader;
    GitTree m_before;
    GitTree m_after;
};

Result<QList<const ChangedFile *>> filesAt(const Change &change, const QString &given)
{
    const QString path = QDir::cleanPath(given);
    if (const ChangedFile *file = change.find(path))
        return QList{file};
    QList<const ChangedFile *> files;
    const QString folder = path == u'.' ? QString() : path + u'/';
    for (const ChangedFile &file : change.files) {
        if (file.path.startsWith(folder))
            files.append(&file);
    }
    if (files.isEmpty())
        return fail(Tr::tr("The change has no file or folder %1.").arg(given), Tr::tr("gavel files lists its files."));
    return files;
}

} // namespace

Result<ReviewedFiles> reviewedFiles(Workspace &workspace, const Snapshot &snapshot, const Change &change,
                                    const ReviewedFiles &known)
{
    const Context &context = workspace.context();
    ReviewedFiles files{.snapshot = snapshot.id};
    GAVEL_LET(files.stored, context.store().localValues(spaceOf(workspace)));
    if (known.snapshot == snapshot.id && known.stored == files.stored)
        return known;
    const Stamps stamps(context.repository(), snapshot);
    for (const auto &[path, stamp] : std::as_const(files.stored).asKeyValueRange()) {
        if (const ChangedFile *file = change.find(path))
            (stamps.of(*file) == stamp ? files.reviewed : files.changedSince).insert(path);
    }
    GAVEL_TRY(stamps.status());
    return files;
}

Result<ReviewedFiles> markReviewed(Workspace &workspace, const Snapshot &snapshot, const Change &change,
                                   const QStringList &paths, bool reviewed)
{
    Context &context = workspace.context();
    const Stamps stamps(context.repository(), snapshot);
    QHash<QString, QByteArray> marks;
    for (const QString &path : paths) {
        GAVEL_LET(const QList<const ChangedFile *> files, filesAt(change, path));
        for (const ChangedFile *file : files)
            marks.insert(file->path, reviewed ? stamps.of(*file) : QByteArray());
    }
    GAVEL_TRY(stamps.status());
    GAVEL_TRY(context.store().transact([&]() -> Result<void> {
        for (const auto &[path, stamp] : std::as_const(marks).asKeyValueRange())
            GAVEL_TRY(context.store().setLocalValue(spaceOf(workspace), path, stamp));
        return {};
    }));
    return reviewedFiles(workspace, snapshot, change);
}

QString reviewedFilesSpace(const QString &review)
{
    return u"reviewed/"_s + review;
}

} // namespace gavel
