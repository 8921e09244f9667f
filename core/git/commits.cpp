// SPDX-License-Identifier: MIT
#include "git/commits.h"

#include "model/tr.h"

#include <QSet>

namespace gavel {

QStringList commitMessages(const Repository &repository, const Snapshot &snapshot)
{
    if (snapshot.headCommit.isNull())
        return {};
    QStringList arguments{u"log"_s,         u"--no-show-signature"_s, u"--no-merges"_s,
                          u"--reverse"_s,   u"--encoding=UTF-8"_s,    u"-z"_s,
                          u"--format=%B"_s, snapshot.headCommit.hex};
    if (!snapshot.targetCommit.isNull())
        arguments.append(u'^' + snapshot.targetCommit.hex);
    QStringList messages;
    for (const QByteArray &message : repository.run(arguments).value_or(QByteArray()).split('\0')) {
        if (!message.trimmed().isEmpty())
            messages.append(QString::fromUtf8(message.trimmed()));
    }
    return messages;
}

Result<QStringList> untrackedFiles(const Repository &repository, const Change &change)
{
    GAVEL_LET(const QStringList indexed, repository.run({u"ls-files"_s, u"-z"_s, u"--cached"_s}).map(decodePaths));
    const QSet<QString> tracked(indexed.begin(), indexed.end());
    QStringList untracked;
    for (const ChangedFile &file : change.files) {
        if (file.status != FileStatus::Deleted && !tracked.contains(file.path))
            untracked.append(file.path);
    }
    return untracked;
}

} // namespace gavel
