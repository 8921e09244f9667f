// SPDX-License-Identifier: MIT
#include "ui/shell/pagestack.h"

#include "ui/disputes/disputespage.h"
#include "ui/findings/findingspage.h"
#include "ui/history/historypage.h"
#include "ui/matrix/matrixpage.h"
#include "ui/mender/menderpage.h"

namespace gavel {

PageStack::PageStack(Workbench &bench)
    : m_bench(bench), m_pages{{PageId::Findings, new FindingsPage(bench)},
                              {PageId::Matrix, new MatrixPage(bench)},
                              {PageId::Disputes, new DisputesPage(bench)},
                              {PageId::Mender, new MenderPage(bench)},
                              {PageId::History, new HistoryPage(bench)}}
{
    // A page joins the stack when it is first shown, so that the others cost no layout at the start.
    for (Page *page : std::as_const(m_pages)) {
        page->setParent(this);
        page->hide();
    }
    connect(&bench.session, &Session::reviewChanged, this, &PageStack::followReview);
    connect(&bench.session, &Session::opening, this, &PageStack::saveWhereabouts);
    connect(&m_timer, &QTimer::timeout, this, &PageStack::saveWhereabouts);
    m_timer.start(2000);
}

void PageStack::showPage(PageId page)
{
    m_now.page = page;
    Page *shown = m_pages[page];
    if (indexOf(shown) < 0)
        addWidget(shown);
    setCurrentWidget(shown);
    shown->show();
    shown->setFocus();
    if (m_visited.contains(page))
        return;
    m_visited.append(page);
    if (const QString place = m_now.places.value(page); !place.isEmpty())
        shown->returnTo(place);
}

void PageStack::step(int rows)
{
    m_pages[m_now.page]->step(rows);
}

void PageStack::saveWhereabouts()
{
    if (m_review.name.isEmpty())
        return;
    for (const PageId page : std::as_const(m_visited)) {
        // A page that is still filling has no place yet.
        if (const QString place = m_pages[page]->place(); !place.isEmpty())
            m_now.places.insert(page, place);
    }
    if (std::exchange(m_saved, m_now) != m_now)
        preferences::setWhereabouts(m_review, m_now);
}

void PageStack::followReview()
{
    const preferences::RecentReview review{m_bench.session.location().workTree,
                                           m_bench.session.hasReview() ? m_bench.review().name : QString()};
    if (review == m_review)
        return;
    m_visited.clear();
    saveWhereabouts();
    m_review = review;
    m_now = m_saved = preferences::whereabouts(review);
    if (m_bench.session.hasReview())
        preferences::noteReview(review);
}

} // namespace gavel
