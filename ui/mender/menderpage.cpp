// SPDX-License-Identifier: MIT
#include "ui/mender/menderpage.h"

#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/diff/diffview.h"
#include "ui/hub/guard.h"
#include "ui/mender/decisions.h"
#include "ui/mender/drafting.h"
#include "ui/mender/fixlist.h"
#include "ui/mender/fixpane.h"
#include "ui/mender/proposalview.h"
#include "ui/session/remembered.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "ui/widgets/stateview.h"
#include "workflow/exchange/provenance.h"
#include "workflow/mender/rounds.h"
#include "workflow/providers/duties.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace gavel {
namespace {

bool anyStands(const Review &review)
{
    // Those in play come first.
    const auto decisive =
        std::ranges::find_if(review.clusters, [](const Cluster &cluster) { return cluster.stands || !cluster.inPlay; });
    return decisive != review.clusters.end() && decisive->stands;
}

/// Shows itself if the approval came with a file or from the hub, so that it is not taken for one's own.
Label *foreignApproval(Session &session, const ProposalHash &proposal)
{
    Label *label = paragraph({}, Face::Body, Tone::Warning);
    label->hide();
    session.ask([proposal](Workspace &workspace) { return foreignApprovalOf(workspace, proposal); }, label,
                session.orBanner([label](const QString &sentence) {
                    label->setPlainText(sentence);
                    label->setVisible(!sentence.isEmpty());
                }));
    return label;
}

QBoxLayout *stated(const std::function<void(StateView &)> &state)
{
    auto *view = new StateView;
    state(*view);
    return column({view});
}

} // namespace

MenderPage::MenderPage(Workbench &bench)
    : Page(bench, PageId::Mender), m_fixes(new FixPane(bench, [this] { return shownProposal(); })),
      m_standing(paragraph({}, Face::Small)),
      m_standingBar(new Strip(padded(row({m_standing}), 14, 6), Tone::Selection, Qt::BottomEdge)),
      m_diff(new DiffPane(bench.code)), m_detail(new ScrollPane(Tr::tr("About the proposal"))),
      m_approve(new Button({}, ButtonKind::Primary, [this] { approveOrApply(); }))
{
    auto *reject = new Button(Tr::tr("Reject…"), ButtonKind::Plain,
                              [this] { rejectProposal(m_bench, this, shownProposal()->proposal); });
    QLayout *decision = flow({m_approve, reject});
    decision->setContentsMargins(16, 12, 16, 12);
    m_decision = new Strip(decision, Tone::Background, Qt::TopEdge);
    addScrollKeys(m_detail);

    setLayout(row({rememberSizes(panes({{m_fixes, 340},
                                        {boxed(column({m_standingBar, {m_diff, 1}}, 0)), 760},
                                        {boxed(column({{m_detail, 1}, m_decision}, 0)), 340}}),
                                 u"mender"_s)}));
    setFocusProxy(m_fixes);

    connect(&m_fixes->list(), &ItemList::currentKeyChanged, this, &MenderPage::revealCurrentFix);
    connect(m_fixes, &FixPane::changed, this, &MenderPage::showApproval);
    connect(&bench.session, &Session::progressed, this, &MenderPage::showProgress);
    addActions();
}

