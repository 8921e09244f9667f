// SPDX-License-Identifier: MIT
#include "ui/mender/menderpage.h"

#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/mender/decisions.h"
#include "ui/mender/drafting.h"
#include "ui/mender/fixlist.h"
#include "ui/mender/proposalview.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/mender/rounds.h"
#include "workflow/providers/duties.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace gavel {
namespace {

int includedFixes(const Proposal &proposal)
{
    return static_cast<int>(std::ranges::count(proposal.fixes, true, &ProposedFix::included));
}

} // namespace

MenderPage::MenderPage(Workbench &bench)
    : Page(bench, PageId::Mender), m_items(new PlainItemModel(this)),
      m_list(new ItemList(m_items, Tr::tr("Findings to fix"))), m_round(new Label({}, Face::Strong)),
      m_summary(new Label({}, Face::Small, Tone::Muted)),
      m_draft(new Button({}, ButtonKind::Primary, [this] { draft(); })), m_standing(new Label),
      m_standingBar(paneBar(row({m_standing}), Tone::Selection)), m_diff(new DiffPane(bench.code, true)),
      m_detail(new ScrollPane), m_approve(new Button({}, ButtonKind::Primary, [this] { approveOrApply(); }))
{
    for (Button *button : {m_draft, m_approve})
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto *reject = new Button(Tr::tr("Reject…"), ButtonKind::Plain,
                              [this] { rejectProposal(m_bench, this, shownProposal()->proposal); });
    m_decision = new Strip(padded(row({reject, m_approve}), 16, 12), Tone::Background, Qt::TopEdge);
    m_detail->setAccessibleName(Tr::tr("About the proposal"));
    QWidget *side = boxed(column({paneBar(row({m_round, spring(), m_summary})),
                                  {m_list, 1},
                                  new Strip(padded(row({m_draft}), 14, 12), Tone::Background, Qt::TopEdge)},
                                 0));
    setLayout(row({panes({{side, 340},
                          {boxed(column({m_standingBar, m_diff}, 0)), 760},
                          {boxed(column({{m_detail, 1}, m_decision}, 0)), 340}})}));
    setFocusProxy(m_list);

    connect(m_list, &ItemList::currentKeyChanged, this, &MenderPage::revealCurrentFix);
    connect(m_list, &ItemList::activated, this, [this] { emit m_bench.findingWanted({m_list->currentKey()}); });
    connect(m_items, &PlainItemModel::dataChanged, this, [this](const QModelIndex &index) {
        const QString key = index.data(ItemModel::KeyRole).toString();
        m_ticks.insert(key, m_items->checkedKeys().contains(key));
        showButtons();
    });
    connect(&bench.session, &Session::progressed, this, &MenderPage::showProgress);
    addActions();
}

void MenderPage::addActions()
{
    const auto draftFromAnywhere = [this] {
        bringToFront();
        m_draft->click();
    };
    m_bench.actions.add({u"review.draft"_s, ActionGroup::Review, Tr::tr("Draft fixes"), {}, draftFromAnywhere, [this] {
                             return std::ranges::any_of(review().findings, &FindingState::stands);
                         }});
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
    showProposal(shownProposal());
    m_bench.errands.inTurn([] { return providerIfSetUp(Duty::Mender, {}).value_or(std::nullopt).has_value(); }, this,
                           [this](bool hasModel) {
                               if (std::exchange(m_hasModel, hasModel) != hasModel)
                                   refresh();
                           });
}

void MenderPage::step(int rows)
{
    m_list->step(rows);
}

void MenderPage::forget()
{
    m_ticks.clear();
}

const ProposalState *MenderPage::shownProposal() const
{
    const MenderState &mender = review().mender;
    if (m_picked)
        return &mender.proposals[*m_picked];
    return mender.waiting() ? mender.waiting() : undoableRound(review());
}

void MenderPage::refresh()
{
    m_picked.reset();
    const ProposalState *waiting = review().mender.waiting();
    const ProposalHash hash = waiting ? waiting->proposal.hash : ProposalHash();
    if (std::exchange(m_ticksFor, hash) != hash && waiting) {
        for (const ProposedFix &fix : waiting->proposal.fixes)
            m_ticks.remove(fix.finding.hex);
    }
    showProposal(shownProposal());
}

