// SPDX-License-Identifier: MIT
#include "ui/findings/rulingcommands.h"

#include "model/tr.h"
#include "ui/findings/findingslist.h"
#include "ui/findings/findingsmodel.h"
#include "ui/findings/listpane.h"
#include "ui/findings/pendingrulings.h"
#include "ui/findings/reasonbar.h"
#include "ui/findings/rulingdialogs.h"
#include "ui/hub/guard.h"
#include "ui/theme/titles.h"
#include "ui/workbench/workbench.h"
#include "workflow/gatekeeper/comments.h"
#include "workflow/triage/listing.h"

namespace gavel {
namespace {

/// More than fit on a screen are not ruled on by one key alone.
constexpr qsizetype mostUnconfirmed = 20;

} // namespace

RulingCommands::RulingCommands(Workbench &bench, ListPane &list, PendingRulings &pending, ReasonBar &bar)
    : QObject(&list), m_bench(bench), m_list(list), m_pending(pending), m_bar(bar)
{
    const auto hasTargets = [this] { return m_list.isVisible() && m_list.view().currentIndex().isValid(); };
    const auto add = [&](const QString &name, const QString &text, const QKeySequence &keys,
                         const std::function<void()> &run) {
        bench.actions.add({u"finding."_s + name, ActionGroup::Finding, text, keys, run, hasTargets});
    };
    for (const RulingKind kind : {RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Regrade,
                                  RulingKind::Fixed, RulingKind::Defer, RulingKind::AcceptRisk})
        add(wireName(kind), verbFor(kind), keyFor(kind), [this, kind] { begin(kind, false); });
    add(u"uphold-why"_s, Tr::tr("Uphold with a reason…"), Qt::SHIFT | Qt::Key_Y,
        [this] { begin(RulingKind::Uphold, true); });
    add(u"dismiss-why"_s, Tr::tr("Dismiss with a reason…"), Qt::SHIFT | Qt::Key_X,
        [this] { begin(RulingKind::Dismiss, true); });
    add(u"repeat"_s, Tr::tr("Repeat the last ruling"), Qt::Key_Period, [this] { repeat(); });
    bench.actions.add({u"finding.comment"_s, ActionGroup::Finding, Tr::tr("Comment…"), Qt::Key_C, [this] { comment(); },
                       [this] { return m_list.isVisible() && m_list.view().current(); }});

    // The bar is about what was current or selected when it opened, and about nothing else.
    const auto followList = [this] {
        if (m_list.view().currentKey() != m_askedAt)
            m_bar.withdraw();
    };
    connect(&list.view(), &FindingsList::currentKeyChanged, this, followList);
    connect(&list, &ListPane::listed, this, followList);
    connect(&list.model(), &FindingsModel::selectionChanged, &bar, &ReasonBar::withdraw);
    connect(&bar, &ReasonBar::left, &list, qOverload<>(&QWidget::setFocus));
    connect(&pending, &PendingRulings::refused, this, &RulingCommands::takeBack);
    connect(&bench.session, &Session::reviewSwitched, this, [this] {
        m_bar.withdraw();
        m_last.reset();
    });
}

QSet<ClusterId> RulingCommands::targets() const
{
    const QSet<ClusterId> &selection = m_list.model().selection();
    return selection.isEmpty() ? m_list.view().clustersAtCurrent() : selection;
}

bool RulingCommands::needsConfirming(const QSet<ClusterId> &clusters) const
{
    const bool byHeading = m_list.model().selection().isEmpty() && !m_list.view().current();
    return byHeading || clusters.size() > mostUnconfirmed;
}

void RulingCommands::begin(RulingKind kind, bool explain)
{
    const QSet<ClusterId> clusters = targets();
    if (clusters.isEmpty())
        return;
    const FindingList &list = *m_list.model().list();
    const bool needed = needsReason(list, clusters, kind);
    const bool hasFields = kind == RulingKind::Regrade || kind == RulingKind::Dispute || canEnd(kind);
    if (!explain && !needed && !hasFields && !needsConfirming(clusters))
        return rule(clusters, {.kind = kind});

    const FindingState one = m_pending.leadOf(list.rows.at(list.rowOf(*clusters.cbegin())));
    const bool several = clusters.size() > 1;
    m_askedAt = m_list.view().currentKey();
    m_bar.ask({.kind = kind,
               .subject = subjectOf(list, clusters),
               .key = u"reason/"_s + (several ? u"selection"_s : one.cluster.hex),
               .severity = one.severity,
               .needsReason = needed,
               .answer = [this, clusters](const Decision &decision, const std::function<void()> &recorded) {
                   rule(clusters, decision, recorded);
               }});
}

void RulingCommands::repeat()
{
    const QSet<ClusterId> clusters = targets();
    if (!m_last)
        emit m_bench.noticed(Tr::tr("You have made no ruling here yet that could be repeated."));
    else if (needsConfirming(clusters)
             || (m_last->reason.isEmpty() && !clusters.isEmpty()
                 && needsReason(*m_list.model().list(), clusters, m_last->kind)))
        begin(m_last->kind, true);
    else if (!clusters.isEmpty())
        rule(clusters, Decision(*m_last));
}

void RulingCommands::rule(const QSet<ClusterId> &clusters, const Decision &decision,
                          const std::function<void()> &stored)
{
    m_bar.withdraw();
    const SharedList list = m_list.model().list();
    guardRuling(&m_list, rulingTargets(*list, clusters), decision.kind, [this, list, clusters, decision, stored] {
        m_last = decision;
        m_pending.rule(list, clusters, decision, stored);
        m_list.model().setSelection({});
        if (const Listed *current = m_list.view().current(); !current || clusters.contains(current->cluster->id))
            m_list.view().movePast(clusters);
    });
}

void RulingCommands::comment()
{
    const Listed *current = m_list.view().current();
    if (!current)
        return;
    const auto record = [this, finding = current->lead->finding.id](const Decision &said,
                                                                    const std::function<void()> &recorded) {
        m_bench.session.record(
            Tr::tr("Recording…"),
            [finding, text = said.reason](Workspace &workspace) {
                return commentOn(workspace, finding, text).map([](const Review &) { return true; });
            },
            this, m_bench.session.orBanner([recorded](bool) { recorded(); }));
    };
    m_askedAt = m_list.view().currentKey();
    m_bar.ask({.subject = plainTitle(current->lead->finding.claim.title),
               .key = u"comment/"_s + current->cluster->id.hex,
               .needsReason = true,
               .answer = record});
}

void RulingCommands::takeBack(const QSet<ClusterId> &clusters)
{
    const SharedList list = m_list.model().list();
    const QList<int> rows = list ? rowsOf(*list, clusters) : QList<int>();
    if (rows.isEmpty())
        return;
    m_list.view().goTo(list->rows.at(rows.first()).cluster->id);
    if (clusters.size() > 1 && rows.size() == clusters.size())
        m_list.model().setSelection(clusters);
}

} // namespace gavel
