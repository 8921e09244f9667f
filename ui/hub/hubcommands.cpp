// SPDX-License-Identifier: MIT
#include "ui/hub/hubcommands.h"

#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/hub/hubsettings.h"
#include "ui/hub/hubsheets.h"
#include "ui/hub/waitinglist.h"
#include "ui/widgets/button.h"
#include "ui/workbench/workbench.h"

namespace gavel {
namespace {

using State = HubLink::State;

bool isPrivate(const HubLink &link)
{
    return link.status().keepsPrivate(link.bench().session.selectedName());
}

std::pair<Icon, QString> signOf(const HubLink &link)
{
    const HubStatus &status = link.status();
    const int unsent = status.toSend + status.dependent;
    if (!status.refusals.isEmpty())
        return {Icon::Warning, Tr::tr("%n refused", nullptr, static_cast<int>(status.refusals.size()))};
    if (link.state() == State::Offline)
        return {Icon::Offline, unsent > 0 ? Tr::tr("Offline, %n to send", nullptr, unsent) : Tr::tr("Offline")};
    if (link.state() == State::Connecting)
        return {Icon::Sync, Tr::tr("Syncing…")};
    if (isPrivate(link))
        return {Icon::Lock, Tr::tr("Private review")};
    if (unsent > 0)
        return {Icon::Sync, Tr::tr("%n to send", nullptr, unsent)};
    return {status.problems.isEmpty() ? Icon::Team : Icon::Info, Tr::tr("Synced")};
}

QWidget *indicator(HubLink &link, QWidget *window)
{
    auto *button = new Button({}, ButtonKind::Link, [&link, window] { showHubStatus(link, window); });
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    button->hide();
    const auto refresh = [&link, button] {
        const auto [icon, text] = signOf(link);
        if (button->text() != text) {
            button->setText(text);
            button->setAccessibleName(Tr::tr("Team hub: %1").arg(text));
        }
        button->setGlyph(icon);
        button->setVisible(link.isJoined());
    };
    QObject::connect(&link, &HubLink::changed, button, refresh);
    QObject::connect(&link.bench().session, &Session::reviewChanged, button, [&link, refresh] {
        if (link.isJoined())
            refresh();
    });
    return button;
}

void announceNews(HubLink &link, QWidget *window)
{
    Workbench &bench = link.bench();
    QObject::connect(&link, &HubLink::refused, &bench, [&link, &bench, window](const QList<RefusedAct> &refusals) {
        emit bench.announced(
            {.title = Tr::tr("The hub refused this, and it is undone: %1").arg(refusals.last().summary),
             .detail = refusals.last().why.text(),
             .tone = Tone::Warning,
             .verb = Tr::tr("Details"),
             .run = [&link, window] { showHubStatus(link, window); }});
    });
    QObject::connect(&link, &HubLink::received, &bench, [&bench](const QList<Merged> &all) {
        const auto merged = std::ranges::find(all, bench.session.selectedName(), &Merged::review);
        if (merged == all.end())
            return;
        if (!merged->conflicts.isEmpty()) {
            emit bench.announced({.title = Tr::tr("%n finding(s) went to the lead, because two rulings differ.",
                                                  nullptr, static_cast<int>(merged->conflicts.size())),
                                  .tone = Tone::Person,
                                  .verb = Tr::tr("See the disputes"),
                                  .run = [&bench] { emit bench.pageWanted(PageId::Disputes); }});
        } else if (merged->rulings > 0) {
            emit bench.noticed(
                Tr::tr("%n ruling(s) came from %1", nullptr, merged->rulings).arg(merged->writers.join(u", "_s)));
        }
    });
}

void addActions(HubLink &link, QWidget *window)
{
    Workbench &bench = link.bench();
    const auto add = [&bench](const QString &id, const QString &text, const std::function<void()> &run,
                              const std::function<bool()> &available) {
        bench.actions.add({.id = id, .text = text, .run = run, .available = available});
    };
    const auto joined = [&link] { return link.isJoined(); };
    const auto keep = [&link, &bench] {
        bench.session.ask([](Workspace &workspace) { return keepFromHub(workspace).map([] { return true; }); }, &link,
                          bench.session.orBanner([&link](bool) { link.syncNow(); }));
    };
    add(
        u"hub.join"_s, Tr::tr("Join a team hub…"), [&bench] { emit bench.settingsWanted(u"hub"_s); },
        [&link, &bench] { return bench.session.isOpen() && !link.isJoined(); });
    add(u"hub.sync"_s, Tr::tr("Sync with the hub now"), [&link] { link.syncNow(); }, joined);
    add(u"hub.status"_s, Tr::tr("Status of the hub"), [&link, window] { showHubStatus(link, window); }, joined);
    add(
        u"hub.share"_s, Tr::tr("Share this review with the hub…"), [&link, window] { askToShare(link, window); },
        [&link, &bench] { return bench.session.hasReview() && isPrivate(link); });
    add(u"hub.keep"_s, Tr::tr("Keep this review off the hub"), keep,
        [&link, &bench] { return bench.session.hasReview() && link.isJoined() && !isPrivate(link); });
    QObject::connect(&link, &HubLink::changed, &bench.actions, &Actions::refresh);
}

} // namespace

void addHubCommands(Workbench &bench, QWidget *window)
{
    auto *link = new HubLink(bench, window);
    // The bench goes before the window's children do.
    QObject::connect(&bench.session, &QObject::destroyed, link, [link] { delete link; });
    addActions(*link, window);
    announceNews(*link, window);
    bench.fittings.statusWidgets.append(indicator(*link, window));
    bench.fittings.settingsPages.append({u"hub"_s, Tr::tr("Team hub"), [link] { return hubSettingsPage(*link); }});
    bench.fittings.startSections.append([link] { return hubWaitingList(*link); });
}

} // namespace gavel
