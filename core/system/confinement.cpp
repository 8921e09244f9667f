// SPDX-License-Identifier: MIT
#include "system/confinement.h"

#include "model/tr.h"
#include "system/editableinstall.h"
#include "system/files.h"
#include "system/sandbox.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gavel {
namespace {

QProcessEnvironment environmentWithoutSecrets()
{
    static const QRegularExpression secret(
        u"TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|_)KEY(_|$)|^GAVEL_|^GIT_|^SSH_|^GPG_|^DBUS_|DISPLAY$"_s,
        QRegularExpression::CaseInsensitiveOption);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (secret.match(name).hasMatch())
            environment.remove(name);
    }
    return environment;
}

/// Lent paths that exist in the work tree and not in the copy, whose own files must win.
Result<QStringList> lendable(const Command &command, const QString &copy, const QString &workTree)
{
    QStringList paths;
    for (const QString &path : command.lend) {
        const QFileInfo inCopy(copy + u'/' + QDir::cleanPath(path));
        if (inCopy.exists() || inCopy.isSymLink() || !QFileInfo::exists(workTree + u'/' + path))
            continue;
        QDir parent = inCopy.dir();
        while (!parent.exists())
            parent = QFileInfo(parent.path()).dir();
        if (!isWithin(parent.canonicalPath(), QDir(copy).canonicalPath()))
            return fail(Tr::tr("The lent path %1 lies behind a symlink that leaves the code under review.").arg(path));
        QDir().mkpath(inCopy.path());
        paths.append(QDir::cleanPath(path));
    }
    return paths;
}

Result<QString> findProgram(const QString &name, const QString &copy, const QString &workTree, const QStringList &lent)
{
    const QString relative = QDir::cleanPath(name);
    const bool isLent = std::ranges::any_of(lent, [&](const QString &path) { return isWithin(relative, path); });
    QString path = name.contains(u'/') ? QDir(isLent ? workTree : copy).absoluteFilePath(relative)
                                       : QStandardPaths::findExecutable(name);
    if (QFileInfo(path).isExecutable())
        return path;
    if (name.contains(u'/') && QFileInfo(QDir(workTree).filePath(name)).isExecutable())
        return fail(Tr::tr("%1 is not part of the snapshot.").arg(name),
                    Tr::tr("Name its folder under \"lend\" in the policy."));
    return fail(Tr::tr("The program %1 was not found.").arg(name), Tr::tr("Install it, or correct the policy."));
}

/// Without the sandbox, a search path that leads into the work tree would have the command test that.
void redirectSearchPaths(QProcessEnvironment &environment, const QString &copy, const QString &workTree)
{
    for (const QString &name : {u"PYTHONPATH"_s, u"NODE_PATH"_s, u"PERL5LIB"_s, u"RUBYLIB"_s}) {
        QStringList paths = environment.value(name).split(QDir::listSeparator());
        for (QString &path : paths) {
            if (isWithin(QDir::cleanPath(path), workTree))
                path = copy + QDir::cleanPath(path).mid(workTree.size());
        }
        if (environment.contains(name))
            environment.insert(name, paths.join(QDir::listSeparator()));
    }
}

Result<void> lendByLinks(const QString &program, const QStringList &lent, const QString &copy, const QString &workTree)
{
    QStringList environments{QFileInfo(QFileInfo(program).path()).path()};
    if (QFileInfo(program).fileName().startsWith(u"py") && !isWithin(program, workTree))
        environments.append(QDir::home().filePath(u".local"_s)); // where pip installs outside a virtual environment
    for (const QString &path : lent)
        environments.append(workTree + u'/' + path);
    for (const QString &environment : std::as_const(environments)) {
        if (const auto pointer = findPointerInto(environment, workTree)) {
            return fail(Tr::tr("%1 points into the work tree, so the command would test your files and not the copy.")
                            .arg(*pointer),
                        Tr::tr("Install bubblewrap, which mounts the copy in the work tree's place."));
        }
    }
    for (const QString &path : lent) {
        if (!QFile::link(workTree + u'/' + path, copy + u'/' + path))
            return fail(Tr::tr("Cannot link %1 into the scratch copy.").arg(path));
    }
    return {};
}

} // namespace

Result<ProcessSpec> confine(const Command &command, const QString &copy, const QString &workTree)
{
    GAVEL_LET(const QStringList lent, lendable(command, copy, workTree));
    GAVEL_LET(const QString program, findProgram(command.argv.value(0), copy, workTree, lent));
    ProcessSpec spec{
        .directory = copy, .environment = environmentWithoutSecrets(), .timeoutSeconds = command.timeoutSeconds};

    if (isSandboxAvailable()) {
        enclose(spec, command, {.program = program, .copy = copy, .workTree = workTree, .lent = lent});
        return spec;
    }
    GAVEL_TRY(lendByLinks(program, lent, copy, workTree));
    spec.environment.insert(u"PWD"_s, copy);
    redirectSearchPaths(spec.environment, copy, workTree);
    spec.argv = QStringList{program} + command.argv.mid(1);
    return spec;
}

} // namespace gavel
