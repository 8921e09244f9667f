// SPDX-License-Identifier: MIT
#pragma once

#include "support/suite.h"
#include "system/files.h"
#include "system/process.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#define GAVEL_VERIFY_HAS(text, part)                                                                                   \
    do {                                                                                                               \
        const QString &whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(u"It is: "_s + whole));                                              \
    } while (false)

namespace gavel::test {

inline QString allOf(const ProcessResult &result)
{
    return QString::fromUtf8(result.output + result.errors);
}

inline QJsonObject jsonOf(const ProcessResult &result)
{
    return QJsonDocument::fromJson(result.output).object();
}

/// A temporary folder for a test's scripts, and for what they record.
class Desk {
public:
    [[nodiscard]] QString path(const QString &name = {}) const
    {
        return QDir(QDir(m_folder.path()).canonicalPath()).filePath(name);
    }
    [[nodiscard]] bool has(const QString &name) const { return QFileInfo::exists(path(name)); }
    [[nodiscard]] QString read(const QString &name) const
    {
        return QString::fromUtf8(readFile(path(name)).value_or(QByteArray()));
    }
    void write(const QString &name, const QByteArray &content) const
    {
        if (!writeFile(path(name), content))
            qFatal("Cannot write %s", qPrintable(name));
    }
    /// A shell script in which $DESK is this folder. Gives its path.
    QString script(const QString &name, const QByteArray &body) const
    {
        write(name, "#!/bin/sh\nDESK='" + path().toUtf8() + "'\n" + body + '\n');
        QFile::setPermissions(path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return path(name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace gavel::test
