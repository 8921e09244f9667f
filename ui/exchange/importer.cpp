// SPDX-License-Identifier: MIT
#include "ui/exchange/importer.h"

#include "model/english.h"
#include "model/tr.h"
#include "ui/exchange/filefolder.h"
#include "ui/widgets/filedialogs.h"
#include "workflow/exchange/parcels.h"
#include "workflow/exchange/reviewfiles.h"

#include <QDialog>
#include <QFileInfo>

namespace gavel {

struct Importer::Outcome {
    Result<Imported> imported;
    RepositoryLocation location;
    bool wasRead = true; ///< so that another repository may do
};

namespace {

Result<QString> folderFor(const ReviewFile &file, const QStringList &candidates)
{
    const auto own = std::ranges::find_if(candidates, [&](const QString &folder) { return belongsIn(file, folder); });
    return own == candidates.end() ? makeHomeFor(file) : *own;
}

Result<Imported> importInto(const Result<QString> &folder, const ReviewFile &file, RepositoryLocation &location,
                            const Job &job)
{
    GAVEL_TRY(folder);
    GAVEL_LET(const auto workspace, Workspace::open(*folder, Channel::Window));
    location = workspace->location();
    return importFile(*workspace, file, job);
}

} // namespace

Importer::Importer(Workbench &bench, QWidget *window, std::function<QStringList()> recentFolders)
    : QObject(window), m_bench(bench), m_window(window), m_recentFolders(std::move(recentFolders))
{
}

void Importer::choose()
{
    const FileSuggestion start{.place = reviewFileFolder().get(), .filter = reviewFileFilter()};
    chooseFile(m_window, Tr::tr("Import a review file"), start, [this](const QString &path) {
        reviewFileFolder().set(QFileInfo(path).path());
        open(path);
    });
}

void Importer::open(const QString &path, const QString &clone)
{
    QStringList candidates =
        QStringList{m_bench.session.location().workTree, QFileInfo(path).absolutePath()} + m_recentFolders();
    candidates.removeAll(QString());
    candidates.removeDuplicates();
    m_bench.errands.startShown(
        Tr::tr("Importing %1…").arg(QFileInfo(path).fileName()),
        [path, clone, candidates](const Job &job) {
            const Result<ReviewFile> file = loadReviewFile(path);
            if (!file)
                return Outcome{.imported = tl::unexpected(file.error()), .wasRead = false};
            Outcome outcome;
            outcome.imported =
                importInto(clone.isEmpty() ? folderFor(*file, candidates) : clone, *file, outcome.location, job);
            return outcome;
        },
        this, [this, path](const Outcome &outcome) { show(path, outcome); });
}

void Importer::show(const QString &path, const Outcome &outcome)
{
    if (!outcome.imported) {
        const Error &error = outcome.imported.error();
        Notice notice{localised(error.message), localised(error.remedy), Tone::Bad};
        if (outcome.wasRead)
            offerClones(notice, path);
        emit m_bench.announced(notice);
        return;
    }
    Session &session = m_bench.session;
    const Merged &merged = outcome.imported->merged;
    QStringList notes = outcome.imported->notes;
    if (!outcome.location.isRepository)
        notes << Tr::tr("No clone of its repository was found, so Gavel keeps it among your data.");
    Notice notice = noticeOf(m_bench, merged, notes);
    if (!outcome.location.isRepository && notice.verb.isEmpty())
        offerClones(notice, path);
    if (session.location().workTree != outcome.location.workTree || session.selectedName() != merged.review
        || !session.hasReview())
        session.open(outcome.location.workTree, merged.review);
    session.catchUp(this, [this, notice] {
        emit m_bench.pageWanted(PageId::Findings);
        emit m_bench.announced(notice);
    });
}

void Importer::offerClones(Notice &notice, const QString &path)
{
    notice.verb = Tr::tr("Choose a clone…");
    notice.run = [this, path] {
        chooseFolder(m_window, Tr::tr("The repository that the review is about"),
                     [this, path](const QString &clone) { open(path, clone); });
    };
}

Notice noticeOf(Workbench &bench, const Merged &merged, const QStringList &notes)
{
    QStringList sentences = describeMerge(merged) + notes;
    Notice notice{.title = sentences.takeFirst()};
    constexpr qsizetype mostSentences = 8;
    if (const qsizetype more = sentences.size() - mostSentences; more > 1)
        sentences = sentences.first(mostSentences)
                    << Tr::tr("There are %n more note(s).", nullptr, static_cast<int>(more));
    notice.detail = sentences.join(u' ');
    if (!merged.conflicts.isEmpty()) {
        notice.tone = Tone::Warning;
        notice.verb = Tr::tr("Show the dispute");
        notice.run = [&bench, finding = merged.conflicts.first()] { emit bench.disputeWanted(finding); };
    }
    return notice;
}

} // namespace gavel
