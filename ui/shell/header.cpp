// SPDX-License-Identifier: MIT
#include "ui/shell/header.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/shell/menu.h"
#include "ui/shell/reviewcounter.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/hub/duties.h"
#include "workflow/overview.h"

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
    if (const PullRequestLink &pull = review.pullRequest; !pull.url.isEmpty())
        return dotted({pull.title, Tr::tr("into %1").arg(pull.targetBranch)});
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

Header::Header(Workbench &bench, const ReviewCounter &counter, const HubLink &hub)
    : m_bench(bench), m_counter(counter), m_hub(hub), m_name(new Label({}, Face::Title)),
      m_target(new Label({}, Face::Body, Tone::Muted)), m_facts(new Label({}, Face::Small, Tone::Muted)),
      m_readiness(actionButton(bench.actions[u"review.why"_s], ButtonKind::Answer, Tr::tr("Reports"))),
      m_verdict(actionButton(bench.actions[u"review.why"_s], ButtonKind::Answer, Tr::tr("Change"))),
      m_gate(actionButton(bench.actions[u"review.gate"_s], ButtonKind::Answer, Tr::tr("Gate"))),
      m_next(actionButton(bench.actions[u"review.next-step"_s], ButtonKind::Primary)),
      m_runPanel(actionButton(bench.actions[u"review.run-panel"_s])->setDetail({})),
      m_read(actionButton(bench.actions[u"review.read"_s], ButtonKind::Link, Tr::tr("I have read it")))
{
    m_next->setDetail({});
    m_next->setAccessibleDescription(Tr::tr("Next step"));
    for (Button *answer : {m_readiness, m_verdict, m_gate})
        answer->setToolTip(Tr::tr("Why, and what would change it"));
    for (qsizetype index = 0; index < std::ssize(m_panels); ++index)
        m_panels[index] =
            new Button({}, ButtonKind::Answer, [this, index] { emit m_bench.panelWanted(m_panelNames.value(index)); });
    m_target->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // it gives way to the name

    QBoxLayout *top = row({iconButton(Icon::Home, bench.actions[u"go.start"_s]),
                           {column({row({m_name, {m_target, 1}}, 6), m_facts}, 0), 1},
                           m_panels[0],
                           m_panels[1],
                           m_readiness,
                           m_verdict,
                           m_gate,
                           m_read,
                           m_runPanel,
                           m_next},
                          6);
    top->setContentsMargins(10, 9, 16, 3);

    QBoxLayout *tabs = row({}, 0);
    for (const PageId page : allPages) {
        m_tabs[page] = new Button(label(page), ButtonKind::Tab, [&bench, page] { emit bench.pageWanted(page); });
        tabs->addWidget(m_tabs[page]);
    }
    append(tabs, {spring(), actionButton(bench.actions[u"view.palette"_s], ButtonKind::Quiet),
                  iconButton(Icon::Settings, bench.actions[u"view.settings"_s]), menuButton(bench.actions)});
    tabs->setContentsMargins(8, 0, 8, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // fit() makes it do with any width
    setLayout(row({new Strip(column({top, tabs}, 0), Tone::Pane, Qt::BottomEdge)}));
    connect(&bench.session, &Session::reviewChanged, this, &Header::refresh);
    connect(&bench, &Workbench::panelRunning, this, [this](const QString &title) {
        m_runningPanel = title;
        refresh();
    });
    connect(&hub, &HubLink::changed, this, &Header::refresh);
    connect(&counter, &ReviewCounter::changed, this, &Header::refresh);
    connect(&bench.actions, &Actions::keysChanged, this, &Header::refresh);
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

void Header::resizeEvent(QResizeEvent *)
{
    fit();
}

void Header::showPanels()
{
    m_panelNames.clear();
    const auto add = [this](const QString &title, const Pill &result, const QString &name, const QString &reason) {
        if (m_panelNames.size() == std::ssize(m_panels))
            return;
        Button *button = m_panels[m_panelNames.size()];
        button->setText(title);
        button->setDetail(result.text, result.tone)->setToolTip(reason.isEmpty() ? QString() : plainTip(reason));
        m_panelNames.append(name);
    };
    if (!m_runningPanel.isEmpty())
        add(m_runningPanel, {Tr::tr("Running…"), Tone::Accent}, {}, {});
    QList<PanelState> panels = m_bench.review().panels;
    std::ranges::stable_sort(panels, std::greater(),
                             [](const PanelState &panel) { return std::pair(panel.tier || panel.outcome, panel.due); });
    for (const PanelState &panel : std::as_const(panels)) {
        if (const QString title = panelTitle(panel.options); title != m_runningPanel)
            add(title, resultPill(panel), panel.options.name(), panel.reason);
    }
}

void Header::fit()
{
    const Review &review = m_bench.review();
    const Step step = review.next.step;
    const auto widthOf = [](const Button *button) { return button->sizeHint().width() + 6; };
    const bool hasNext =
        (step != Step::None || isDueAtGate(review)) && (step != Step::RunPanels || m_runningPanel.isEmpty());
    m_next->setVisible(hasNext);

    const int forName = 7 * controlHeight();
    int room = width() - forName - widthOf(m_readiness) - widthOf(m_verdict) - widthOf(m_gate)
               - (hasNext ? widthOf(m_next) : 0);
    const std::initializer_list<std::pair<Button *, bool>> lesser{
        {m_panels[0], !m_panelNames.isEmpty()},
        {m_runPanel, step == Step::AddReports && m_runningPanel.isEmpty()},
        {m_read, step == Step::AddReports && review.cycle > 1},
        {m_panels[1], m_panelNames.size() > 1}};
    for (const auto &[button, wanted] : lesser) {
        const bool shown = wanted && widthOf(button) <= room;
        button->setVisible(shown);
        room -= shown ? widthOf(button) : 0;
    }
}

void Header::refresh()
{
    const Review &review = m_bench.review();
    const ReviewCounts &counts = m_counter.counts();
    m_name->setPlainText(review.name);
    m_target->setPlainText(targetText(review));
    m_facts->setPlainText(dotted(
        {m_bench.session.location().name(), Tr::tr("cycle %1").arg(review.cycle), review.snapshot.brief(),
         Tr::tr("%n file(s), +%1 −%2", nullptr, review.change.files.size()).arg(counts.added).arg(counts.removed),
         review.signedOff ? Tr::tr("signed off") : QString(),
         review.settings.shadow ? Tr::tr("shadow mode") : QString(), review.closed ? Tr::tr("closed") : QString()}));
    m_readiness->setDetail(label(review.readiness.state), pillFor(review.readiness.state).tone);
    if (m_overtaken)
        m_verdict->setDetail(Tr::tr("%1, before the edits").arg(label(review.verdict.state)));
    else
        m_verdict->setDetail(label(review.verdict.state), pillFor(review.verdict.state).tone);
    const Pill gate = gatePill(review.gate, m_overtaken);
    m_gate->setDetail(gate.text, gate.tone);
    if (m_hub.isJoined() && waitsForLead(m_hub.status(), review))
        m_next->setText(Tr::tr("Waits for a lead"));
    else
        m_next->setText(review.next.step == Step::None ? Tr::tr("Ask the gate") : label(review.next));
    m_next->setToolTip(dotted({Tr::tr("Next step"), m_bench.actions.keyOf(u"review.next-step"_s)}));
    showPanels();
    fit();
    m_tabs[PageId::Findings]->setDetail(countText(counts.inPlay));
    m_tabs[PageId::Disputes]->setDetail(countText(counts.cases));
    m_tabs[PageId::Mender]->setDetail(countText(review.mender.waiting() ? 1 : 0));
}

} // namespace gavel
