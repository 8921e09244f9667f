// SPDX-License-Identifier: MIT
#include "git/scratchcopy.h"

#include "model/tr.h"

#include <QDir>

namespace gavel {

ScratchCopy::ScratchCopy(Repository repository, ScratchFolder folder)
    : m_repository(std::move(repository)), m_folder(std::move(folder))
{
    m_call.indexFile = m_folder.filePath(u"index"_s);
    // Some tools take the project's name from its folder.
    m_call.workTree = m_folder.filePath(u"tree/"_s + QFileInfo(m_repository.workTree()).fileName());
}

Result<ScratchCopy> ScratchCopy::create(const Repository &repository, const ObjectId &tree)
{
    GAVEL_LET(ScratchFolder folder, ScratchFolder::make());
    ScratchCopy copy(repository, std::move(folder));
    if (!QDir().mkpath(copy.root()))
        return fail(Tr::tr("Cannot make a scratch copy in %1.").arg(QDir::tempPath()),
                    Tr::tr("Check that the disk has room, or set TMPDIR."));
    GAVEL_TRY(repository.run({u"read-tree"_s, tree.hex}, copy.m_call));
    GAVEL_TRY(repository.run({u"checkout-index"_s, u"--all"_s, u"--index"_s}, copy.m_call));
    return copy;
}

Result<ObjectId> ScratchCopy::currentTree() const
{
    GAVEL_TRY(m_repository.run({u"add"_s, u"--update"_s}, m_call));
    return m_repository.runForId({u"write-tree"_s}, m_call);
}

Result<QStringList> ScratchCopy::newFiles() const
{
    GAVEL_LET(const QByteArray listed,
              m_repository.run({u"ls-files"_s, u"-z"_s, u"--others"_s, u"--exclude-standard"_s}, m_call));
    QStringList paths = decodePaths(listed);
    paths.removeIf([](const QString &path) { return path.endsWith(u'/'); }); // a repository within the copy
    return paths;
}

Result<void> ScratchCopy::track(const QStringList &paths) const
{
    GitCall call = m_call;
    for (const QString &path : paths)
        call.input += path.toUtf8() + '\0';
    GAVEL_TRY(
        m_repository.run({u"update-index"_s, u"--add"_s, u"--remove"_s, u"--replace"_s, u"-z"_s, u"--stdin"_s}, call));
    return {};
}

} // namespace gavel
