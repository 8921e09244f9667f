// SPDX-License-Identifier: MIT
#include "ui/shell/startpage.h"

#include "model/tr.h"
#include "ui/shell/menu.h"
#include "ui/shell/reviewcommands.h"
#include "ui/shell/reviewlist.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/gate/gate.h"
#include "workflow/intake/analysers.h"

#include <QAction>
#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

Icon iconOfWay(const QString &id)
{
    return id.contains(u"pull"_s) ? Icon::PullRequest : id.contains(u"import"_s) ? Icon::Import : Icon::Team;
}

Button *wide(Button *button)
{
    button->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

StartPage::StartPage(Workbench &bench, ReviewCommands &commands) : m_bench(bench), m_commands(commands)
{
    setAccessibleName(Tr::tr("Start"));
    connect(&bench.session, &Session::reviewChanged, this, &StartPage::refresh);
}

void StartPage::step(int rows)
{
    m_reviews->step(rows);
}

void StartPage::takeFocus()
{
    if (m_reviews)
        (m_reviews->isEmpty() ? static_cast<QWidget *>(m_open) : m_reviews)->setFocus();
}

void StartPage::showEvent(QShowEvent *)
{
    if (!m_reviews)
        build();
    refresh();
    takeFocus();
}

void StartPage::build()
{
    m_reviews = new ReviewList(m_bench);
    QBoxLayout *lists = column({m_reviews}, 12);
    for (const auto &makeSection : std::as_const(m_bench.fittings.startSections))
        append(lists, {makeSection()});
    append(lists, {spring()});

    QBoxLayout *side = column(
        {new Label(Tr::tr("Gavel"), Face::Display),
         paragraph(
             Tr::tr("Checks what reviewers claim against the code, lines them up side by side, and puts what is left "
                    "before you. No file changes without your approval."),
             Face::Body, Tone::Muted),
         ways(), reviewersAndGate(), spring()},
        10);
    QWidget *centre = boxed(row({{boxed(side), 2}, {boxed(lists), 4}}, 40));
    centre->setMaximumWidth(36 * controlHeight());
    auto *pane = new ScrollPane;
    pane->setFocusPolicy(Qt::NoFocus);
    pane->setContent(padded(
        column({spring(), row({spring(), {centre, 1000}, spring()}, 0), spring(), spring(), spring()}, 0), 32, 20));
    QWidget *bar = topBar();
    setLayout(column({bar, {pane, 1}}, 0));
    bar->show();
    pane->show();
    layout()->activate(); // Qt has laid the page out already, when it had nothing in it
}

QWidget *StartPage::topBar()
{
    const Actions &actions = m_bench.actions;
    m_back = actionButton(actions[u"go.review"_s], ButtonKind::Quiet)->setGlyph(Icon::ChevronLeft);
    return new Strip(padded(row({m_back, spring(), actionButton(actions[u"view.palette"_s], ButtonKind::Quiet),
                                 iconButton(Icon::Settings, actions[u"view.settings"_s]), menuButton(actions)},
                                0),
                            8, 5),
                     Tone::Pane, Qt::BottomEdge);
}

QBoxLayout *StartPage::ways()
{
    const Actions &actions = m_bench.actions;
    const auto way = [&actions](const QString &id, Icon icon) {
        return wide(actionButton(actions[id])->setGlyph(icon));
    };
    m_open = way(u"review.open"_s, Icon::FolderOpen);
    QBoxLayout *buttons = column({m_open}, 6);
    for (const QString &id : std::as_const(m_bench.fittings.startActions)) {
        QAction *action = actions[id];
        auto *button =
            new Button(action->text(), ButtonKind::Plain, [this, action] { m_commands.triggerInRepository(action); });
        // The button asks for a repository where the action needs one, but the key does not.
        const auto showKey = [button, action] { button->setDetail(action->isEnabled() ? keyText(action) : QString()); };
        connect(action, &QAction::changed, button, showKey);
        showKey();
        append(buttons, {wide(button->setGlyph(iconOfWay(id)))});
    }
    m_repository = caption({});
    m_inRepository =
        boxed(column({m_repository, way(u"review.new"_s, Icon::Plus), way(u"review.switch"_s, Icon::Branch)}, 6));
    append(buttons, {way(u"review.open-file"_s, Icon::File), way(u"review.demo"_s, Icon::Play), m_inRepository});
    return padded(buttons, 0, 4);
}

QBoxLayout *StartPage::reviewersAndGate()
{
    const Actions &actions = m_bench.actions;
    m_analysers = note({});
    m_verdicts = actionButton(actions[u"review.gate"_s], ButtonKind::Link);
    return column({caption(Tr::tr("Reviewers")), m_analysers,
                   note(Tr::tr("Models can review too, once you set one up.")),
                   actionButton(actions[u"review.providers"_s], ButtonKind::Link), caption(Tr::tr("Gate")),
                   actionButton(actions[u"review.gate-file"_s], ButtonKind::Link), m_verdicts},
                  4);
}

void StartPage::refresh()
{
    if (!isVisible())
        return;
    Session &session = m_bench.session;
    m_back->setText(Tr::tr("Back to %1").arg(session.selectedName()));
    m_back->setVisible(session.hasReview());
    m_open->setKind(session.isOpen() ? ButtonKind::Plain : ButtonKind::Primary);
    m_repository->setPlainText(Tr::tr("In %1").arg(session.location().name()));
    m_inRepository->setVisible(session.isOpen());
    m_verdicts->setVisible(session.isOpen());

    m_bench.errands.inTurn(
        [folder = session.location().workTree] { return installedAnalysers(folder); }, this,
        [this](const QList<ReadyAnalyser> &installed) {
            QStringList titles;
            for (const ReadyAnalyser &analyser : installed)
                titles.append(analyser.title);
            m_analysers->setPlainText(
                titles.isEmpty()
                    ? Tr::tr("No analyser that Gavel knows is installed. Any tool's report can still be added.")
                    : Tr::tr("Analysers that you can tick when you start a review: %1.").arg(titles.join(u", "_s)));
        });
    if (!session.isOpen())
        return;
    session.ask(&gateState, this, [this](const Result<GateState> &gate) {
        const qsizetype waiting = gate ? gate->waiting().size() : 0;
        m_verdicts->setDetail(waiting > 0 ? Tr::tr("%n waiting for you", nullptr, waiting) : QString(), Tone::Person);
    });
}

} // namespace gavel
