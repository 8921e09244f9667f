// SPDX-License-Identifier: MIT
#include "ui/hub/hubsheets.h"

#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/session/actdialog.h"
#include "ui/session/lookup.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QLocale>
#include <QPlainTextEdit>

namespace gavel {
namespace {

constexpr qsizetype mostListed = 20;

QString headline(const HubLink &link)
{
    const HubStatus &status = link.status();
    if (link.state() == HubLink::State::Online)
        return Tr::tr("Connected. Rulings come and go as they are made.");
    if (link.state() == HubLink::State::Connecting)
        return Tr::tr("Syncing…");
    return status.toSend == 0
               ? Tr::tr("Offline. You can go on working.")
               : Tr::tr("Offline. You can go on working: %n entry(s) will be sent later.", nullptr, status.toSend);
}

QBoxLayout *refusalList(const QList<RefusedAct> &refusals)
{
    if (refusals.isEmpty())
        return nullptr;
    QBoxLayout *list = column({caption(Tr::tr("Refused, and undone for everyone"))});
    for (const RefusedAct &refusal : refusals.last(std::min(refusals.size(), mostListed))) {
        append(list,
               {new Card(
                   padded(column({paragraph(refusal.summary, Face::Strong), paragraph(refusal.why.text()),
                                  note(Tr::tr("It stays in the history of %1, with your reason.").arg(refusal.review))},
                                 4),
                          12, 8),
                   Tone::Warning)});
    }
    return list;
}

QBoxLayout *sentences(const QString &title, const QStringList &lines)
{
    return lines.isEmpty() ? nullptr : column({caption(title), paragraph(lines.mid(0, mostListed).join(u'\n'))});
}

void askToRelay(HubLink &link, QWidget *window)
{
    auto *dialog = new ActDialog(link.bench().session, window, Tr::tr("Pass on what came by file"), Tr::tr("Pass on"));
    dialog->setBody(column(
        {paragraph(Tr::tr("The names in a file are only claims. These entries go to the hub under your login, and "
                          "count as much as your role does. Those of the hub's own members stay theirs to send."))}));
    dialog->onSubmit([dialog, &link] {
        dialog->run(
            Tr::tr("Syncing…"),
            [](Workspace &workspace, const Job &job) { return syncWithHub(workspace, {.relay = true}, job); },
            [&link](const Synced &) { link.syncNow(); });
    });
    dialog->open();
}

void confirmSharing(HubLink &link, QWidget *window, const HubDisclosure &disclosure)
{
    const auto files = [](const QString &title, const QStringList &paths) {
        return paths.isEmpty() ? nullptr : column({caption(title), outputBox(title, paths.join(u'\n'))});
    };
    auto *dialog =
        new ActDialog(link.bench().session, window, Tr::tr("Share this review with the hub"), Tr::tr("Share", "verb"));
    dialog->setBody(column(
        {paragraph(Tr::tr(
             "Every member will be able to read its code, reports and rulings. Nothing can be taken off a hub again.")),
         files(Tr::tr("Untracked files that go with it"), disclosure.untracked),
         files(Tr::tr("Uncommitted changes that go with it"), disclosure.edited)}));
    dialog->onSubmit([dialog, &link, disclosure] {
        dialog->run(
            Tr::tr("Sharing the review"),
            [disclosure](Workspace &workspace, const Job &) {
                return shareWithHub(workspace, disclosure).map([] { return true; });
            },
            [&link](bool) { link.syncNow(); });
    });
    dialog->open();
}

} // namespace

void showHubStatus(HubLink &link, QWidget *window)
{
    Workbench &bench = link.bench();
    const HubStatus &status = link.status();
    const bool offline = link.state() == HubLink::State::Offline;
    auto *sheet = new Sheet(window, Tr::tr("Team hub"), 600);
    const QString account =
        status.role ? Tr::tr("Repository %1, as %2 (%3)").arg(status.tie.repository, status.login, label(*status.role))
                    : Tr::tr("Repository %1, as %2").arg(status.tie.repository, status.login);
    const QString when = QLocale().toString(status.syncedAt.toLocalTime(), QLocale::ShortFormat);
    Button *relay = status.byFile == 0
                        ? nullptr
                        : new Button(Tr::tr("Pass on what came by file…"), ButtonKind::Plain, [sheet, &link, window] {
                              sheet->close();
                              askToRelay(link, window);
                          });
    sheet->setBody(column(
        {paragraph(headline(link), Face::Strong), offline ? paragraph(link.trouble().text()) : nullptr,
         note(account + u'\n' + status.tie.url), when.isEmpty() ? nullptr : note(Tr::tr("Last synced: %1").arg(when)),
         refusalList(status.refusals), sentences(Tr::tr("Not sent"), describeHeld(status)),
         relay ? row({relay, spring()}) : nullptr, sentences(Tr::tr("Not taken in"), status.problems)}));
    append(sheet->buttons(), {new Button(Tr::tr("Settings…"), ButtonKind::Plain, [sheet, &bench] {
               sheet->close();
               emit bench.settingsWanted(u"hub"_s);
           })});
    sheet->offer(bench.actions[offline ? u"hub.sync"_s : u"hub.share"_s]);
    if (!status.refusals.isEmpty())
        link.acknowledgeRefusals();
    sheet->openWithCloseButton();
}

void askToShare(HubLink &link, QWidget *window)
{
    Session &session = link.bench().session;
    lookUp(session, &planSharing, &link,
           [&link, window](const HubDisclosure &disclosure) { confirmSharing(link, window, disclosure); });
}

} // namespace gavel
