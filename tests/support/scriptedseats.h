// SPDX-License-Identifier: MIT
#pragma once

#include "model/tr.h"
#include "workflow/providers/providers.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace gavel::test {

/// The user's only provider, in a settings folder of its own: a command that keeps each request and answers from files.
/// Unless told otherwise, a council's lens finds nothing.
class ScriptedSeats {
public:
    ScriptedSeats()
    {
        qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
        say(u"any"_s, lensReply({}));
        const QString script = uR"sh(seat=$(echo "$GAVEL_SEAT" | tr / _); cat > "$(mktemp "$1/$seat.XXXXXX.request")"
            for reply in "$seat" any; do [ -e "$1/$reply.reply" ] && exec cat "$1/$reply.reply"; done)sh"_s;
        if (!saveProvider({.name = u"script"_s,
                           .kind = ProviderKind::Command,
                           .command = {u"sh"_s, u"-c"_s, script, u"sh"_s, m_folder.path()}}))
            qFatal("Cannot set the provider up");
    }
    ~ScriptedSeats() { qunsetenv("XDG_CONFIG_HOME"); }

    void say(QString seat, const QJsonObject &reply) const
    {
        QFile file(m_folder.filePath(seat.replace(u'/', u'_') + u".reply"_s));
        if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(reply).toJson()) < 0)
            qFatal("Cannot write a reply");
    }

    /// The verifier's answer on one finding.
    void reads(const QString &sighting, const QString &path, int line, const QString &quote) const
    {
        const QJsonObject reading{{u"finding"_s, 1},
                                  {u"path"_s, path},
                                  {u"line"_s, line},
                                  {u"quote"_s, quote},
                                  {u"reasoning"_s, u"I followed it."_s},
                                  {u"sighting"_s, sighting}};
        say(u"verifier"_s, {{u"readings"_s, QJsonArray{reading}}});
    }

    /// The requests since the last call, by seat.
    [[nodiscard]] QMap<QString, QString> takeRequests() const
    {
        QMap<QString, QString> requests;
        for (const QFileInfo &found : QDir(m_folder.path()).entryInfoList({u"*.request"_s})) {
            QFile file(found.filePath());
            if (file.open(QIODevice::ReadOnly))
                requests[found.baseName().replace(u'_', u'/')] += QString::fromUtf8(file.readAll());
            file.remove();
        }
        return requests;
    }

    [[nodiscard]] static QJsonObject lensReply(const QJsonArray &findings)
    {
        return {{u"findings"_s, findings}, {u"summary"_s, u"Looked."_s}};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gavel::test
