// SPDX-License-Identifier: MIT
#include "ui/history/historypage.h"

#include "model/tr.h"
#include "ui/findings/findingviews.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/itemlist.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QSplitter>

namespace gavel {
namespace {

constexpr qsizetype mostLinks = 30;

} // namespace

HistoryPage::HistoryPage(Workbench &bench)
    : Page(bench, PageId::History), m_items(new PlainItemModel(this)), m_list(new ItemList(m_items, Tr::tr("History"))),
      m_count(new Label({}, Face::Strong)), m_verdict(new Label({}, Face::Small, Tone::Good)), m_detail(new ScrollPane)
{
    m_detail->setAccessibleName(Tr::tr("About the entry"));
    auto *check = new Button(Tr::tr("Verify the ledger"), ButtonKind::Plain, [this] { verify(); });
    QWidget *entries = boxed(column({paneBar(row({m_count, spring(), m_verdict, check}, 12)), m_list}, 0));
    setLayout(row({panes({{entries, 980}, {m_detail, 460}})}));
    setFocusProxy(m_list);
    connect(m_list, &ItemList::currentKeyChanged, this, &HistoryPage::showCurrent);
    bench.actions.add({u"review.verify"_s,
                       ActionGroup::Review,
                       check->text(),
                       {},
                       [this] {
                           bringToFront();
                           verify();
                       },
                       [this] { return m_bench.session.hasReview(); }});
}

void HistoryPage::step(int rows)
{
    m_list->step(rows);
}

void HistoryPage::refresh()
{
    const QList<HistoryItem> &history = m_bench.session.history();
    QList<ListItem> items;
    for (qsizetype index = history.size() - 1; index >= 0; --index) {
        const HistoryItem &entry = history[index];
        const bool startsGroup = items.isEmpty() || history[index + 1].cycle != entry.cycle;
        items.append({.key = entry.id.hex,
                      .title = entry.summary,
                      .subtitle = dotted({signatureText(entry.signature), entry.detail.left(200).simplified()}),
                      .pills = entry.undone ? QList<Pill>{{Tr::tr("Undone")}} : QList<Pill>(),
                      .dimmed = entry.undone,
                      .heading = startsGroup ? Tr::tr("Cycle %1").arg(entry.cycle) : QString()});
    }
    const bool onLatest = m_list->currentIndex().row() <= 0;
    m_list->keepingPlace([&] { m_items->setItems(items); });
    if (onLatest)
        m_list->setCurrentIndex(m_items->index(0));
    m_count->setPlainText(Tr::tr("%n act(s) on the record", nullptr, items.size()));
    m_verdict->clear();
    showCurrent();
}

void HistoryPage::showCurrent()
{
    const QList<HistoryItem> &history = m_bench.session.history();
    const auto entry = std::ranges::find(history, EntryId{m_list->currentKey()}, &HistoryItem::id);
    if (entry == history.end())
        return;
    QBoxLayout *detail =
        column({column({paragraph(entry->summary, Face::Title), note(signatureText(entry->signature))}, 2),
                entry->detail.isEmpty() ? nullptr : paragraph(entry->detail),
                entry->findings.isEmpty() ? nullptr : caption(Tr::tr("Findings"))});
    for (const FindingId &id : entry->findings.mid(0, mostLinks)) {
        if (const FindingState *state = review().finding(id))
            append(detail, {new Button(dotted({state->label, plainTitle(state->finding.claim.title)}), ButtonKind::Link,
                                       [this, id] { emit m_bench.findingWanted(id); })});
    }
    if (const qsizetype more = entry->findings.size() - mostLinks; more > 0)
        append(detail, {note(Tr::tr("… and %n more", nullptr, more))});
    append(detail, {caption(Tr::tr("Entry")), paragraph(entry->id.brief(), Face::SmallCode, Tone::Muted), spring()});
    m_detail->setContent(padded(detail, 16, 16), entry->id.hex);
}

void HistoryPage::verify()
{
    m_bench.session.act(
        Tr::tr("Verifying the ledger…"), [](Workspace &workspace, const Job &) { return verifyLedger(workspace); },
        this,
        [this](const Result<qint64> &entries) {
            m_verdict->setTone(entries ? Tone::Good : Tone::Bad);
            m_verdict->setPlainText(
                entries ? Tr::tr("Intact: the hashes of all %n act(s) in this repository hold.", nullptr, *entries)
                        : Tr::tr("The ledger failed the check."));
            if (!entries)
                emit m_bench.session.failed(entries.error());
        });
}

} // namespace gavel
