// SPDX-License-Identifier: MIT
#include "workflow/exchange/reviewfiles.h"

#include "git/packs.h"
#include "model/tr.h"
#include "model/unicode.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/exchange/absorbing.h"
#include "workflow/exchange/filing.h"
#include "workflow/exchange/vouching.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

/// Safe as the name of a file or folder.
QString plainName(const QString &name)
{
    static const QRegularExpression others(u"[^\\w-]+"_s, QRegularExpression::UseUnicodePropertiesOption);
    return wellFormed(name).replace(others, u"-"_s).left(60);
}

Error refusing(const QString &path, const Error &error)
{
    return {Tr::tr("Nothing was imported from %1. %2").arg(QFileInfo(path).fileName(), error.message), error.remedy};
}

/// Neither a slip of the hand nor a symbolic link may cost a source file or a report.
Result<void> checkReplaceable(const QString &path)
{
    const QFileInfo target(path);
    if (path.isEmpty() || target.isDir())
        return fail(Tr::tr("\"%1\" is not the name of a file.").arg(path), Tr::tr("Give one that ends in .gavel."));
    if (target.size() > 0 && !target.canonicalFilePath().endsWith(reviewFileSuffix) && !loadReviewFile(path))
        return fail(Tr::tr("%1 exists, and is not a review file.").arg(path),
                    Tr::tr("Give another name, which ends in .gavel."));
    return {};
}

QString noteOnSignature(const ReviewFile &file, const Result<Roster> &roster)
{
    if (file.signer.isEmpty())
        return Tr::tr("The file is not signed, so its names are only claims.");
    if (!roster)
        return Tr::tr("The file is signed, but its names are only claims, because the team cannot be read. %1")
            .arg(roster.error().message);
    if (const Member *signer = holderOf(file.signer, roster->team))
        return Tr::tr("%1 signed the file, and so vouches for what their own store wrote.").arg(signer->name);
    return Tr::tr("The file is signed with the key %1, which is not in the team. Its names are only claims.")
        .arg(file.signer);
}

Result<Imported> mergeFile(Workspace &workspace, const ReviewFile &file, const Job &job)
{
    Context &context = workspace.context();
    // A policy that cannot be read only leaves the signer unknown.
    const Result<Roster> roster = file.signer.isEmpty() ? Roster() : rosterFor(workspace, std::nullopt, {});
    const QList<Member> team = roster.value_or(Roster()).team;
    job.report(Tr::tr("Checking the ledger"));
    const Arrival arrival{.carrier = Carrier::File, .source = QFileInfo(file.path).fileName()};
    GAVEL_LET(const CheckedParcel checked, checkFile(file, vouchedParcel(file, arrival, team)));
    GAVEL_LET(const QStringList names, context.store().reviewNames());
    const bool opensCycle = std::ranges::any_of(checked.items(), [](const CheckedParcel::Item &item) {
        return std::holds_alternative<act::CycleOpened>(item.entry.act);
    });
    if (!opensCycle && !names.contains(file.review))
        return fail(Tr::tr("It holds only decisions on the review %1, which is not here.").arg(file.review),
                    Tr::tr("Import the review first."));
    const bool isForeign = isOfOtherRepository(file, workspace);
    const bool hashesDiffer =
        context.repository().ask({u"rev-parse"_s, u"--show-object-format"_s}) != file.objectFormat;
    if (hashesDiffer || (isForeign && (names.contains(file.review) || !file.needs.isEmpty())))
        return fail(Tr::tr("It is about another repository, %1.").arg(file.repository),
                    Tr::tr("Import it in a clone of that one."));

    GAVEL_LET(const QList<Merged> results,
              absorbChecked(workspace, checked, file.parcel.packs, MissingCode::Refuse, job));
    const Member *signer = holderOf(file.signer, team);
    Imported imported{
        mergedInto(file.review, results), signer ? signer->name : QString(), {noteOnSignature(file, roster)}};
    if (isForeign)
        imported.notes << Tr::tr("It is about another repository, %1.").arg(file.repository);
    return imported;
}

} // namespace

Result<FilePlan> planFile(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const QList<SealedEntry> entries, entriesToShare(workspace));
    FilePlan plan{.fileName = plainName(review.name) + reviewFileSuffix.toString(),
                  .entries = static_cast<int>(entries.size()),
                  .isSmall = isSmallCode(workspace, review.snapshot)};
    for (const SealedEntry &entry : entries) {
        plan.reports += entry.kind == QLatin1StringView(act::ReportTaken::kind) ? 1 : 0;
        plan.fromOtherReviews += entry.review == review.name ? 0 : 1;
    }
    GAVEL_LET(plan.files, privateFilesOf(workspace, entries));
    GAVEL_LET(plan.key, signingKey(workspace));
    return plan;
}

Result<QString> signingKey(Workspace &workspace)
{
    GAVEL_LET(const QByteArray remembered, workspace.context().store().localValue(u"exchange"_s, u"key"_s));
    if (!remembered.isEmpty())
        return QString::fromUtf8(remembered);
    const Repository &repository = workspace.context().repository();
    if (repository.ask({u"config"_s, u"gpg.format"_s}) != u"ssh"_s)
        return QString();
    return repository.ask({u"config"_s, u"user.signingKey"_s}).value_or(QString());
}

Result<void> rememberSigningKey(Workspace &workspace, const QString &key)
{
    const QFileInfo file(key);
    return workspace.context().store().setLocalValue(u"exchange"_s, u"key"_s,
                                                     (file.exists() ? file.absoluteFilePath() : key).toUtf8());
}

