// SPDX-License-Identifier: MIT
#include "model/id.h"

#include <QCryptographicHash>

namespace gavel {

ContentHash hashOf(const QByteArray &bytes)
{
    return {QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex())};
}

QString hashOfParts(const QStringList &parts)
{
    QByteArray joined;
    for (const QString &part : parts) {
        const QByteArray bytes = part.toUtf8();
        joined += QByteArray::number(bytes.size()) + ':' + bytes;
    }
    return hashOf(joined).hex;
}

QString shortHashOfParts(const QStringList &parts)
{
    return hashOfParts(parts).left(12);
}

} // namespace gavel