void MenderPage::addActions()
{
    const auto draftFromAnywhere = [this] {
        bringToFront();
        m_fixes->draftWhenListed();
    };
    m_bench.actions.add({u"review.draft"_s, ActionGroup::Review, Tr::tr("Draft fixes"), {}, draftFromAnywhere, [this] {
                             return anyStands(review());
                         }});
    const auto proposalWaits = [this] { return review().mender.waiting() != nullptr; };
    m_bench.actions.add({.id = u"mender.approve"_s,
                         .text = Tr::tr("Approve the proposal…"),
                         .keys = Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                         .run =
                             [this] {
                                 if (m_approve->isVisible())
                                     m_approve->click();
                             },
                         .available = proposalWaits,
                         .page = PageId::Mender,
                         .grave = true});
    m_bench.actions[u"mender.approve"_s]->setAutoRepeat(false);
    m_bench.actions.add({.id = u"mender.reject"_s,
                         .text = Tr::tr("Reject the proposal…"),
                         .keys = Qt::Key_X,
                         .run = [this] { rejectProposal(m_bench, this, review().mender.waiting()->proposal); },
                         .available = proposalWaits,
                         .page = PageId::Mender});
    m_bench.actions.add({.id = u"mender.tick-all"_s,
                         .text = Tr::tr("Tick all findings, or none"),
                         .keys = Qt::Key_A,
                         .run = [this] { m_fixes->tickAllOrNone(); },
                         .page = PageId::Mender});
    m_bench.actions.add({u"review.find-checks"_s,
                         ActionGroup::Review,
                         Tr::tr("Find checks…"),
                         {},
                         [this] { findChecks(m_bench, window()); },
                         [this] { return m_bench.session.hasReview(); }});
    m_bench.actions.add({u"review.undo-round"_s,
                         ActionGroup::Review,
                         Tr::tr("Undo the round…"),
                         {},
                         [this] { undoLatestRound(m_bench, window()); },
                         [this] { return undoableRound(review()) != nullptr; }});
    m_bench.actions.add({u"review.commit-round"_s,
                         ActionGroup::Review,
                         Tr::tr("Commit the patch…"),
                         {},
                         [this] { commitLatestRound(m_bench, window()); },
                         [this] { return undoableRound(review()) && review().snapshot.uncommitted; }});
}

void MenderPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_fixes->showButtons();
    showProposal(shownProposal());
    m_bench.errands.inTurn([] { return providerIfSetUp(Duty::Mender, {}).value_or(std::nullopt).has_value(); }, this,
                           [this](bool hasModel) {
                               if (m_fixes->setHasModel(hasModel))
                                   refresh();
                           });
}

void MenderPage::step(int rows)
{
    m_fixes->list().step(rows);
}

void MenderPage::forget()
{
    m_fixes->forget();
}

const ProposalState *MenderPage::shownProposal() const
{
    const MenderState &mender = review().mender;
    // A review that came while the page was hidden may have fewer proposals.
    if (m_picked && *m_picked < mender.proposals.size())
        return &mender.proposals[*m_picked];
    return mender.waiting() ? mender.waiting() : undoableRound(review());
}

void MenderPage::refresh()
{
    m_picked.reset();
    m_fixes->refresh();
    showProposal(shownProposal());
}

void MenderPage::showApproval()
{
    const ProposalState *waiting = review().mender.waiting();
    if (!waiting)
        return;

    const int all = includedFixes(waiting->proposal);
    const int kept = m_fixes->keptFixes().size();
    const bool approved = waiting->status == ProposalStatus::Approved;
    m_approve->setEnabled(kept > 0 || all == 0);
    if (waiting->proposal.kind == ProposalKind::Decision)
        m_approve->setText(approved ? Tr::tr("Apply the entry") : Tr::tr("Approve the entry…"));
    else if (kept < all)
        m_approve->setText(Tr::tr("Keep %1 of %2 and check again").arg(kept).arg(all));
    else
        m_approve->setText(approved ? Tr::tr("Apply %n fix(es)", nullptr, all)
                                    : Tr::tr("Approve %n fix(es)…", nullptr, all));
}

void MenderPage::showProgress(const QString &step)
{
    const bool wasBusy = std::exchange(m_busyAside, m_bench.session.isBusyAside());
    if (!isVisible() || (!wasBusy && !m_busyAside))
        return;
    m_fixes->showButtons();
    if (!shownProposal())
        m_diff->showMessage(m_busyAside
                                ? emptyState(step, Tr::tr("You can go on working on the other pages meanwhile."))
                                : nothingDrafted());
}

