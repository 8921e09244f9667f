// SPDX-License-Identifier: MIT
#include "ui/mender/menderpage.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/findings/clustermodel.h"
#include "ui/mender/checkviews.h"
#include "ui/mender/proposalview.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/mender/mender.h"

#include <QSplitter>

namespace gavel {
namespace {

const ProposedFix *fixFor(const ProposalState *shown, const FindingId &id)
{
    if (!shown)
        return nullptr;
    const QList<ProposedFix> &fixes = shown->proposal.fixes;
    const auto found = std::ranges::find(fixes, id, &ProposedFix::finding);
    return found == fixes.end() ? nullptr : &*found;
}

ListItem itemFor(const FindingState &state, const ProposedFix *fix)
{
    ListItem item{.key = state.finding.id.hex,
                  .lead = pillFor(state.severity),
                  .title = state.finding.claim.title,
                  .subtitle = dotted({shortPlace(state.finding), state.finding.reviewer})};
    if (fix && fix->included) {
        item.pills = {state.stands ? Pill{Tr::tr("In the patch"), Tone::Good} : pillFor(state.status)};
    } else if (fix && state.fixable) {
        item.pills = {{Tr::tr("Left out"), Tone::Warning}};
        item.subtitle = fix->note;
    } else if (!state.fixable) {
        item.dimmed = true;
        item.subtitle = dotted({state.label, state.finding.claim.fix ? Tr::tr("its fix does not fit this code")
                                                                     : Tr::tr("no fix to apply")});
    }
    return item;
}

auto drafting(const MendRequest &request)
{
    return [request](Workspace &workspace, const Job &job) { return mend(workspace, request, job); };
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
        if (!m_unticked.remove(key))
            m_unticked.insert(key);
        showDraftButton();
    });
    bench.actions.add({u"review.draft"_s,
                       ActionGroup::Review,
                       Tr::tr("Draft fixes"),
                       {},
                       [this] {
                           bringToFront();
                           m_draft->click();
                       },
                       [this] { return std::ranges::any_of(review().findings, &FindingState::fixable); }});
}

void MenderPage::step(int rows)
{
    m_list->step(rows);
}

void MenderPage::forget()
{
    m_unticked.clear();
}

const ProposalState *MenderPage::shownProposal() const
{
    const MenderState &mender = review().mender;
    if (m_picked)
        return &mender.proposals[*m_picked];
    if (mender.waiting())
        return mender.waiting();
    const auto made = std::ranges::find_if(mender.proposals, [this](const ProposalState &state) {
        return state.status == ProposalStatus::Applied && state.proposal.patchedTree == review().snapshot.headTree;
    });
    return made == mender.proposals.end() ? nullptr : &*made;
}

void MenderPage::refresh()
{
    m_picked.reset();
    showProposal(shownProposal());
}

void MenderPage::listFindings(const ProposalState *shown)
{
    QList<ListItem> items;
    QList<ListItem> byHand;
    for (const Cluster &cluster : review().clusters) {
        const qsizetype before = items.size();
        for (const FindingId &id : cluster.findings) {
            const FindingState &state = *review().finding(id);
            const ProposedFix *fix = fixFor(shown, id);
            if (!state.fixable && !(fix && fix->included))
                continue;
            items.append(itemFor(state, fix));
            if (state.fixable)
                items.last().checked = !m_unticked.contains(id.hex);
        }
        if (cluster.stands && items.size() == before)
            byHand.append(itemFor(leadOf(review(), cluster), nullptr));
    }
    if (!byHand.isEmpty())
        byHand.first().heading = Tr::tr("To be fixed by hand");
    m_list->keepingPlace([&] { m_items->setItems(items + byHand); });

    const MenderState &mender = review().mender;
    m_round->setPlainText(mender.roundsUsed < maxMenderRounds
                              ? Tr::tr("Round %1 of %2").arg(mender.roundsUsed + 1).arg(maxMenderRounds)
                              : Tr::tr("All rounds are used"));
    m_summary->setPlainText(Tr::tr("%n finding(s) with a fix", nullptr,
                                   std::ranges::count(review().findings, true, &FindingState::fixable)));
    showDraftButton();
}

