// SPDX-License-Identifier: MIT
#include "ui/mender/fixpane.h"

#include "model/tr.h"
#include "ui/mender/drafting.h"
#include "ui/mender/fixlist.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"
#include "workflow/mender/rounds.h"

namespace gavel {

FixPane::FixPane(Workbench &bench, std::function<const ProposalState *()> shown)
    : m_bench(bench), m_shown(std::move(shown)),
      m_listing(bench.errands, this, [this](Listing listing) { showListing(std::move(listing)); }),
      m_items(new PlainItemModel(this)), m_list(new ItemList(m_items, Tr::tr("Findings to fix"))),
      m_listState(new StateView(m_list)), m_tickAll(new Button({}, ButtonKind::Link, [this] { tickAllOrNone(); })),
      m_round(new Label({}, Face::Strong)), m_summary(new Label({}, Face::Small, Tone::Muted)),
      m_draft(new Button({}, ButtonKind::Primary, [this] { draft(); }))
{
    m_draft->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(column({paneBar(column({spring(), m_round, m_summary, spring()}, 1)),
                      {m_listState, 1},
                      new Strip(padded(column({m_tickAll, m_draft}), 14, 12), Tone::Background, Qt::TopEdge)},
                     0));
    setFocusProxy(m_listState);
    connect(m_list, &ItemList::activated, this, [this] { emit m_bench.findingWanted({m_list->currentKey()}); });
    connect(m_items, &PlainItemModel::tickedByUser, this, [this](const QString &key, bool ticked) {
        m_ticks.insert(key, ticked);
        showButtons();
    });
}

const Review &FixPane::review() const
{
    return m_bench.review();
}

void FixPane::refresh()
{
    const ProposalState *waiting = review().mender.waiting();
    const ProposalHash hash = waiting ? waiting->proposal.hash : ProposalHash();
    if (std::exchange(m_ticksFor, hash) != hash && waiting) {
        m_otherTicks.reset();
        for (const ProposedFix &fix : waiting->proposal.fixes)
            m_ticks.remove(fix.finding.hex);
    }
    listFindings();
}

void FixPane::forget()
{
    m_ticks.clear();
    m_otherTicks.reset();
    m_draftsNext = false;
    m_listing.cancel();
    dispose(m_list->exchange({}));
}

void FixPane::listFindings()
{
    const ProposalState *shown = m_shown();
    const qsizetype place = shown ? shown - review().mender.proposals.constData() : -1;
    m_listing.request(isLarge(review()), [review = review(), place, hasModel = m_hasModel] {
        return Listing{IndexedItems(fixItems(review, place < 0 ? nullptr : &review.mender.proposals[place], hasModel)),
                       static_cast<int>(std::ranges::count(review.clusters, true, &Cluster::stands))};
    });
    if (!m_listing.isPending())
        return;
    showButtons();
    if (m_items->rowCount() == 0)
        m_listState->showLoading(Tr::tr("Listing the findings…"));
}

void FixPane::tickAllOrNone()
{
    m_ticks.clear();
    m_otherTicks = m_items->rows().ticked < m_items->rows().tickable;
    m_items->setAllTicked(*m_otherTicks);
    showButtons();
}

void FixPane::showListing(Listing listing)
{
    dispose(m_list->exchange(std::move(listing.items)));
    if (m_otherTicks)
        m_items->setAllTicked(*m_otherTicks);
    for (const auto &[key, ticked] : m_ticks.asKeyValueRange())
        m_items->setTicked(key, ticked);
    m_listState->showContent();

    const ProposalState *shown = m_shown();
    const MenderState &mender = review().mender;
    const bool showsRound = shown && shown->proposal.kind == ProposalKind::Fixes;
    const int round = showsRound ? shown->round : mender.roundsUsed + 1;
    m_round->setPlainText(round <= maxMenderRounds ? Tr::tr("Round %1 of %2").arg(round).arg(maxMenderRounds)
                                                   : Tr::tr("All rounds are used"));
    m_summary->setPlainText(showsRound ? dotted({Tr::tr("%n fix(es)", nullptr, includedFixes(shown->proposal)),
                                                 Tr::tr("%n file(s)", nullptr, shown->proposal.change.files.size())})
                                       : Tr::tr("%n standing finding(s)", nullptr, listing.standing));
    showButtons();
    if (std::exchange(m_draftsNext, false))
        m_draft->click();
}

QList<FindingId> FixPane::ticked() const
{
    QList<FindingId> findings;
    for (const QString &key : m_items->tickedKeys())
        findings.append({key});
    return findings;
}

QList<FindingId> FixPane::keptFixes() const
{
    QList<FindingId> kept;
    for (const ProposedFix &fix : review().mender.waiting()->proposal.fixes) {
        if (fix.included && m_ticks.value(fix.finding.hex, m_otherTicks.value_or(true)))
            kept.append(fix.finding);
    }
    return kept;
}

void FixPane::showButtons()
{
    const int count = m_items->rows().ticked;
    m_tickAll->setText(count < m_items->rows().tickable ? Tr::tr("Tick all") : Tr::tr("Tick none"));
    m_tickAll->setVisible(m_items->rows().tickable > 1);
    const ProposalState *waiting = review().mender.waiting();
    m_draft->setText(count == 0 ? Tr::tr("Tick what to draft")
                     : waiting  ? Tr::tr("Draft again with %n fix(es)", nullptr, count)
                                : Tr::tr("Draft %n fix(es)", nullptr, count));
    m_draft->setKind(waiting ? ButtonKind::Plain : ButtonKind::Primary);
    m_draft->setEnabled(count > 0 && !m_listing.isPending() && review().mender.stops.isEmpty()
                        && !m_bench.session.isBusyAside());
    emit changed();
}

void FixPane::draft()
{
    if (m_bench.stillWorking())
        return;
    const QList<FindingId> findings = ticked();
    const bool needsModel =
        std::ranges::any_of(findings, [this](const FindingId &id) { return !review().finding(id)->fixable; });
    draftFixes(m_bench, this, findings, m_hasModel || needsModel);
}

void FixPane::draftWhenListed()
{
    if (m_listing.isPending())
        m_draftsNext = true;
    else
        m_draft->click();
}

} // namespace gavel
