// SPDX-License-Identifier: MIT
#include "system/sandbox.h"

#include "system/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

QStringList isolationArguments()
{
    return u"bwrap --die-with-parent --unshare-pid --unshare-ipc --ro-bind / / --dev /dev --proc /proc --tmpfs /tmp"_s
        .split(u' ');
}

bool bubblewrapAccepts(const QStringList &options)
{
    const QStringList doNothing{u"/bin/sh"_s, u"-c"_s, u":"_s}; // whatever PATH holds
    return runProcess({.argv = isolationArguments() + options + doNothing, .timeoutSeconds = 20}).succeeded();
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
    if (QFileInfo(path).isDir() && bubblewrapAccepts(layered))
        return layered;
    const QStringList packages = path.endsWith(u"/node_modules") ? packagesOneByOne(path) : QStringList();
    return packages.isEmpty() ? QStringList{u"--ro-bind"_s, path, path} : packages;
}

} // namespace

bool isSandboxAvailable()
{
    // Its absence is not remembered, since the user may install it while the window is open.
    if (qgetenv("GAVEL_SANDBOX") == "off" || QStandardPaths::findExecutable(u"bwrap"_s).isEmpty())
        return false;
    static const bool works = bubblewrapAccepts({u"--unshare-net"_s});
    return works;
}

void enclose(ProcessSpec &spec, const Command &command, const SandboxPaths &paths)
{
    spec.argv = isolationArguments();
    if (!command.network)
        spec.argv << u"--unshare-net"_s;
    spec.argv << toolsInTmp(isWithin(paths.program, paths.copy) ? QString() : paths.program, command.argv)
              << hidingArguments();
    spec.argv << u"--bind"_s << paths.copy << paths.workTree;
    for (const QString &path : paths.lent)
        spec.argv << lendingArguments(paths.workTree + u'/' + path);
    spec.argv << u"--chdir"_s << paths.workTree << u"--"_s << command.argv;
    spec.environment.insert(u"TMPDIR"_s, u"/tmp"_s);
    spec.environment.insert(u"XDG_CACHE_HOME"_s, u"/tmp/.cache"_s);
    spec.environment.insert(u"npm_config_cache"_s, u"/tmp/.cache/npm"_s);
    spec.environment.insert(u"npm_config_update_notifier"_s, u"false"_s);
    spec.environment.insert(u"CCACHE_DIR"_s, u"/tmp/.cache/ccache"_s);
    // Semgrep would write these into the home folder, which is read-only here.
    spec.environment.insert(u"SEMGREP_LOG_FILE"_s, u"/tmp/semgrep.log"_s);
    spec.environment.insert(u"SEMGREP_SETTINGS_FILE"_s, u"/tmp/semgrep-settings.yml"_s);
}

bool sandboxFailed(const ProcessResult &result)
{
    return !result.succeeded() && (result.output.startsWith("bwrap: ") || result.errors.startsWith("bwrap: "));
}

} // namespace gavel
