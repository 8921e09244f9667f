// SPDX-License-Identifier: MIT
#include "rules/sensitivepaths.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace gavel {
namespace {

constexpr QStringView identityWords = u"o?auth[nz]?|authenticat(?:e|ion|or)|authori[sz](?:e|er|ation)|secrets?";
constexpr QStringView protectionWords = u"login|permissions?|acl|crypto|security";

QRegularExpression anyWholeWord(const QStringList &alternatives)
{
    return QRegularExpression(u"(?<![a-z])(?:%1)(?![a-z])"_s.arg(alternatives.join(u'|')));
}

QString wordsOfPath(QString path)
{
    static const QRegularExpression hump(u"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"_s);
    return path.replace(hump, u" "_s).toLower();
}

} // namespace

bool hasSensitiveName(const QString &path)
{
    static const auto word = anyWholeWord({identityWords.toString(), u"migrat(?:e|ions?)|billing|access"_s});
    return wordsOfPath(path).contains(word);
}

bool hasHighStakesName(const QString &path)
{
    static const auto word = anyWholeWord({protectionWords.toString(), u"payments?|credentials?|rbac"_s});
    return hasSensitiveName(path) || wordsOfPath(path).contains(word);
}

bool hasSecurityName(const QString &path)
{
    static const auto word =
        anyWholeWord({identityWords.toString(), protectionWords.toString(), u"sessions?|tokens?|sql"_s});
    return wordsOfPath(path).contains(word);
}

} // namespace gavel
