// SPDX-License-Identifier: MIT
#include "agents/redact.h"

#include <QUrl>

using namespace Qt::StringLiterals;

namespace gavel {

QString withoutKey(QString text, const QString &key)
{
    constexpr qsizetype shortestSecret = 8;
    const QString secret = key.trimmed();
    if (secret.size() < shortestSecret)
        return text;
    const QString inJson = QString(secret).replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s);
    const QString inUrl = QString::fromLatin1(QUrl::toPercentEncoding(secret));
    for (const QString &form : {secret, inJson, QString(inJson).replace(u'/', u"\\/"_s), inUrl})
        text.replace(form, u"[key]"_s);
    return text;
}

} // namespace gavel
