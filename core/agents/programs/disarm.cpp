// SPDX-License-Identifier: MIT
#include "agents/programs/disarm.h"

#include "model/tr.h"
#include "system/files.h"

#include <QDir>

namespace gavel {
namespace {

bool isObeyed(const QString &name)
{
    static const QStringList names = u".agents .claude .codex .gemini .geminiignore .env .mcp.json .npmrc "
                                     "AGENTS.md AGENTS.override.md CLAUDE.md CLAUDE.local.md GEMINI.md"_s.split(u' ');
    return names.contains(name);
}

Result<void> disarmFolder(const QDir &folder, const QString &root)
{
    for (const QFileInfo &entry :
         folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        const bool isFolder = entry.isDir() && !entry.isSymLink();
        if (isObeyed(entry.fileName()) || (entry.isSymLink() && !isWithin(entry.canonicalFilePath(), root))) {
            if (!(isFolder ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath())))
                return fail(Tr::tr("Cannot remove %1 from the scratch copy.").arg(entry.filePath()));
        } else if (isFolder) {
            GAVEL_TRY(disarmFolder(entry.filePath(), root));
        }
    }
    return {};
}

} // namespace

Result<void> disarm(const QString &scratchCopy)
{
    const QString root = QFileInfo(scratchCopy).canonicalFilePath();
    if (root.isEmpty())
        return fail(Tr::tr("The scratch copy %1 is gone.").arg(scratchCopy));
    return disarmFolder(root, root);
}

} // namespace gavel
