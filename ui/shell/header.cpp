// SPDX-License-Identifier: MIT
#include "ui/shell/header.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/queue.h"
#include "ui/shell/menu.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QMenu>

namespace gavel {
namespace {

QString countText(qsizetype count)
{
    return count > 0 ? QString::number(count) : QString();
}

Pill gatePill(const GateState &gate, bool overtaken)
{
    if (gate.current && !(overtaken && gate.current == GateDecision::Proceed))
        return pillFor(*gate.current);
    return {gate.verdicts.isEmpty() ? Tr::tr("Not asked yet") : Tr::tr("Ask again"), Tone::Muted};
}

QString targetText(const Review &review)
{
    switch (review.settings.change.kind) {
    case ChangeKind::Codebase: return Tr::tr("the whole codebase");
    case ChangeKind::Staged: return Tr::tr("staged work");
    case ChangeKind::Commit: return Tr::tr("one commit");
    case ChangeKind::Patch: return Tr::tr("a patch file");
    case ChangeKind::Document: return Tr::tr("one document");
    case ChangeKind::WorkTree:
    case ChangeKind::Range: break;
    }
    const QString &target = review.snapshot.targetName;
    return target == review.name || target == u"HEAD"_s ? Tr::tr("uncommitted work") : Tr::tr("into %1").arg(target);
}

} // namespace

bool isDueAtGate(const Review &review)
{
    return !review.closed && review.verdict.state == VerdictState::Approve && !review.gate.current;
}

QString label(PageId page)
{
    switch (page) {
    case PageId::Matrix: return Tr::tr("Matrix");
    case PageId::Disputes: return Tr::tr("Disputes");
    case PageId::Mender: return Tr::tr("Mender");
    case PageId::History: return Tr::tr("History");
    case PageId::Findings: break;
    }
    return Tr::tr("Findings");
}

Header::Header(Workbench &bench)
    : m_bench(bench), m_name(new Label({}, Face::Title)), m_target(new Label({}, Face::Body, Tone::Muted)),
      m_facts(new Label({}, Face::Small, Tone::Muted)),
      m_readiness(actionButton(bench.actions[u"review.why"_s], ButtonKind::Answer, Tr::tr("Reports"))),
      m_verdict(actionButton(bench.actions[u"review.why"_s], ButtonKind::Answer, Tr::tr("Change"))),
      m_gate(actionButton(bench.actions[u"review.gate"_s], ButtonKind::Answer, Tr::tr("Gate"))),
      m_next(actionButton(bench.actions[u"review.next-step"_s], ButtonKind::Primary)),
      m_runPanel(actionButton(bench.actions[u"review.run-panel"_s])->setDetail({})),
      m_read(actionButton(bench.actions[u"review.read"_s], ButtonKind::Link, Tr::tr("I have read it"))),
      m_panels(row({}, 6))
{
    m_next->setDetail({});
    m_next->setAccessibleDescription(Tr::tr("Next step"));
    for (Button *answer : {m_readiness, m_verdict, m_gate})
        answer->setToolTip(Tr::tr("Why, and what would change it"));
    QBoxLayout *top = row({{column({row({m_name, m_target, spring()}, 6), m_facts}, 0), 1},
                           m_panels,
                           m_readiness,
                           m_verdict,
                           m_gate,
                           m_read,
                           m_runPanel,
                           m_next},
                          6);
    top->setContentsMargins(16, 9, 16, 3);

    QBoxLayout *tabs = row({}, 0);
    for (const PageId page : allPages) {
        m_tabs[page] = new Button(label(page), ButtonKind::Tab, [&bench, page] { emit bench.pageWanted(page); });
        tabs->addWidget(m_tabs[page]);
    }
    append(tabs, {spring(), actionButton(bench.actions[u"view.palette"_s], ButtonKind::Quiet), menuButton()});
    tabs->setContentsMargins(8, 0, 8, 1);
    setLayout(row({new Strip(column({top, tabs}, 0), Tone::Pane, Qt::BottomEdge)}));
    connect(&bench.session, &Session::reviewChanged, this, &Header::refresh);
    connect(&bench, &Workbench::panelRunning, this, [this](const QString &title) {
        m_runningPanel = title;
        showPanels();
    });
}

Button *Header::menuButton()
{
    auto *button = new Button(Tr::tr("Menu"), ButtonKind::Quiet);
    button->setShortcut(Qt::Key_F10);
    button->setDetail(button->shortcut().toString(QKeySequence::NativeText));
    QMenu *menu = mainMenu(m_bench.actions, button);
    connect(button, &Button::clicked, menu, [=] {
        menu->popup(button->mapToGlobal(button->rect().bottomRight()) - QPoint(menu->sizeHint().width(), -4));
    });
    return button;
}

void Header::setPage(PageId page)
{
    m_tabs[page]->setChecked(true);
}

void Header::setOvertaken(bool overtaken)
{
    if (std::exchange(m_overtaken, overtaken) != overtaken)
        refresh();
}

void Header::showPanels()
{
    constexpr int mostShown = 2;
    while (QLayoutItem *item = m_panels->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    const auto add = [this](const QString &title, const Pill &result, const QString &name) {
        auto *button = new Button(title, ButtonKind::Answer, [this, name] { emit m_bench.panelWanted(name); });
        m_panels->addWidget(button->setDetail(result.text, result.tone));
        return button;
    };
    if (!m_runningPanel.isEmpty())
        add(m_runningPanel, {Tr::tr("Running…"), Tone::Accent}, {});

    QList<PanelState> panels = m_bench.review().panels;
    std::ranges::stable_sort(panels, std::greater(),
                             [](const PanelState &panel) { return std::pair(panel.tier || panel.outcome, panel.due); });
    for (const PanelState &panel : std::as_const(panels)) {
        if (const QString title = panelTitle(panel.options); title != m_runningPanel && m_panels->count() < mostShown)
            add(title, resultPill(panel), panel.options.name())->setToolTip(plainTip(panel.reason));
    }
    const Step step = m_bench.review().next.step;
    m_next->setVisible((step != Step::None || isDueAtGate(m_bench.review()))
                       && (step != Step::RunPanels || m_runningPanel.isEmpty()));
    m_runPanel->setVisible(step == Step::AddReports && m_runningPanel.isEmpty());
}

void Header::refresh()
{
    const Review &review = m_bench.review();
    const Change &change = review.change;
    m_name->setPlainText(review.name);
    m_target->setPlainText(targetText(review));
    m_facts->setPlainText(dotted(
        {m_bench.session.location().name(), Tr::tr("cycle %1").arg(review.cycle), review.snapshot.brief(),
         Tr::tr("%n file(s), +%1 −%2", nullptr, change.files.size()).arg(change.added()).arg(change.removed()),
         review.signedOff ? Tr::tr("signed off") : QString(),
         review.settings.shadow ? Tr::tr("shadow mode") : QString(), review.closed ? Tr::tr("closed") : QString()}));
    m_readiness->setDetail(label(review.readiness.state), pillFor(review.readiness.state).tone);
    if (m_overtaken)
        m_verdict->setDetail(Tr::tr("%1, before the edits").arg(label(review.verdict.state)));
    else
        m_verdict->setDetail(label(review.verdict.state), pillFor(review.verdict.state).tone);
    const Pill gate = gatePill(review.gate, m_overtaken);
    m_gate->setDetail(gate.text, gate.tone);
    m_next->setText(review.next.step == Step::None ? Tr::tr("Ask the gate") : label(review.next));
    m_read->setVisible(review.next.step == Step::AddReports && review.cycle > 1);

    showPanels();
    m_tabs[PageId::Findings]->setDetail(countText(std::ranges::count(review.clusters, true, &Cluster::inPlay)));
    m_tabs[PageId::Disputes]->setDetail(countText(casesWaiting(review)));
    m_tabs[PageId::Mender]->setDetail(countText(review.mender.waiting() ? 1 : 0));
}

} // namespace gavel
