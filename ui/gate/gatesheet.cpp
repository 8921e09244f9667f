// SPDX-License-Identifier: MIT
#include "ui/gate/gatesheet.h"

#include "model/tr.h"
#include "ui/gate/gatecases.h"
#include "ui/gate/verdictview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"
#include "workflow/gate/gate.h"
#include "workflow/localising.h"

#include <QSplitter>
#include <QStackedWidget>

#include <ranges>

namespace gavel {

GateSheet::GateSheet(Workbench &bench, QWidget *parent, QString key)
    : Sheet(parent, Tr::tr("May it move on?"), 940), m_bench(bench), m_wanted(std::move(key)),
      m_items(new PlainItemModel(this)), m_list(new ItemList(m_items, Tr::tr("Verdicts"))),
      m_view(new GateCaseView(bench, 20)), m_pages(new QStackedWidget),
      m_agreement(new Label({}, Face::Small, Tone::Muted))
{
    constexpr int tallest = 600;
    constexpr int bodyMargins = 34;

    auto *none = new StateView;
    none->showEmpty(Tr::tr("The gate has not been asked yet"),
                    Tr::tr("It says whether the blockers were closed: proceed, revise or escalate. Code decides "
                           "first, and a model, if you set one up, can only be stricter."));
    m_pages->addWidget(none);
    m_pages->addWidget(new Card(padded(row({panes({{m_list, 240}, {m_view, 650}})}), 3, 3)));
    m_pages->setFixedHeight(std::min(tallest, roomForBody() - bodyMargins));
    setBody(column({m_pages}));

    buttons()->insertWidget(0, m_agreement);
    offer(bench.actions[u"review.gate-file"_s]);
    offer(bench.actions[u"review.ask-gate"_s]);
    connect(m_list, &ItemList::currentKeyChanged, this, &GateSheet::showCurrent);
    connect(&bench.session, &Session::reviewChanged, this, &GateSheet::reload);
    if (bench.session.hasReview())
        showState(bench.review().gate);
    reload();
}

void GateSheet::reload()
{
    Session &session = m_bench.session;
    session.ask(&gateState, this, session.orBanner([this](const GateState &gate) { showState(gate); }));
    session.ask(&gateAgreement, this, session.orBanner([this](const GateAgreement &agreement) {
        m_agreement->setPlainText(agreement.percent() ? Tr::tr("The Notary agreed with %1 of %n proceed(s)", nullptr,
                                                               agreement.agreed + agreement.disagreed)
                                                            .arg(agreement.agreed)
                                                      : QString());
    }));
}

void GateSheet::showState(const GateState &gate)
{
    m_verdicts.clear();
    QList<ListItem> items;
    for (const auto &[heading, verdicts] :
         {std::pair(Tr::tr("This review"), gate.verdicts), std::pair(Tr::tr("Files"), gate.files)}) {
        const qsizetype first = items.size();
        for (const GateVerdict &verdict : std::views::reverse(verdicts)) {
            m_verdicts.append(localised(verdict));
            items.append(verdictItem(verdict));
        }
        if (first < items.size())
            items[first].heading = heading;
    }
    m_list->keepingPlace([&] { m_items->setItems(items); });
    if (m_list->selectKey(m_wanted))
        m_wanted.clear();
    m_pages->setCurrentIndex(items.isEmpty() ? 0 : 1);
    showCurrent();
}

void GateSheet::showCurrent()
{
    if (const int current = m_list->currentIndex().row(); current >= 0)
        m_view->setVerdict(m_verdicts.at(current));
}

} // namespace gavel
