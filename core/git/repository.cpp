// SPDX-License-Identifier: MIT
#include "git/repository.h"

#include "git/objectcache.h"
#include "model/tr.h"
#include "system/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>

namespace gavel {
namespace {

QProcessEnvironment gitEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"GIT_DIR"_s, u"GIT_WORK_TREE"_s, u"GIT_DIFF_OPTS"_s})
        environment.remove(name);
    environment.insert(u"LC_ALL"_s, u"C"_s);
    environment.insert(u"GIT_OPTIONAL_LOCKS"_s, u"0"_s);
    environment.insert(u"GIT_TERMINAL_PROMPT"_s, u"0"_s);
    return environment;
}

QString quoted(QString path)
{
    return u'"' + path.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s) + u'"';
}

/// git does not always say why it could not write.
bool isFull(const QString &folder)
{
    constexpr qint64 nextToNothing = qint64{256} * 1024;
    const QStorageInfo disk(folder);
    return disk.isValid() && !disk.isReadOnly() && disk.bytesTotal() > 0 && disk.bytesAvailable() < nextToNothing;
}

QString privateRepositoryFor(const QString &canonicalDirectory)
{
    return dataFolder() + u"/folders/"_s + shortHashOfParts({canonicalDirectory});
}

Error explainNoRepository(const ProcessResult &result, const QString &directory)
{
    if (result.ending == Ending::NotStarted)
        return {Tr::tr("The git program was not found."), Tr::tr("Install git and try again.")};
    if (result.errors.contains("not a git repository"))
        return {Tr::tr("%1 is not in a git repository.").arg(directory),
                Tr::tr("Choose a folder in one, or run git init there.")};
    if (result.errors.contains("must be run in a work tree"))
        return {Tr::tr("%1 has no work tree.").arg(directory), Tr::tr("Choose a checkout of the repository.")};
    return {Tr::tr("git cannot open %1: %2").arg(directory, gitComplaintIn(result))};
}

} // namespace

struct Repository::Shared {
    ObjectCache objects;
    std::atomic<Ending> mishap = Ending::Exited;
};

std::shared_ptr<Repository::Shared> Repository::newShared()
{
    return std::make_shared<Shared>();
}

ObjectCache &Repository::objectCache() const
{
    return m_shared->objects;
}

void Repository::noteMishap(Ending ending) const
{
    if (ending == Ending::Crashed || ending == Ending::NotStarted)
        m_shared->mishap = ending;
}

Result<void> Repository::takeMishap() const
{
    const Ending ending = m_shared->mishap.exchange(Ending::Exited);
    if (ending == Ending::Exited)
        return {};
    return fail(describeEnding({.ending = ending}, u"git"_s),
                Tr::tr("Check that git works and that memory is not short, and try again."));
}

Result<Repository> Repository::discover(const QString &directory)
{
    const QString absolute = QDir(directory).absolutePath();
    if (!QFileInfo(absolute).isDir())
        return fail(Tr::tr("There is no folder %1.").arg(absolute), Tr::tr("Choose a folder in a git repository."));
    const QString query =
        u"git rev-parse --path-format=absolute --show-toplevel --git-dir --git-common-dir --git-path index"_s;
    const ProcessResult found =
        runProcess({.argv = query.split(u' '), .directory = absolute, .environment = gitEnvironment()});
    const QStringList lines = QFile::decodeName(found.output).split(u'\n', Qt::SkipEmptyParts);
    if (found.ending != Ending::Exited)
        return tl::unexpected(explainNoRepository(found, absolute));
    if (Repository own = adopted(absolute);
        (!found.succeeded() || isWithin(absolute, dataFolder())) && QFileInfo::exists(own.storeDirectory()))
        return own;
    if (!found.succeeded() || lines.size() != 4)
        return tl::unexpected(explainNoRepository(found, absolute));

    Repository repository;
    repository.m_workTree = lines[0];
    repository.m_gitDirectory = lines[1];
    repository.m_commonDirectory = lines[2];
    repository.m_indexFile = lines[3];
    GAVEL_TRY(repository.makeStoreFolder());
    return repository;
}

Repository Repository::adopted(const QString &directory)
{
    Repository repository;
    repository.m_workTree = QDir(directory).canonicalPath();
    repository.m_gitDirectory = repository.m_commonDirectory = privateRepositoryFor(repository.m_workTree);
    repository.m_indexFile = repository.m_gitDirectory + u"/index"_s;
    return repository;
}

Result<Repository> Repository::discoverOrAdopt(const QString &directory)
{
    if (auto found = discover(directory); found || !QFileInfo(directory).isDir())
        return found;
    return adopt(directory, u"sha1"_s);
}

Result<Repository> Repository::adopt(const QString &directory, const QString &objectFormat)
{
    Repository repository = adopted(directory);
    const ProcessResult made =
        runProcess({.argv = {u"git"_s, u"init"_s, u"--quiet"_s, u"--bare"_s, u"--initial-branch=main"_s,
                             u"--object-format="_s + objectFormat, repository.m_gitDirectory},
                    .environment = gitEnvironment()});
    if (!made.succeeded())
        return tl::unexpected(explainNoRepository(made, directory));
    GAVEL_TRY(repository.makeStoreFolder());
    return repository;
}

