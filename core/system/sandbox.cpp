// SPDX-License-Identifier: MIT
#include "system/sandbox.h"

#include "model/tr.h"
#include "system/editableinstall.h"
#include "system/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gavel {
namespace {

QStringList isolationArguments()
{
    return u"bwrap --die-with-parent --unshare-pid --unshare-ipc --ro-bind / / --dev /dev --proc /proc --tmpfs /tmp"_s
        .split(u' ');
}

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

QStringList hidingArguments()
{
    QStringList paths{u"/run/user"_s, u"/run/docker.sock"_s};
    const QString inHome = u".ssh .gnupg .aws .azure .kube .docker .netrc .npmrc .pypirc .git-credentials "
                           ".cargo/credentials.toml .config/gh .config/gcloud .config/glab-cli .local/share/keyrings "
                           ".local/share/kwalletd .claude .codex .gemini"_s;
    for (const QString &name : inHome.split(u' '))
        paths.append(QDir::home().filePath(name));

    QStringList arguments;
    for (const QString &path : std::as_const(paths)) {
        const QFileInfo found(path);
        if (found.isDir())
            arguments << u"--tmpfs"_s << found.canonicalFilePath();
        else if (found.exists())
            arguments << u"--ro-bind"_s << u"/dev/null"_s << found.canonicalFilePath();
    }
    return arguments;
}

/// The sandbox has a /tmp of its own, which would hide a tool installed there, or a file that the command names.
QStringList toolsInTmp(const QString &program, const QStringList &argv)
{
    const QString folder = QFileInfo(program).path();
    const QString prefix = folder.endsWith(u"/bin") ? QFileInfo(folder).path() : folder;
    QStringList arguments;
    for (const QString &path : QStringList{prefix} + argv) {
        if (path.startsWith(u"/tmp/") && QFileInfo::exists(path))
            arguments << u"--ro-bind"_s << path << path;
    }
    return arguments;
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

/// A writable node_modules that holds each package read-only. Empty if there are more than bubblewrap takes.
QStringList packagesOneByOne(const QString &path)
{
    constexpr qsizetype mostPackages = 2000;
    static const QRegularExpression cache(uR"(^\.(cache|tmp|vite.*)$)"_s);
    const QFileInfoList entries = QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    if (entries.size() > mostPackages)
        return {};
    QStringList arguments{u"--tmpfs"_s, path};
    for (const QFileInfo &entry : entries) {
        if (entry.isSymLink())
            arguments << u"--symlink"_s << entry.symLinkTarget() << entry.filePath();
        else if (!entry.fileName().contains(cache))
            arguments << u"--ro-bind"_s << entry.filePath() << entry.filePath();
    }
    return arguments;
}

/// Test runners keep caches in node_modules, and some fail if they cannot. Where bubblewrap can, they write into a
/// layer that goes with the sandbox. Either way the user's own files cannot change.
QStringList lendingArguments(const QString &path)
{
    QStringList layered{u"--overlay-src"_s, path, u"--tmp-overlay"_s, path};
    if (QFileInfo(path).isDir()
        && runProcess({.argv = isolationArguments() + layered << u"true"_s, .timeoutSeconds = 20}).succeeded())
        return layered;
    const QStringList packages = path.endsWith(u"/node_modules") ? packagesOneByOne(path) : QStringList();
    return packages.isEmpty() ? QStringList{u"--ro-bind"_s, path, path} : packages;
}

/// Without the sandbox, a search path that leads into the work tree would have the command test that.
void redirectSearchPaths(QProcessEnvironment &environment, const QString &copy, const QString &workTree)
{
    for (const QString &name : {u"PYTHONPATH"_s, u"NODE_PATH"_s, u"PERL5LIB"_s, u"RUBYLIB"_s}) {
        QStringList paths = environment.value(name).split(u':');
        for (QString &path : paths) {
            if (isWithin(QDir::cleanPath(path), workTree))
                path = copy + QDir::cleanPath(path).mid(workTree.size());
        }
        if (environment.contains(name))
            environment.insert(name, paths.join(u':'));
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

bool isSandboxAvailable()
{
    // Its absence is not remembered, since the user may install it while the window is open.
    if (qgetenv("GAVEL_SANDBOX") == "off" || QStandardPaths::findExecutable(u"bwrap"_s).isEmpty())
        return false;
    static const bool works =
        runProcess({.argv = isolationArguments() << u"--unshare-net"_s << u"true"_s, .timeoutSeconds = 20}).succeeded();
    return works;
}

bool sandboxFailed(const ProcessResult &result)
{
    return !result.succeeded() && (result.output.startsWith("bwrap: ") || result.errors.startsWith("bwrap: "));
}

Result<ProcessSpec> confine(const Command &command, const QString &copy, const QString &workTree)
{
    GAVEL_LET(const QStringList lent, lendable(command, copy, workTree));
    GAVEL_LET(const QString program, findProgram(command.argv.value(0), copy, workTree, lent));
    ProcessSpec spec{
        .directory = copy, .environment = environmentWithoutSecrets(), .timeoutSeconds = command.timeoutSeconds};

    if (!isSandboxAvailable()) {
        GAVEL_TRY(lendByLinks(program, lent, copy, workTree));
        spec.environment.insert(u"PWD"_s, copy);
        redirectSearchPaths(spec.environment, copy, workTree);
        spec.argv = QStringList{program} + command.argv.mid(1);
        return spec;
    }

    spec.argv = isolationArguments();
    if (!command.network)
        spec.argv << u"--unshare-net"_s;
    spec.argv << toolsInTmp(isWithin(program, copy) ? QString() : program, command.argv) << hidingArguments();
    spec.argv << u"--bind"_s << copy << workTree;
    for (const QString &path : lent)
        spec.argv << lendingArguments(workTree + u'/' + path);
    spec.argv << u"--chdir"_s << workTree << u"--"_s << command.argv;
    spec.environment.insert(u"TMPDIR"_s, u"/tmp"_s);
    spec.environment.insert(u"XDG_CACHE_HOME"_s, u"/tmp/.cache"_s);
    spec.environment.insert(u"npm_config_cache"_s, u"/tmp/.cache/npm"_s);
    spec.environment.insert(u"npm_config_update_notifier"_s, u"false"_s);
    spec.environment.insert(u"CCACHE_DIR"_s, u"/tmp/.cache/ccache"_s);
    return spec;
}

} // namespace gavel
