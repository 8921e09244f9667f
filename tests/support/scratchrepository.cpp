// SPDX-License-Identifier: MIT
#include "support/scratchrepository.h"

#include "model/tr.h"

#include <QProcess>

namespace gavel::test {
namespace {

void save(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace

ScratchRepository::ScratchRepository()
{
    QDir().mkpath(root());
    git({u"init"_s, u"-q"_s, u"-b"_s, u"main"_s});
    git({u"config"_s, u"user.name"_s, u"Tester"_s});
    git({u"config"_s, u"user.email"_s, u"tester@example.invalid"_s});
}

QString ScratchRepository::root() const
{
    return QDir(m_folder.path()).canonicalPath() + u"/project"_s;
}

QByteArray ScratchRepository::git(const QStringList &arguments) const
{
    QProcess process;
    process.setWorkingDirectory(root());
    process.start(u"git"_s, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git %s: %s", qPrintable(arguments.join(u' ')), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

void ScratchRepository::write(const Files &files) const
{
    for (auto file = files.begin(); file != files.end(); ++file)
        save(root() + u'/' + file.key(), file.value());
}

QByteArray ScratchRepository::read(const QString &path) const
{
    QFile file(root() + u'/' + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void ScratchRepository::commit(const Files &files) const
{
    write(files);
    git({u"add"_s, u"-A"_s});
    git({u"commit"_s, u"-q"_s, u"--allow-empty"_s, u"-m"_s, u"Change"_s});
}

void ScratchRepository::branchOff(const Files &base, const Files &head) const
{
    commit(base);
    git({u"switch"_s, u"-q"_s, u"-c"_s, u"topic"_s});
    commit(head);
}

QString ScratchRepository::saveOutside(const QString &name, const QByteArray &content) const
{
    const QString path = m_folder.filePath(name);
    save(path, content);
    return path;
}

} // namespace gavel::test