void MenderPage::listFindings(const ProposalState *shown)
{
    QList<ListItem> items = fixItems(review(), shown, m_hasModel);
    for (ListItem &item : items) {
        if (item.checked)
            item.checked = m_ticks.value(item.key, *item.checked);
    }
    m_list->keepingPlace([&] { m_items->setItems(items); });

    const MenderState &mender = review().mender;
    const bool showsRound = shown && shown->proposal.kind == ProposalKind::Fixes;
    const int round = showsRound ? shown->round : mender.roundsUsed + 1;
    m_round->setPlainText(round <= maxMenderRounds ? Tr::tr("Round %1 of %2").arg(round).arg(maxMenderRounds)
                                                   : Tr::tr("All rounds are used"));
    m_summary->setPlainText(showsRound ? dotted({Tr::tr("%n fix(es)", nullptr, includedFixes(shown->proposal)),
                                                 Tr::tr("%n file(s)", nullptr, shown->proposal.change.files.size())})
                                       : Tr::tr("%n standing finding(s)", nullptr,
                                                std::ranges::count(review().findings, true, &FindingState::stands)));
    showButtons();
}

QList<FindingId> MenderPage::ticked() const
{
    QList<FindingId> findings;
    for (const QString &key : m_items->checkedKeys())
        findings.append({key});
    return findings;
}

QList<FindingId> MenderPage::keptFixes() const
{
    QList<FindingId> kept;
    for (const ProposedFix &fix : review().mender.waiting()->proposal.fixes) {
        if (fix.included && m_ticks.value(fix.finding.hex, true))
            kept.append(fix.finding);
    }
    return kept;
}

void MenderPage::showButtons()
{
    const int count = ticked().size();
    const ProposalState *waiting = review().mender.waiting();
    m_draft->setText(count == 0 ? Tr::tr("Tick what to draft")
                     : waiting  ? Tr::tr("Draft again with %n fix(es)", nullptr, count)
                                : Tr::tr("Draft %n fix(es)", nullptr, count));
    m_draft->setKind(waiting ? ButtonKind::Plain : ButtonKind::Primary);
    m_draft->setEnabled(count > 0 && review().mender.stops.isEmpty() && !m_bench.session.isBusyAside());
    if (!waiting)
        return;

    const int all = includedFixes(waiting->proposal);
    const int kept = keptFixes().size();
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
    showButtons();
    if (!shownProposal())
        m_diff->showMessage(m_busyAside
                                ? emptyState(step, Tr::tr("You can go on working on the other pages meanwhile."))
                                : nothingDrafted());
}

void MenderPage::showProposal(const ProposalState *shown)
{
    listFindings(shown);
    m_standingBar->setVisible(shown != nullptr);
    m_decision->setVisible(shown && shown == review().mender.waiting());
    QBoxLayout *detail = column({});
    if (const QList<Stop> &stops = review().mender.stops; !stops.isEmpty())
        append(detail, {new Label(Tr::tr("The Mender has stopped"), Face::Title), stopsView(review(), stops)});
    if (shown) {
        const Proposal &proposal = shown->proposal;
        m_standing->setPlainText(whereItStands(*shown));
        m_diff->showFiles(
            {m_bench.session.location(), proposal.unpatchedTree, proposal.patchedTree, proposal.change.files},
            [this, labels = patchLabels(review(), proposal)] { m_diff->view()->setLabels(labels); });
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
    if (std::ranges::any_of(review().findings, &FindingState::stands))
        return emptyState(Tr::tr("Nothing is drafted yet"),
                          Tr::tr("Tick the findings that you want fixed, and draft them."));
    return emptyState(Tr::tr("Nothing to draft"), Tr::tr("No finding stands."), nullptr, Tone::Muted);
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
        Button *link = actionButton(m_bench.actions[id], ButtonKind::Link);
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
                showProposal(shownProposal());
            });
        append(others, {row({link, spring(), new PillLabel(pillFor(state.status))})});
    }
    return others;
}

void MenderPage::revealCurrentFix()
{
    if (const ProposedFix *fix = fixFor(shownProposal(), {m_list->currentKey()}); fix && fix->included)
        m_diff->view()->reveal({fix->paths.value(0), Side::Old, fix->line});
}

void MenderPage::draft()
{
    if (m_bench.stillWorking())
        return;
    const QList<FindingId> findings = ticked();
    const bool needsModel =
        std::ranges::any_of(findings, [this](const FindingId &id) { return !review().finding(id)->fixable; });
    draftFixes(m_bench, this, findings, m_hasModel || needsModel);
}

void MenderPage::approveOrApply()
{
    if (m_bench.stillWorking())
        return;
    const ProposalState &waiting = *review().mender.waiting();
    if (const QList<FindingId> kept = keptFixes(); kept.size() < includedFixes(waiting.proposal))
        draftPart(m_bench, this, waiting.proposal.hash, kept);
    else if (waiting.status == ProposalStatus::Pending)
        approveProposal(m_bench, this, waiting.proposal);
    else
        applyProposal(m_bench, waiting.proposal);
}

} // namespace gavel
