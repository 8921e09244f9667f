// SPDX-License-Identifier: MIT
#include "ui/shell/startpage.h"

#include "model/tr.h"
#include "ui/session/workbench.h"
#include "ui/shell/preferences.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "workflow/gate/gate.h"
#include "workflow/intake/analysers.h"

#include <QDir>

namespace gavel {

StartPage::StartPage(Workbench &bench) : m_bench(bench)
{
    setAccessibleName(Tr::tr("Start"));
    connect(&bench.session, &Session::opened, this, [this] {
        if (isVisible())
            refresh();
    });
}

void StartPage::showEvent(QShowEvent *event)
{
    ScrollPane::showEvent(event);
    refresh();
}

void StartPage::refresh()
{
    const Actions &actions = m_bench.actions;
    const bool open = m_bench.session.isOpen();
    Button *openButton = actionButton(actions[u"review.open"_s], open ? ButtonKind::Plain : ButtonKind::Primary);
    QBoxLayout *content = column(
        {new Label(Tr::tr("Gavel"), Face::Display),
         paragraph(
             Tr::tr("Checks what reviewers claim against the code, lines them up side by side, and puts what is left "
                    "before you. No file changes without your approval."),
             Face::Body, Tone::Muted),
         padded(row({openButton, actionButton(actions[u"review.open-file"_s]), actionButton(actions[u"review.demo"_s]),
                     spring()}),
                0, 8)},
        10);
    if (open) {
        append(content, {caption(m_bench.session.location().name()),
                         row({actionButton(actions[u"review.new"_s], ButtonKind::Primary),
                              actionButton(actions[u"review.switch"_s]), spring()})});
    }
    append(content, {recentReviews(), reviewers(), gate()});
    QWidget *centre = boxed(content);
    centre->setFixedWidth(560);
    setContent(padded(column({spring(), row({spring(), centre, spring()}), spring(), spring()}), 16, 24));
    openButton->setFocus();
}

QBoxLayout *StartPage::reviewers()
{
    Label *analysers = note({});
    m_bench.errands.inTurn(
        [folder = m_bench.session.location().workTree] { return installedAnalysers(folder); }, analysers,
        [analysers](const QList<ReadyAnalyser> &installed) {
            QStringList titles;
            for (const ReadyAnalyser &analyser : installed)
                titles.append(analyser.title);
            analysers->setPlainText(
                titles.isEmpty()
                    ? Tr::tr("No analyser that Gavel knows is installed. Any tool's report can still be added.")
                    : Tr::tr("Analysers that you can tick when you start a review: %1.").arg(titles.join(u", "_s)));
        });
    return column(
        {caption(Tr::tr("Reviewers")), analysers,
         row({new Label(Tr::tr("Models can review too, once you set one up."), Face::Small, Tone::Muted),
              actionButton(m_bench.actions[u"review.providers"_s], ButtonKind::Link)->setDetail({}), spring()},
             6)},
        4);
}

QBoxLayout *StartPage::gate()
{
    const Actions &actions = m_bench.actions;
    QBoxLayout *links = row({actionButton(actions[u"review.gate-file"_s], ButtonKind::Link), spring()}, 16);
    if (m_bench.session.isOpen()) {
        Button *verdicts = actionButton(actions[u"review.gate"_s], ButtonKind::Link);
        const auto count = [this, verdicts] {
            m_bench.session.ask(&gateState, verdicts, [verdicts](const Result<GateState> &gate) {
                const qsizetype waiting = gate ? gate->waiting().size() : 0;
                verdicts->setDetail(waiting > 0 ? Tr::tr("%n waiting for you", nullptr, waiting) : QString(),
                                    Tone::Person);
            });
        };
        count();
        connect(&m_bench.session, &Session::reviewChanged, verdicts, [this, count] {
            if (isVisible())
                count();
        });
        links->insertWidget(1, verdicts);
    }
    return column({caption(Tr::tr("Gate")), links}, 4);
}

QBoxLayout *StartPage::recentReviews()
{
    const QList<preferences::RecentReview> recent = preferences::recentReviews();
    if (recent.isEmpty())
        return column({note(
            Tr::tr("The demo makes a small repository with sample reports. It needs no account, key or network."))});
    QList<ListItem> items;
    for (const preferences::RecentReview &review : recent)
        items.append({.title = dotted({QDir(review.directory).dirName(), review.name}),
                      .subtitle = review.directory,
                      .pills = {pillFor(review.verdict)}});
    auto *model = new PlainItemModel;
    model->setItems(items);
    auto *list = new ItemList(model, Tr::tr("Recent reviews"));
    model->setParent(list);
    list->setFixedHeight(std::min<int>(items.size(), 5) * list->sizeHintForRow(0));
    const auto reopen = [this, recent](const QModelIndex &index) {
        if (!m_bench.session.isBusy())
            m_bench.session.open(recent[index.row()].directory, recent[index.row()].name);
    };
    connect(list, &ItemList::clicked, this, reopen);
    connect(list, &ItemList::activated, this, reopen);
    return column({caption(Tr::tr("Recent reviews")), new Card(padded(row({list}), 3, 3))});
}

} // namespace gavel
