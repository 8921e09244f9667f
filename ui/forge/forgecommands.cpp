// SPDX-License-Identifier: MIT
#include "ui/forge/forgecommands.h"

#include "model/tr.h"
#include "ui/forge/forgespage.h"
#include "ui/forge/publishdialog.h"
#include "ui/forge/pullrequestdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/forge/pullrequests.h"
#include "workflow/intake/choices.h"

#include <QDesktopServices>
#include <QUrl>

namespace gavel {

namespace {

void refresh(Workbench &bench)
{
    const ReviewRequest request{.modes = keptModes(bench.review())};
    bench.session.actAside(
        Tr::tr("Refreshing the pull request…"),
        [request](Workspace &workspace, const Job &job) { return reviewPullRequest(workspace, {}, request, job); },
        &bench, bench.session.orBanner([&bench](const ReviewedPullRequest &reviewed) { tellNews(bench, reviewed); }));
}

void browse(Workbench &bench)
{
    bench.session.ask(&linkedPullRequest, &bench,
                      bench.session.orBanner([](const QString &url) { QDesktopServices::openUrl(QUrl(url)); }));
}

} // namespace

void addForgeCommands(Workbench &bench, QWidget *window)
{
    const auto inRepository = [&bench] { return bench.session.isOpen() && bench.session.location().isRepository; };
    const auto isLinked = [&bench] { return !bench.review().pullRequest.url.isEmpty(); };
    bench.actions.add({u"review.open-pull"_s, ActionGroup::Review, Tr::tr("Open a pull request…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_G,
                       [&bench, window] { (new PullRequestDialog(bench, window))->open(); }, inRepository});
    bench.actions.add({u"forge.refresh"_s, ActionGroup::Review, Tr::tr("Refresh the pull request"), Qt::Key_F5,
                       [&bench] { refresh(bench); }, isLinked});
    bench.actions.add({u"forge.publish"_s, ActionGroup::Review, Tr::tr("Publish to the pull request…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                       [&bench, window] { (new PublishDialog(bench, window))->open(); },
                       [&bench, inRepository] { return inRepository() && bench.session.hasReview(); }});
    bench.actions.add({u"forge.browse"_s,
                       ActionGroup::Review,
                       Tr::tr("Show the pull request in the browser"),
                       {},
                       [&bench] { browse(bench); },
                       isLinked});
    bench.fittings.startActions.append(u"review.open-pull"_s);
    bench.fittings.settingsPages.append(
        {forgesPageId.toString(), Tr::tr("GitHub and GitLab"), [&bench] { return new ForgesPage(bench.errands); }});
}

} // namespace gavel
