// SPDX-License-Identifier: MIT
#include "agents/programs/adapter.h"

#include "model/tr.h"

#include <QJsonDocument>

namespace gavel {

QList<QJsonObject> jsonLines(const QByteArray &output)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.split('\n')) {
        if (const QJsonDocument document = QJsonDocument::fromJson(line); document.isObject())
            objects.append(document.object());
    }
    return objects;
}

void inherit(QProcessEnvironment &environment, const QStringList &names)
{
    const QProcessEnvironment ours = QProcessEnvironment::systemEnvironment();
    for (const QString &name : names) {
        if (ours.contains(name))
            environment.insert(name, ours.value(name));
    }
}

QString keyOrPlaceholder(const AgentCall &call)
{
    return call.key.isEmpty() && !call.settings.url.isEmpty() ? u"none"_s : call.key;
}

} // namespace gavel
