// SPDX-License-Identifier: MIT
#include "system/sshsigning.h"

#include "model/tr.h"
#include "system/files.h"
#include "system/process.h"
#include "system/scratchfolder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

Result<ProcessResult> runKeygen(const QString &action, const QStringList &options, const QByteArray &text)
{
    ProcessResult result =
        runProcess({.argv = QStringList{u"ssh-keygen"_s, u"-Y"_s, action, u"-n"_s, u"gavel-review"_s} + options,
                    .input = text,
                    .timeoutSeconds = 120});
    if (result.ending == Ending::NotStarted)
        return fail(Tr::tr("The program ssh-keygen was not found."), Tr::tr("On Debian, install openssh-client."));
    return result;
}

Result<QString> saveIn(const ScratchFolder &folder, const QByteArray &bytes)
{
    QString path = folder.filePath(u"ssh"_s);
    GAVEL_TRY(writeFile(path, bytes));
    return path;
}

} // namespace

Result<QByteArray> signWithSsh(const QByteArray &text, const QString &key)
{
    static const QRegularExpression spelledOut(u"^(?:key::)?((?:ssh|ecdsa|sk)-\\S+ AAAA.*)"_s);
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    QString file = key.startsWith(u"~/") ? QDir::homePath() + key.mid(1) : key;
    if (const QRegularExpressionMatch match = spelledOut.match(key); match.hasMatch()) {
        GAVEL_LET(file, saveIn(folder, match.captured(1).toUtf8()));
    }
    GAVEL_LET(const ProcessResult result, runKeygen(u"sign"_s, {u"-f"_s, file}, text));
    if (!result.succeeded())
        return fail(
            Tr::tr("ssh-keygen cannot sign with %1 (%2).").arg(key, QString::fromUtf8(result.errors).simplified()),
            Tr::tr("If the key has a passphrase, load it with ssh-add and name its .pub file."));
    return result.output;
}

Result<QString> sshSignerOf(const QByteArray &text, const QByteArray &signature)
{
    static const QRegularExpression fingerprint(u" key (SHA256:[A-Za-z0-9+/]{43})\\s*\\z"_s);
    GAVEL_LET(const ScratchFolder folder, ScratchFolder::make());
    GAVEL_LET(const QString file, saveIn(folder, signature));
    GAVEL_LET(const ProcessResult result, runKeygen(u"check-novalidate"_s, {u"-s"_s, file}, text));
    return result.succeeded() ? fingerprint.match(QString::fromUtf8(result.output)).captured(1) : QString();
}

QString sshFingerprintOf(const QString &publicKey)
{
    const QByteArray key = QByteArray::fromBase64(publicKey.section(u' ', 1, 1).toLatin1());
    return u"SHA256:"_s
           + QString::fromLatin1(
               QCryptographicHash::hash(key, QCryptographicHash::Sha256).toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace gavel
