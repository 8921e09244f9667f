// SPDX-License-Identifier: MIT
#include "ui/exchange/exchangecommands.h"

#include "model/tr.h"
#include "ui/exchange/exportdialogs.h"
#include "ui/exchange/importer.h"
#include "workflow/exchange/parcels.h"
#include "workflow/exchange/signedrulings.h"

namespace gavel {

using namespace Qt::StringLiterals;

namespace {

void takeSignedRulings(Workbench &bench, QWidget *window)
{
    bench.session.actAside(
        Tr::tr("Taking in signed rulings…"),
        [](Workspace &workspace, const Job &job) -> Result<Taken> {
            GAVEL_LET(const SendingPlan plan, planSending(workspace));
            return takeRulings(workspace, {.remote = plan.remotes.value(0, u"origin"_s)}, job);
        },
        window, bench.session.orBanner([&bench](const Taken &taken) {
            emit bench.announced(noticeOf(bench, taken.merged, describeLeftOut(taken.leftOut)));
        }));
}

} // namespace

void addExchangeCommands(Workbench &bench, QWidget *window, const std::function<QStringList()> &recentFolders)
{
    auto *importer = new Importer(bench, window, recentFolders);
    QObject::connect(&bench, &Workbench::reviewFileWanted, importer,
                     [importer](const QString &path) { importer->open(path); });
    const auto hasReview = [&bench] { return bench.session.hasReview(); };
    const auto hasRemoteReview = [&bench] {
        return bench.session.hasReview() && bench.session.location().isRepository;
    };

    bench.actions.add({u"review.import"_s, ActionGroup::Review, Tr::tr("Import a review file…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_I, [importer] { importer->choose(); }});
    bench.fittings.startActions.append(u"review.import"_s);
    bench.actions.add({u"exchange.export"_s, ActionGroup::Review, Tr::tr("Export the review as a file…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&bench, window] { showFileExport(bench, window); },
                       hasReview});
    bench.actions.add({u"exchange.send"_s,
                       ActionGroup::Review,
                       Tr::tr("Sign and send my rulings to CI…"),
                       {},
                       [&bench, window] { showRulingsSending(bench, window); },
                       hasRemoteReview});
    bench.actions.add({u"exchange.take"_s,
                       ActionGroup::Review,
                       Tr::tr("Take in the team's signed rulings"),
                       {},
                       [&bench, window] { takeSignedRulings(bench, window); },
                       hasRemoteReview});
}

} // namespace gavel
