// SPDX-License-Identifier: MIT
#include "ui/findings/listsource.h"

#include "ui/session/errands.h"
#include "workflow/triage/listing.h"

#include <QThreadPool>

#include <algorithm>

namespace gavel {
namespace {

/// Listing so few takes less time than a thread's round trip.
constexpr qsizetype mostListedAtOnce = 500;

/// Whoever lets go of the list last, its memory and its review's are given back on another thread.
SharedList share(FindingList list)
{
    const bool large = list.review.findings.size() > mostListedAtOnce;
    return {new FindingList(std::move(list)), [large](const FindingList *gone) {
                if (QThreadPool *pool = QThreadPool::globalInstance(); large && pool)
                    pool->start([gone] { delete gone; });
                else
                    delete gone;
            }};
}

bool haveSameRows(const FindingList &a, const FindingList &b)
{
    return std::ranges::equal(a.rows, b.rows,
                              [](const Listed &x, const Listed &y) { return x.cluster->id == y.cluster->id; })
           && std::ranges::equal(a.groups, b.groups, [](const ListGroup &x, const ListGroup &y) {
                  return x.key == y.key && x.count == y.count;
              });
}

bool areAtOnePlace(const Finding &a, const Finding &b)
{
    const std::optional<Anchor> &x = a.evidence.place();
    const std::optional<Anchor> &y = b.evidence.place();
    if (!x || !y)
        return !x && !y;
    return x->line == y->line && x->endLine == y->endLine && x->side == y->side && x->path == y->path;
}

/// For lists with the same rows.
bool haveSameCards(const FindingList &a, const FindingList &b)
{
    return a.review.snapshot.id == b.review.snapshot.id
           && std::ranges::equal(a.rows, b.rows, [](const Listed &x, const Listed &y) {
                  return x.cluster->severity == y.cluster->severity
                         && (x.lead == y.lead || areAtOnePlace(x.lead->finding, y.lead->finding));
              });
}

} // namespace

struct ListSource::Order {
    Made earlier;
    std::optional<Review> review;
    ListRequest request;
    bool afresh = false;
    int stamp = 0;
};

ListSource::ListSource(Errands &errands, QObject *parent) : QObject(parent), m_errands(errands) {}

void ListSource::setReview(const Review &review, int stamp)
{
    m_review = review;
    m_stamp = stamp;
    start();
}

void ListSource::setRequest(const ListRequest &request)
{
    if (std::exchange(m_request, request) != request)
        tidy();
}

void ListSource::tidy()
{
    m_afresh = true;
    start();
}

void ListSource::clear()
{
    ++m_era;
    m_made = {};
    m_review.reset();
    m_running = false;
    m_afresh = false;
}

ListSource::Made ListSource::make(const Order &order)
{
    const FindingList *earlier = order.earlier.list.get();
    const auto anew = [&](const ListRequest &request) {
        return order.review ? listFindings(*order.review, request) : listAgain(*earlier, request);
    };
    // A filter that was wrong may be right in this review, as when its reviewer has reported since.
    const bool steady = earlier && !order.afresh && !order.earlier.filterError;
    Result<FindingList> list = steady ? listSteadily(*earlier, *order.review) : anew(order.request);
    Made made{.stamp = order.stamp};
    if (!list) {
        made.filterError = list.error();
        ListRequest fallback = order.request;
        fallback.filter = earlier ? earlier->request.filter : QString();
        list = earlier && fallback == earlier->request ? listSteadily(*earlier, order.review.value_or(earlier->review))
                                                       : anew(fallback);
        fallback.filter.clear();
        if (!list)
            list = anew(fallback);
    }
    made.change = !earlier || earlier->request != list->request ? Change::Request
                  : haveSameRows(*earlier, *list)               ? Change::Wording
                                                                : Change::Rows;
    made.keptCards = made.change == Change::Wording && haveSameCards(*earlier, *list);
    made.clusters.reserve(list->rows.size());
    for (const Listed &row : std::as_const(list->rows))
        made.clusters.append(static_cast<int>(row.cluster - list->review.clusters.constData()));
    made.list = share(std::move(*list));
    return made;
}

void ListSource::start()
{
    if (m_running || !(m_review || (m_afresh && m_made.list)))
        return;
    const Order order{m_made, std::exchange(m_review, {}), m_request, std::exchange(m_afresh, false), m_stamp};
    const auto take = [this, era = m_era](const Made &made) {
        if (era != m_era)
            return;
        m_running = false;
        m_made = made;
        emit listed(made.change);
        start();
    };
    if ((order.review ? *order.review : m_made.list->review).findings.size() <= mostListedAtOnce)
        return take(make(order));
    m_running = true;
    m_errands.start([order](const Job &) { return make(order); }, this, take);
}

} // namespace gavel