Result<Filed> exportFile(Workspace &workspace, const FileRequest &request, const Job &job)
{
    GAVEL_TRY(checkReplaceable(request.path));
    GAVEL_LET(const Review review, workspace.review());
    if (const Snapshot &snapshot = review.snapshot;
        !hasTrees(workspace.context().repository(), {snapshot.baseTree, snapshot.headTree, snapshot.targetTree}))
        return fail(Tr::tr("The code of cycle %1 came from elsewhere, and is not all here.").arg(review.cycle),
                    Tr::tr("Run git fetch, or import a self-contained file of the review."));
    job.report(Tr::tr("Gathering the ledger"));
    GAVEL_LET(const QList<SealedEntry> entries, entriesToShare(workspace));
    GAVEL_LET(ReviewFile file, fileOf(workspace, entries));
    // Better to learn of a broken store here than from the receiver.
    GAVEL_TRY(checkFile(file, file.parcel).map_error([](const Error &error) {
        return Error{error.message, Tr::tr("Check the store with gavel ledger verify.")};
    }));

    job.report(Tr::tr("Packing the code"));
    GAVEL_LET(const PackedCode code, packCode(workspace, entries, request.extent, job));
    if (!code.pack.isEmpty())
        file.parcel.packs = {code.pack};
    file.needs = code.needs;
    GAVEL_LET(const QByteArray bytes, bytesOf(file, request.key));
    GAVEL_TRY(stopIfCancelled(job));
    GAVEL_TRY(writeFile(request.path, bytes));
    if (!request.key.isEmpty())
        GAVEL_TRY(rememberSigningKey(workspace, request.key));
    return Filed{request.path, static_cast<int>(entries.size()), bytes.size(), file.needs, file.signer};
}

QStringList describeFiled(const Filed &filed)
{
    QStringList sentences{Tr::tr("Wrote %1: %n entry(s), %2.", nullptr, filed.entries)
                              .arg(filed.path, QLocale().formattedDataSize(filed.bytes, 0, QLocale::DataSizeSIFormat))};
    sentences
        << (filed.needs.isEmpty()
                ? Tr::tr("It holds all of the reviewed code, and opens with no repository.")
                : Tr::tr("It opens in a clone that has the commit %1.").arg(ObjectId{filed.needs.first()}.brief()));
    if (!filed.signer.isEmpty())
        sentences << Tr::tr("It is signed with the key %1.").arg(filed.signer);
    return sentences;
}

Result<ReviewFile> loadReviewFile(const QString &path)
{
    GAVEL_LET(const QByteArray bytes, readFile(path));
    GAVEL_LET(ReviewFile file, fileIn(bytes, [](const QString &) {
                                   return Result<void>();
                               }).map_error([&](const Error &error) { return refusing(path, error); }));
    file.path = path;
    return file;
}

bool isInRepository(const QString &directory)
{
    // Any other trouble, such as a repository that git does not trust, is for opening to report.
    const Result<Repository> repository = Repository::discover(directory);
    const auto holdsGit = [](QDir folder) {
        while (!folder.exists(u".git"_s)) {
            if (!folder.cdUp())
                return false;
        }
        return true;
    };
    return repository || holdsGit(QDir(QDir(directory).absolutePath()));
}

bool belongsIn(const ReviewFile &file, const QString &directory)
{
    const Result<Repository> repository = Repository::discover(directory);
    if (!repository)
        return false;
    if (repository->isAdopted()) {
        const auto names =
            Store::open(repository->storeDirectory()).and_then([](const auto &store) { return store->reviewNames(); });
        return file.needs.isEmpty() && names && names->contains(file.review);
    }
    return std::ranges::any_of(file.needs + file.roots + file.targets,
                               [&](const QString &commit) { return hasObject(*repository, {commit}); });
}

Result<QString> makeHomeFor(const ReviewFile &file, const QString &directory)
{
    if (!file.needs.isEmpty())
        return tl::unexpected(
            refusing(file.path, {Tr::tr("It holds only the changed code, and needs the commit %1 of the repository %2.")
                                     .arg(file.needs.first(), file.repository),
                                 Tr::tr("Open it in a clone of its repository, or ask for a self-contained file.")}));
    // By name alone, since a file that is exported from there knows no commits.
    QString folder = directory.isEmpty() ? dataFolder() + u"/received/"_s
                                               + plainName(file.repository.isEmpty() ? file.review : file.repository)
                                         : directory;
    if (!QFileInfo(folder).isDir() && (!directory.isEmpty() || !QDir().mkpath(folder)))
        return fail(Tr::tr("There is no folder %1.").arg(folder), Tr::tr("Check the path."));
    GAVEL_TRY(Repository::adopt(folder, file.objectFormat));
    return folder;
}

Result<Imported> importFile(Workspace &workspace, const ReviewFile &file, const Job &job)
{
    Context &context = workspace.context();
    GAVEL_LET(const std::optional<Review> shown, context.name() == file.review ? std::nullopt : context.findReview());
    GAVEL_LET(Imported imported, mergeFile(workspace, file, job).map_error([&](const Error &error) {
        return refusing(file.path, error);
    }));
    context.select(file.review);
    GAVEL_TRY(context.rememberSelection());
    GAVEL_LET(const Review review, context.review());
    if (shown && shown->snapshot.id == review.snapshot.id)
        imported.notes << Tr::tr(
                              "Your review %1 is of the same code. Reviews of different names share their dismissals, "
                              "and nothing else.")
                              .arg(shown->name);
    if (shown)
        imported.notes << Tr::tr("%1 is now the selected review, in place of %2.").arg(review.name, shown->name);
    return imported;
}

} // namespace gavel
