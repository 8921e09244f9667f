// SPDX-License-Identifier: MIT
#include "ui/shell/reviewcounter.h"

#include "ui/disputes/queue.h"
#include "ui/workbench/workbench.h"
#include "workflow/intake/notices.h"

namespace gavel {
namespace {

constexpr qsizetype mostCountedAtOnce = 400;

ReviewCounts countsOf(const Review &review)
{
    ReviewCounts counts{.inPlay = std::ranges::count(review.clusters, true, &Cluster::inPlay),
                        .cases = casesWaiting(review),
                        .added = review.change.added(),
                        .removed = review.change.removed(),
                        .hasStanding = std::ranges::any_of(review.clusters, &Cluster::stands),
                        .signOffCauses = signOffCauses(review)};
    for (const FindingState &state : review.findings) {
        counts.refuted += state.finding.evidence.state == EvidenceState::Refuted ? 1 : 0;
        counts.hasCarried = counts.hasCarried || (state.stands && state.carried);
    }
    return counts;
}

} // namespace

ReviewCounter::ReviewCounter(Workbench &bench, QObject *parent) : QObject(parent), m_bench(bench)
{
    connect(&bench.session, &Session::reviewSwitched, this, [this] {
        ++m_subject;
        m_counts = {};
    });
    connect(&bench.session, &Session::reviewChanged, this, &ReviewCounter::recount);
}

void ReviewCounter::recount()
{
    const Review &review = m_bench.review();
    m_stale = review.findings.size() + review.challenges.size() + review.change.files.size() > mostCountedAtOnce;
    if (!m_stale) {
        ++m_subject;
        m_counts = countsOf(review);
        return;
    }
    if (std::exchange(m_counting, true))
        return;
    m_stale = false;
    m_bench.errands.start([review](const Job &) { return countsOf(review); }, this,
                          [this, subject = m_subject](const ReviewCounts &counts) {
                              m_counting = false;
                              if (subject == m_subject)
                                  m_counts = counts;
                              if (m_stale)
                                  recount();
                              emit changed();
                          });
}

} // namespace gavel
