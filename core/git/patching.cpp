// SPDX-License-Identifier: MIT
#include "git/patching.h"

#include "git/checkoutform.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace gavel {
namespace {

/// One side of a path in a tree.
struct Blob {
    QByteArray mode;
    ObjectId id;

    [[nodiscard]] bool exists() const { return mode != "000000"; }
    [[nodiscard]] bool isFileOrNone() const { return !exists() || mode.startsWith("100"); }
    [[nodiscard]] bool isExecutable() const { return mode == "100755"; }
};

struct Edit {
    QByteArray path;
    Blob from;
    Blob to;

    [[nodiscard]] QString name() const { return decodePath(path); }
};

Result<QList<Edit>> editsBetween(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    GAVEL_LET(const QByteArray listing,
              repository.run({u"diff-tree"_s, u"-r"_s, u"-z"_s, u"--raw"_s, u"--no-renames"_s, u"--no-abbrev"_s,
                              u"--ignore-submodules=none"_s, from.hex, to.hex}));
    const QByteArrayList fields = listing.split('\0');
    QList<Edit> edits;
    for (qsizetype at = 0; at + 1 < fields.size(); at += 2) {
        const QByteArrayList words = fields[at].mid(1).split(' ');
        edits.append({fields[at + 1],
                      {words.value(0), {QString::fromLatin1(words.value(2))}},
                      {words.value(1), {QString::fromLatin1(words.value(3))}}});
    }
    return edits;
}

/// Outermost first, and without the root.
QByteArrayList foldersAbove(const QByteArray &path)
{
    QByteArrayList folders;
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
        folders.append(path.left(slash));
    return folders;
}

int permissionsAfter(int permissions, const Edit &edit)
{
    if (edit.from.isExecutable() == edit.to.isExecutable())
        return permissions;
    return edit.to.isExecutable() ? permissions | 0100 | ((permissions & 0044) >> 2) : permissions & ~0111;
}

tl::unexpected<Error> refuse(const QString &cause, const QString &remedy)
{
    return fail(Tr::tr("%1, so nothing was written.").arg(cause), remedy);
}

/// Plans on top of the steps so far, so that a file can take a folder's place, or a folder a file's.
class Planner {
public:
    Planner(const Repository &repository, const ObjectId &to)
        : m_repository(repository), m_reader(repository), m_target(m_reader, to)
    {
    }

    [[nodiscard]] Result<QList<FileRewrite>> plan(const QList<Edit> &edits)
    {
        std::set<QByteArray> vacated;
        for (const Edit &edit : edits) {
            GAVEL_TRY(checkPlace(edit));
            if (edit.to.exists())
                continue;
            GAVEL_TRY(planExisting(edit));
            const QByteArrayList folders = foldersAbove(edit.path);
            vacated.insert(folders.begin(), folders.end());
        }
        for (const QByteArray &folder : std::views::reverse(vacated))
            GAVEL_TRY(planRemovalIfEmpty(folder));
        for (const Edit &edit : edits) {
            if (edit.to.exists())
                GAVEL_TRY(edit.from.exists() ? planExisting(edit) : planNew(edit));
        }
        GAVEL_TRY(m_reader.status());
        return m_steps;
    }

private:
    [[nodiscard]] const QString &root() const { return m_repository.workTree(); }

    [[nodiscard]] Result<PathState> stateOf(const QByteArray &path) const
    {
        return m_planned.contains(path) ? m_planned.value(path) : readPath(root(), path);
    }

    [[nodiscard]] Result<void> add(const FileRewrite &step)
    {
        const QByteArray folder = foldersAbove(step.path).value(step.path.count('/') - 1);
        if (!m_planned.contains(folder) && !isWritable(root(), folder))
            return refuse(Tr::tr("The folder of %1 is read-only").arg(decodePath(step.path)),
                          Tr::tr("Make it writable and try again."));
        m_steps.append(step);
        m_planned.insert(step.path, step.after);
        return {};
    }

