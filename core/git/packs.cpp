// SPDX-License-Identifier: MIT
#include "git/packs.h"

#include "model/tr.h"

#include <QDir>
#include <QFile>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

QByteArray linesOf(const QList<ObjectId> &ids, const QByteArray &prefix = {})
{
    QByteArray lines;
    for (const ObjectId &id : ids)
        lines += prefix + id.hex.toLatin1() + '\n';
    return lines;
}

QStringList answerTo(const Repository &repository, const QStringList &arguments)
{
    return repository.ask(arguments).value_or(QString()).split(u'\n', Qt::SkipEmptyParts);
}

/// What a partial clone's remote has promised counts as here.
QStringList completenessTest()
{
    return {u"rev-list"_s, u"--objects"_s, u"--quiet"_s, u"--missing=allow-promisor"_s, u"--stdin"_s};
}

/// The test's input. Given a bare id that it lacks, a newer git would let it pass.
QByteArray namesToTest(const QList<ObjectId> &trees)
{
    QByteArray lines;
    for (const ObjectId &tree : trees) {
        if (!tree.isNull())
            lines += tree.hex.toLatin1() + "^{tree}\n";
    }
    return lines;
}

} // namespace

bool hasObject(const Repository &repository, const ObjectId &id)
{
    return repository.ask({u"cat-file"_s, u"-e"_s, id.hex}).has_value();
}

QList<ObjectId> presentAmong(const Repository &repository, const QList<ObjectId> &ids)
{
    QList<ObjectId> present;
    if (ids.isEmpty())
        return present;
    const auto listed = repository.run({u"cat-file"_s, u"--batch-check=%(objectname)"_s}, {.input = linesOf(ids)});
    for (const QByteArray &line : listed.value_or(QByteArray()).split('\n')) {
        if (!line.isEmpty() && !line.contains(' '))
            present.append({QString::fromLatin1(line)});
    }
    return present;
}

bool hasTrees(const Repository &repository, const QList<ObjectId> &trees)
{
    return repository.run(completenessTest(), {.input = namesToTest(trees)}).has_value();
}

bool isSmallerThan(const Repository &repository, const ObjectId &tree, qint64 bytes)
{
    // Counted first, because a partial clone fetches each file to learn its size.
    constexpr qsizetype mostFiles = 2000;
    if (answerTo(repository, {u"ls-tree"_s, u"-r"_s, u"--name-only"_s, tree.hex}).size() > mostFiles)
        return false;
    for (const QString &line : answerTo(repository, {u"ls-tree"_s, u"-r"_s, u"--long"_s, tree.hex}))
        bytes -= line.section(u'\t', 0, 0).section(u' ', -1).toLongLong();
    return bytes >= 0;
}

QList<ObjectId> publishedCommits(const Repository &repository, const ObjectId &commit)
{
    if (answerTo(repository, {u"for-each-ref"_s, u"--count=1"_s, u"refs/remotes"_s}).isEmpty())
        return {commit};
    const QStringList unpublished =
        answerTo(repository, {u"rev-list"_s, u"--boundary"_s, commit.hex, u"--not"_s, u"--remotes"_s});
    if (unpublished.isEmpty())
        return {commit};
    QList<ObjectId> published;
    for (const QString &line : unpublished) {
        if (line.startsWith(u'-'))
            published.append({line.mid(1)});
    }
    return published;
}

QStringList rootCommits(const Repository &repository, const ObjectId &commit)
{
    if (commit.isNull() || repository.ask({u"rev-parse"_s, u"--is-shallow-repository"_s}) != u"false"_s)
        return {};
    return answerTo(repository, {u"rev-list"_s, u"--max-parents=0"_s, commit.hex});
}

Result<QByteArray> packTrees(const Repository &repository, const QList<ObjectId> &trees, const QList<ObjectId> &known,
                             const Job &job)
{
    const ProcessResult packed =
        runProcess(repository.command({u"pack-objects"_s, u"--revs"_s, u"--no-sparse"_s, u"--quiet"_s, u"--stdout"_s},
                                      {.input = linesOf(trees) + linesOf(known, "^")}),
                   job);
    if (!packed.succeeded())
        return fail(Tr::tr("git cannot pack the reviewed code: %1").arg(gitComplaintIn(packed)));
    return packed.output;
}

Quarantine::Quarantine(Repository repository, ScratchFolder objects)
    : m_repository(std::move(repository)), m_objects(std::move(objects))
{
}

Result<Quarantine> Quarantine::of(const Repository &repository, const QList<QByteArray> &packs, const Job &job)
{
    GAVEL_LET(ScratchFolder objects, ScratchFolder::make(repository.storeDirectory()));
    if (!QDir(objects.path()).mkdir(u"pack"_s))
        return fail(Tr::tr("Cannot make a folder in %1.").arg(objects.path()), Tr::tr("Check that the disk has room."));
    Quarantine quarantine(repository, std::move(objects));
    for (const QByteArray &pack : packs) {
        ProcessSpec spec = quarantine.command({u"index-pack"_s, u"--stdin"_s, u"--fsck-objects"_s}, pack);
        // A few bytes of deltas can stand for terabytes.
        spec.environment.insert(u"GIT_ALLOC_LIMIT"_s, u"1g"_s);
        spec.timeoutSeconds = 600;
        if (const ProcessResult indexed = runProcess(spec, job); !indexed.succeeded())
            return fail(Tr::tr("git refuses the code that came with the review: %1").arg(gitComplaintIn(indexed)));
    }
    return quarantine;
}

bool Quarantine::completes(const QList<ObjectId> &trees) const
{
    return runProcess(command(completenessTest(), namesToTest(trees))).succeeded();
}

Result<void> Quarantine::keep() const
{
    const QDir from(m_objects.filePath(u"pack"_s));
    const QDir to(m_repository.storeDirectory() + u"/objects/pack"_s);
    // git sees a pack once its index is there.
    for (const QString &name : from.entryList({u"*.pack"_s}) + from.entryList({u"*.idx"_s})) {
        if (!QFile::rename(from.filePath(name), to.filePath(name)) && !to.exists(name))
            return fail(Tr::tr("Cannot keep the reviewed code in %1.").arg(to.path()),
                        Tr::tr("Check that you may write there."));
    }
    return {};
}

ProcessSpec Quarantine::command(const QStringList &arguments, const QByteArray &input) const
{
    return m_repository.command(arguments, {.input = input, .objectDirectory = m_objects.path()});
}

} // namespace gavel
