// SPDX-License-Identifier: MIT
#include "system/files.h"

#include "model/limits.h"
#include "model/tr.h"

#include <QDir>
#include <QSaveFile>

namespace gavel {
namespace {

/// A pipe or a device does not say how much it holds.
Result<QByteArray> readWithinLimit(QFile &file, const QString &name)
{
    const auto tooLarge = [&] {
        return fail(Tr::tr("%1 holds more than %2 MB, which is the most that Gavel reads.")
                        .arg(name, QString::number(limits::inputBytes / limits::megabyte)),
                    Tr::tr("Split it, or leave out what is not about the change."));
    };
    if (file.size() > limits::inputBytes)
        return tooLarge();
    constexpr qint64 firstRoom = 64 * qint64{1024};
    constexpr qint64 spareRoom = 256; // with which a JSON parser needs no copy
    QByteArray bytes(file.size() > 0 ? file.size() + spareRoom : firstRoom, Qt::Uninitialized);
    for (qint64 size = 0;;) {
        const qint64 count = file.read(bytes.data() + size, bytes.size() - size);
        if (count < 0)
            return fail(Tr::tr("Cannot read %1: %2.").arg(name, file.errorString()));
        size += count;
        if (size > limits::inputBytes)
            return tooLarge();
        if (count == 0) {
            bytes.resize(size);
            return bytes;
        }
        if (size == bytes.size()) {
            bytes.reserve(std::min(2 * size, limits::inputBytes + 1));
            bytes.resize(bytes.capacity());
        }
    }
}

} // namespace

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return fail(Tr::tr("There is no file %1.").arg(path), Tr::tr("Check the path."));
    if (QFileInfo(path).isDir())
        return fail(Tr::tr("%1 is a folder.").arg(path), Tr::tr("Name a file."));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return readWithinLimit(file, path);
}

Result<QByteArray> readStandardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read standard input: %1.").arg(input.errorString()));
    return readWithinLimit(input, Tr::tr("The standard input"));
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
