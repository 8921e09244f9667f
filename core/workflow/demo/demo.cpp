// SPDX-License-Identifier: MIT
#include "workflow/demo/demo.h"

#include "git/repository.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/intake/intake.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gavel {
namespace {

Result<void> unpack(const QString &resourceFolder, const QString &destination)
{
    const QDir source(u":/demo/"_s + resourceFolder);
    for (QDirIterator files(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        GAVEL_LET(const QByteArray bytes, readFile(path));
        GAVEL_TRY(writeFile(destination + u'/' + source.relativeFilePath(path), bytes));
    }
    return {};
}

Result<void> commit(const Repository &repository, const QString &resourceFolder, const QString &message)
{
    const GitCall call{.publicObjects = true};
    GAVEL_TRY(unpack(resourceFolder, repository.workTree()));
    GAVEL_TRY(repository.run({u"add"_s, u"--all"_s, u"--force"_s}, call));
    GAVEL_TRY(repository.run({u"commit"_s, u"--quiet"_s, u"--no-gpg-sign"_s, u"--message"_s, message}, call));
    return {};
}

Result<void> makeRepository(const QString &root)
{
    GAVEL_LET(const Repository repository, Repository::create(root));
    for (const auto &[key, fallback] :
         {std::pair(u"user.name"_s, repository.userName()), std::pair(u"user.email"_s, u"demo@example.invalid"_s)}) {
        if (!repository.ask({u"config"_s, key}))
            GAVEL_TRY(repository.run({u"config"_s, key, fallback}));
    }
    GAVEL_TRY(commit(repository, u"base"_s, u"Add orders and full refunds"_s));
    GAVEL_TRY(
        repository.run({u"switch"_s, u"--quiet"_s, u"--create"_s, u"feature/refunds"_s}, {.publicObjects = true}));
    return commit(repository, u"head"_s, u"Allow partial refunds"_s);
}

Result<void> reviewSamples(const QString &root, const QDir &samples, Channel channel, const Job &job)
{
    GAVEL_LET(const auto workspace, Workspace::open(root, channel));
    // The demo's policy is Gavel's own, so its one check needs nobody's trust.
    ReviewRequest request{.change = parseRange(u"main..feature/refunds"_s), .trust = true};
    for (const QString &name :
         {u"bug-review.md"_s, u"code-review.md"_s, u"security-review.md"_s, u"frontier.md"_s, u"ruff.sarif"_s})
        request.reports.append({.path = samples.filePath(name)});
    GAVEL_TRY(runReview(*workspace, request, job));

    for (const QString &name : {u"responses-round-1.txt"_s, u"responses-round-2.txt"_s}) {
        GAVEL_LET(const QByteArray records, readFile(samples.filePath(name)));
        GAVEL_TRY(respond(*workspace, records));
    }
    return {};
}

} // namespace

Result<QString> createDemo(const QString &parent, Channel channel, const Job &job)
{
    const QString folder =
        parent.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/gavel"_s : parent;
    QDir().mkpath(folder);
    QTemporaryDir home(QDir(folder).absoluteFilePath(u"demo-XXXXXX"_s));
    if (!home.isValid())
        return fail(Tr::tr("Cannot make the demo in %1: %2.").arg(folder, home.errorString()),
                    Tr::tr("Check that you may write there."));

    job.report(Tr::tr("Making the demo's repository"));
    QString root = home.filePath(u"shop"_s);
    GAVEL_TRY(makeRepository(root));
    GAVEL_TRY(unpack(u"reports"_s, home.filePath(u"reports"_s)));
    GAVEL_TRY(reviewSamples(root, QDir(home.filePath(u"reports"_s)), channel, job));
    home.setAutoRemove(false);
    return root;
}

} // namespace gavel