void MenderPage::showProposal(const ProposalState *shown)
{
    m_standingBar->setVisible(shown != nullptr);
    m_decision->setVisible(shown && shown == review().mender.waiting());
    QBoxLayout *detail = column({});
    if (const QList<Stop> &stops = review().mender.stops; !stops.isEmpty())
        append(detail, {paragraph(Tr::tr("The Mender has stopped"), Face::Title), stopsView(review(), stops)});
    if (shown) {
        const Proposal &proposal = shown->proposal;
        m_standing->setPlainText(whereItStands(*shown));
        m_diff->showFiles(
            {m_bench.session.location(), proposal.unpatchedTree, proposal.patchedTree, proposal.change.files});
        m_diff->view()->setLabels(patchLabels(review(), proposal));
        if (shown->status == ProposalStatus::Approved)
            append(detail, {foreignApproval(m_bench.session, proposal.hash)});
        append(detail, {proposalView(m_bench, *shown)});
    } else {
        if (!m_busyAside)
            m_diff->showMessage(nothingDrafted());
        if (review().mender.stops.isEmpty())
            append(detail,
                   {new Label(Tr::tr("The Mender"), Face::Title),
                    note(Tr::tr("It drafts in a scratch copy, with a model or from the fixes that findings carry, and "
                                "runs your checks there. None of your files changes until you approve the patch."))});
    }
    append(detail, {afterwards(), otherProposals(shown), spring()});
    m_detail->setContent(padded(detail, 16, 16), shown ? shown->proposal.hash.hex : QString());
}

QBoxLayout *MenderPage::nothingDrafted() const
{
    if (const QList<Stop> &stops = review().mender.stops; !stops.isEmpty())
        return emptyState(Tr::tr("The Mender waits for you"), stops.constFirst().decision, nullptr, Tone::Person);
    if (anyStands(review()))
        return stated([](StateView &view) {
            view.showEmpty(Tr::tr("Nothing is drafted yet"),
                           Tr::tr("Tick the findings that you want fixed, and draft them."));
        });
    return stated([](StateView &view) { view.showDone(Tr::tr("Nothing to draft"), Tr::tr("No finding stands.")); });
}

QBoxLayout *MenderPage::afterwards() const
{
    QStringList ids{u"review.final-report"_s, u"review.record-decision"_s};
    if (review().checks.isEmpty())
        ids.prepend(u"review.find-checks"_s);
    if (!review().mender.stops.isEmpty())
        ids.prepend(u"review.take-over"_s);
    QBoxLayout *links = column({caption(Tr::tr("Also"))}, 2);
    for (const QString &id : std::as_const(ids)) {
        QAction *action = m_bench.actions[id];
        Button *link = actionButton(action, ButtonKind::Link);
        link->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, link, &Button::setEnabled);
        append(links, {row({link, spring()})});
    }
    return links;
}

QBoxLayout *MenderPage::otherProposals(const ProposalState *shown)
{
    const QList<ProposalState> &proposals = review().mender.proposals;
    if (proposals.size() <= (shown ? 1 : 0))
        return nullptr;
    QBoxLayout *others = column({caption(Tr::tr("Other proposals"))});
    for (qsizetype index = proposals.size() - 1; index >= 0; --index) {
        const ProposalState &state = proposals[index];
        if (&state == shown)
            continue;
        auto *link =
            new Button(Tr::tr("Proposal %1").arg(state.proposal.hash.brief()), ButtonKind::Link, [this, index] {
                m_picked = index;
                m_fixes->listFindings();
                showProposal(shownProposal());
            });
        append(others, {row({link, spring(), new PillLabel(pillFor(state.status))})});
    }
    return others;
}

void MenderPage::revealCurrentFix()
{
    if (const ProposedFix *fix = fixFor(shownProposal(), {m_fixes->list().currentKey()}); fix && fix->included)
        m_diff->view()->reveal({fix->paths.value(0), Side::Old, fix->line});
}

void MenderPage::approveOrApply()
{
    if (m_bench.stillWorking())
        return;
    const ProposalState &waiting = *review().mender.waiting();
    if (const QList<FindingId> kept = m_fixes->keptFixes(); kept.size() < includedFixes(waiting.proposal))
        draftPart(m_bench, this, waiting.proposal.hash, kept);
    else if (waiting.status == ProposalStatus::Pending)
        guardApproval(this, [this, proposal = waiting.proposal] { approveProposal(m_bench, this, proposal); });
    else
        applyProposal(m_bench, waiting.proposal);
}

} // namespace gavel