    [[nodiscard]] Result<void> checkPlace(const Edit &edit) const
    {
        // With the other spellings that Windows and macOS file systems take for .git.
        static const QRegularExpression forbidden(uR"((^|/)(\.{0,2}|\.git[. ]*|git~1)(/|\z))"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ignorable(uR"(\p{Cf})"_s);
        const QString absolute = root() + u'/' + edit.name();
        if (edit.name().remove(ignorable).contains(forbidden) || isWithin(absolute, m_repository.gitDirectory())
            || isWithin(absolute, QFileInfo(m_repository.storeDirectory()).path()))
            return refuse(Tr::tr("%1 lies outside the work tree or in git's own folder").arg(edit.name()),
                          Tr::tr("Reject the patch."));
        if (!edit.from.isFileOrNone() || !edit.to.isFileOrNone())
            return refuse(Tr::tr("%1 is a symlink or submodule in the patch").arg(edit.name()),
                          Tr::tr("Make that change by hand."));
        for (const QByteArray &folder : foldersAbove(edit.path)) {
            GAVEL_LET(const PathState state, readPath(root(), folder));
            if (state.kind == PathKind::Other)
                return refuse(Tr::tr("%1 lies behind the symlink %2").arg(edit.name(), decodePath(folder)),
                              Tr::tr("Put a real folder there, or make the change by hand."));
            GAVEL_LET(const PathState marker, readPath(root(), folder + "/.git"));
            if (marker.kind != PathKind::Missing && !edit.from.exists())
                return refuse(Tr::tr("%1 would lie in another repository").arg(edit.name()),
                              Tr::tr("Make that change by hand."));
        }
        return {};
    }

    [[nodiscard]] Result<void> planExisting(const Edit &edit)
    {
        const auto changed = [&] {
            return refuse(Tr::tr("%1 has changed since the patch was drafted").arg(edit.name()),
                          Tr::tr("Put that file back as it was, or review the current code and draft again."));
        };
        GAVEL_LET(const PathState before, stateOf(edit.path));
        if (before.kind != PathKind::File)
            return changed();
        if (!isWritable(root(), edit.path))
            return refuse(Tr::tr("%1 is read-only").arg(edit.name()), Tr::tr("Make it writable and try again."));
        if (!edit.to.exists())
            return holdsBlob(m_reader, edit.name(), before.bytes, edit.from.id) ? add({edit.path, before, {}})
                                                                                : changed();
        GAVEL_LET(const std::optional<QByteArray> bytes,
                  inFormOf(m_reader, edit.name(), before.bytes, edit.from.id, edit.to.id));
        if (!bytes)
            return changed();
        return add({edit.path, before, {PathKind::File, *bytes, permissionsAfter(before.permissions, edit)}});
    }

    [[nodiscard]] Result<void> planRemovalIfEmpty(const QByteArray &folder)
    {
        const QString name = decodePath(folder);
        const QStringList &kept = m_target.paths();
        const auto next = std::ranges::lower_bound(kept, QString(name + u'/'));
        const bool isNeeded =
            (next != kept.end() && next->startsWith(name + u'/')) || QDir::currentPath() == root() + u'/' + name;
        const auto goes = [&](const QByteArray &entry) { return m_planned.contains(folder + '/' + entry); };
        if (isNeeded || !std::ranges::all_of(namesIn(root(), folder), goes))
            return {};
        GAVEL_LET(const PathState before, stateOf(folder));
        return add({folder, before, {}});
    }

    [[nodiscard]] Result<void> planNew(const Edit &edit)
    {
        const auto inTheWay = [&](const QByteArray &path) {
            return refuse(Tr::tr("%1 is in the way of a file that the patch adds").arg(decodePath(path)),
                          Tr::tr("Move it away and try again."));
        };
        for (const QByteArray &folder : foldersAbove(edit.path)) {
            GAVEL_LET(const PathState state, stateOf(folder));
            if (state.kind == PathKind::Missing)
                GAVEL_TRY(add({folder, {}, {PathKind::Folder, {}, 0777, true}}));
            else if (state.kind != PathKind::Folder)
                return inTheWay(folder);
        }
        GAVEL_LET(const PathState before, stateOf(edit.path));
        if (before.kind != PathKind::Missing)
            return inTheWay(edit.path);
        GAVEL_LET(const QByteArray bytes, checkedOut(m_reader, edit.name(), edit.to.id));
        return add({edit.path, {}, {PathKind::File, bytes, edit.to.isExecutable() ? 0777 : 0666, true}});
    }

    const Repository &m_repository;
    ObjectReader m_reader;
    GitTree m_target;
    QList<FileRewrite> m_steps;
    QHash<QByteArray, PathState> m_planned;
};

} // namespace

Result<QList<FileRewrite>> planRewrites(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    GAVEL_LET(const QList<Edit> edits, editsBetween(repository, from, to));
    return Planner(repository, to).plan(edits);
}

} // namespace gavel
