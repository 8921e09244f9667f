// SPDX-License-Identifier: MIT
#include "git/checkoutform.h"

#include "model/tr.h"

#include <QCryptographicHash>

namespace gavel {
namespace {

bool isBlob(const QByteArray &bytes, const ObjectId &id)
{
    constexpr qsizetype sha1Digits = 40;
    QCryptographicHash hash(id.hex.size() == sha1Digits ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    hash.addData(QByteArray("blob " + QByteArray::number(bytes.size()) + '\0'));
    hash.addData(bytes);
    return hash.result().toHex() == id.hex.toLatin1();
}

/// git does not check what it reads against its id.
Result<QByteArray> readChecked(ObjectReader &reader, const QString &path, const ObjectId &id)
{
    std::optional<QByteArray> bytes = reader.read(id);
    if (!bytes || !isBlob(*bytes, id))
        return fail(Tr::tr("The stored content of %1 is missing or damaged, so nothing was written.").arg(path),
                    Tr::tr("Draft the patch again."));
    return std::move(*bytes);
}

bool isStoredAs(const Repository &repository, const QString &path, const QByteArray &file, const ObjectId &blob)
{
    return repository.runForId({u"hash-object"_s, u"--stdin"_s, u"--path="_s + path}, {.input = file}) == blob;
}

/// Each line that the file has too ends as it does there, and a new one as most do.
QByteArray withLineEndsOf(const QByteArray &file, const QByteArray &text)
{
    QHash<QByteArray, QList<bool>> crlfOfLine;
    for (QByteArray &line : file.split('\n')) {
        const bool crlf = line.endsWith('\r');
        line.chop(crlf ? 1 : 0);
        crlfOfLine[line].append(crlf);
    }
    const bool mostlyCrlf = 2 * file.count("\r\n") > file.count('\n');
    QByteArrayList lines = text.split('\n');
    for (qsizetype index = 0; index + 1 < lines.size(); ++index) {
        QList<bool> &ends = crlfOfLine[lines[index]];
        const bool isBlank = lines[index].isEmpty();
        if (ends.isEmpty() || isBlank ? mostlyCrlf : ends.takeFirst())
            lines[index] += '\r';
    }
    return lines.join('\n');
}

} // namespace

Result<QByteArray> checkedOut(ObjectReader &reader, const QString &path, const ObjectId &blob)
{
    GAVEL_TRY(readChecked(reader, path, blob));
    return reader.repository().run({u"cat-file"_s, u"--filters"_s, u"--path="_s + path, blob.hex});
}

Result<std::optional<QByteArray>> inFormOf(ObjectReader &reader, const QString &path, const QByteArray &file,
                                           const ObjectId &from, const ObjectId &to)
{
    GAVEL_LET(QByteArray stored, readChecked(reader, path, to));
    if (isBlob(file, from))
        return stored;
    if (checkedOut(reader, path, from) == file)
        return checkedOut(reader, path, to);
    // An editor's CRLF, which git takes out when it stores the file and would not put back.
    QByteArray converted = withLineEndsOf(file, stored);
    if (isStoredAs(reader.repository(), path, file, from) && isStoredAs(reader.repository(), path, converted, to))
        return converted;
    return std::nullopt;
}

bool holdsBlob(ObjectReader &reader, const QString &path, const QByteArray &file, const ObjectId &blob)
{
    return isBlob(file, blob) || checkedOut(reader, path, blob) == file
           || isStoredAs(reader.repository(), path, file, blob);
}

} // namespace gavel