Result<void> Repository::makeStoreFolder() const
{
    if (!QDir().mkpath(storeDirectory() + u"/objects/pack"_s))
        return fail(Tr::tr("Cannot make Gavel's store in %1.").arg(m_commonDirectory),
                    Tr::tr("Check that you may write there."));
    return {};
}

bool Repository::isAdopted() const
{
    return m_gitDirectory == privateRepositoryFor(m_workTree);
}

Result<Repository> Repository::create(const QString &directory)
{
    const ProcessResult made =
        runProcess({.argv = {u"git"_s, u"init"_s, u"--quiet"_s, u"--initial-branch=main"_s, u"--"_s, directory},
                    .environment = gitEnvironment()});
    if (!made.succeeded())
        return tl::unexpected(explainNoRepository(made, directory));
    return discover(directory);
}

QString Repository::storeDirectory() const
{
    return m_commonDirectory + u"/gavel"_s;
}

ProcessSpec Repository::command(const QStringList &arguments, const GitCall &call) const
{
    const QString workTree = call.workTree.isEmpty() ? m_workTree : call.workTree;
    ProcessSpec spec{.argv = {u"git"_s, u"--git-dir"_s, m_gitDirectory, u"--work-tree"_s, workTree},
                     .directory = workTree,
                     .environment = gitEnvironment(),
                     .input = call.input};
    // Gavel's own use of git must start no hook or daemon, and leave no shared index behind.
    for (const QString &setting : {u"core.hooksPath=/dev/null"_s, u"core.fsmonitor=false"_s, u"core.splitIndex=false"_s,
                                   u"core.safecrlf=false"_s, u"core.quotePath=false"_s})
        spec.argv << u"-c"_s << setting;
    if (!call.workTree.isEmpty())
        spec.argv << u"-c"_s << u"core.sparseCheckout=false"_s;
    spec.argv += arguments;

    spec.environment.insert(u"GIT_INDEX_FILE"_s, call.indexFile.isEmpty() ? m_indexFile : call.indexFile);
    if (!call.publicObjects) {
        const QString own = storeDirectory() + u"/objects"_s;
        QString others = quoted(m_commonDirectory + u"/objects"_s);
        if (!call.objectDirectory.isEmpty())
            others += u':' + quoted(own);
        spec.environment.insert(u"GIT_OBJECT_DIRECTORY"_s, call.objectDirectory.isEmpty() ? own : call.objectDirectory);
        spec.environment.insert(u"GIT_ALTERNATE_OBJECT_DIRECTORIES"_s, others);
    }
    return spec;
}

Result<QByteArray> Repository::run(const QStringList &arguments, const GitCall &call) const
{
    const ProcessResult result = runProcess(command(arguments, call));
    noteMishap(result.ending);
    if (!result.succeeded())
        return fail(Tr::tr("git %1 failed: %2").arg(arguments.value(0), gitComplaintIn(result)),
                    isFull(m_commonDirectory) || isFull(QDir::tempPath())
                        ? Tr::tr("Free some disk space and try again.")
                        : QString());
    return result.output;
}

Result<ObjectId> Repository::runForId(const QStringList &arguments, const GitCall &call) const
{
    return run(arguments, call).map([](const QByteArray &output) {
        return ObjectId{QString::fromLatin1(output.trimmed())};
    });
}

std::optional<QString> Repository::ask(const QStringList &arguments) const
{
    const auto output = run(arguments);
    return output ? std::optional(QString::fromUtf8(*output).trimmed()) : std::nullopt;
}

std::optional<ObjectId> Repository::findCommit(const QString &revision) const
{
    const auto id =
        ask({u"rev-parse"_s, u"--verify"_s, u"--quiet"_s, u"--end-of-options"_s, revision + u"^{commit}"_s});
    return id && !id->startsWith(u'^') ? std::optional(ObjectId{*id}) : std::nullopt;
}

Result<ObjectId> Repository::treeOf(const ObjectId &commit) const
{
    return runForId({u"rev-parse"_s, u"--verify"_s, commit.hex + u"^{tree}"_s});
}

bool Repository::isAncestor(const QString &ancestor, const QString &descendant) const
{
    return ask({u"merge-base"_s, u"--is-ancestor"_s, u"--"_s, ancestor, descendant}).has_value();
}

bool Repository::isIgnored(const QString &path) const
{
    return ask({u"check-ignore"_s, u"--quiet"_s, u"--no-index"_s, u"--"_s, u"./"_s + path}).has_value();
}

QString Repository::userName() const
{
    const QString name = ask({u"config"_s, u"user.name"_s}).value_or(QString());
    return name.isEmpty() ? qEnvironmentVariable("USER", QFileInfo(QDir::homePath()).owner()) : name;
}

QString gitComplaintIn(const ProcessResult &result)
{
    const QString said = QString::fromUtf8(result.errors).simplified();
    return said.isEmpty() ? describeEnding(result, u"git"_s) : said;
}

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/gavel"_s;
}

QString decodePath(const QByteArray &bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
}

QStringList decodePaths(const QByteArray &output)
{
    QStringList paths;
    for (const QByteArray &name : output.split('\0')) {
        if (!name.isEmpty())
            paths.append(decodePath(name));
    }
    return paths;
}

} // namespace gavel
