// SPDX-License-Identifier: MIT
#include "system/files.h"

#include "model/tr.h"

#include <QDir>
#include <QSaveFile>

namespace gavel {

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return fail(Tr::tr("There is no file %1.").arg(path), Tr::tr("Check the path."));
    if (QFileInfo(path).isDir())
        return fail(Tr::tr("%1 is a folder.").arg(path), Tr::tr("Name a file."));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
}

Result<QByteArray> readStandardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read standard input: %1.").arg(input.errorString()));
    return input.readAll();
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return fail(Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    return {};
}

bool isWithin(const QString &path, const QString &directory)
{
    return path == directory || path.startsWith(directory.endsWith(u'/') ? directory : directory + u'/');
}

} // namespace gavel