void MenderPage::showDraftButton()
{
    const int ticked = m_items->checkedKeys().size();
    const bool again = review().mender.waiting() != nullptr;
    m_draft->setText(ticked == 0 ? Tr::tr("No fix to draft")
                     : again     ? Tr::tr("Draft again with %n fix(es)", nullptr, ticked)
                                 : Tr::tr("Draft %n fix(es)", nullptr, ticked));
    m_draft->setKind(again ? ButtonKind::Plain : ButtonKind::Primary);
    m_draft->setEnabled(ticked > 0 && review().mender.stops.isEmpty());
}

void MenderPage::showProposal(const ProposalState *shown)
{
    listFindings(shown);
    m_standingBar->setVisible(shown != nullptr);
    m_decision->setVisible(shown && shown == review().mender.waiting());
    QBoxLayout *detail = column({});
    if (shown) {
        const Proposal &proposal = shown->proposal;
        const int fixes = std::ranges::count(proposal.fixes, true, &ProposedFix::included);
        m_standing->setPlainText(whereItStands(*shown));
        m_approve->setText(shown->status == ProposalStatus::Approved ? Tr::tr("Apply %n fix(es)", nullptr, fixes)
                                                                     : Tr::tr("Approve %n fix(es)…", nullptr, fixes));
        m_diff->showFiles(
            {m_bench.session.location(), proposal.unpatchedTree, proposal.patchedTree, proposal.change.files});
        append(detail, {proposalView(m_bench, *shown)});
    } else {
        m_diff->showMessage(nothingDrafted());
        append(detail,
               {new Label(Tr::tr("The Mender"), Face::Title),
                note(Tr::tr("It drafts the fixes that findings carry in a scratch copy, and runs your checks there. "
                            "None of your files changes until you approve the patch."))});
    }
    append(detail, {stopsView(review().mender.stops), otherProposals(shown), spring()});
    m_detail->setContent(padded(detail, 16, 16), shown ? shown->proposal.hash.hex : QString());
}

QBoxLayout *MenderPage::nothingDrafted() const
{
    if (const QList<Stop> &stops = review().mender.stops; !stops.isEmpty())
        return emptyState(Tr::tr("The Mender waits for you"), stops.constFirst().decision, nullptr, Tone::Person);
    if (std::ranges::any_of(review().findings, &FindingState::fixable))
        return emptyState(Tr::tr("Nothing is drafted yet"), Tr::tr("Tick the fixes that you want, and draft them."));
    return emptyState(Tr::tr("Nothing to draft"), Tr::tr("No standing finding carries a fix."), nullptr, Tone::Muted);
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
    MendRequest request;
    for (const QString &key : m_items->checkedKeys())
        request.findings.append({key});
    Session &session = m_bench.session;
    session.ask(&trustRequest, this, session.orBanner([this, request](const TrustRequest &trust) {
        const QString activity = Tr::tr("Drafting…");
        if (trust.trusted) {
            m_bench.session.act(activity, drafting(request));
            return;
        }
        ActDialog *dialog = trustDialog(m_bench.session, this, trust, Tr::tr("Trust and draft"));
        dialog->buttons()->insertWidget(0, new Button(Tr::tr("Draft without checks"), ButtonKind::Plain,
                                                      [=] { dialog->run(activity, drafting(request)); }));
        dialog->onSubmit([=] { dialog->run(activity, drafting({.findings = request.findings, .trust = true})); });
        dialog->open();
    }));
}

void MenderPage::approveOrApply()
{
    if (m_bench.stillWorking())
        return;
    const ProposalState &shown = *shownProposal();
    if (shown.status == ProposalStatus::Pending) {
        approveProposal(m_bench, this, shown.proposal);
        return;
    }
    m_bench.session.act(Tr::tr("Applying…"), [hash = shown.proposal.hash](Workspace &workspace, const Job &job) {
        return applyApproved(workspace, hash, job);
    });
}

} // namespace gavel
