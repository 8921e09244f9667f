// SPDX-License-Identifier: MIT
#include "workflow/overview.h"

#include "rules/waiting.h"
#include "workflow/context.h"
#include "workflow/hub/duties.h"
#include "workflow/overviewcache.h"

#include <QDir>

namespace gavel {
namespace {

constexpr qsizetype latestSurveyed = 6;

/// Rulings made in other reviews carry over, and rulings and suppressions expire by the day.
Result<bool> stillHolds(const NotedOverview &noted, const Store &store, qint64 length)
{
    if (noted.day != today() || noted.ledgerLength > length || !store.holds(noted.lastEntry).value_or(false))
        return false;
    GAVEL_LET(const bool reshaped, store.wasReshapedSince(noted.ledgerLength));
    if (reshaped)
        return false;
    const QString &name = noted.overview.summary.name;
    GAVEL_LET(const QList<Entry> own, store.entries(name, noted.ledgerLength, length));
    if (!own.isEmpty())
        return false;
    GAVEL_LET(const QList<Entry> others, store.rulingsOutside(name, noted.ledgerLength, length));
    return others.isEmpty();
}

/// `length` is from before, so that an entry written meanwhile is noticed the next time. Empty if there is no cycle.
Result<std::optional<NotedOverview>> overviewOfSelected(Context &context, qint64 length)
{
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    if (!review)
        return std::nullopt;
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const ReviewSummary summary{context.name(),        review->cycle,  review->readiness.state,
                                review->verdict.state, review->closed, entries.last().signature.when};
    return NotedOverview{{summary, review->next, decisionsDue(*review)}, length, entries.last().id, today()};
}

Result<QList<ReviewOverview>> overviewsOf(Context &context, const QStringList &names, const Job &job)
{
    const auto selection = context.keepSelection();
    GAVEL_LET(const qint64 length, context.store().length());
    OverviewCache cache(context.repository().storeDirectory());
    QList<ReviewOverview> found;
    for (const QString &name : names) {
        GAVEL_TRY(stopIfCancelled(job));
        std::optional<NotedOverview> noted = cache.find(name);
        GAVEL_LET(const bool holds, noted ? stillHolds(*noted, context.store(), length) : false);
        if (!holds) {
            context.select(name);
            GAVEL_LET(noted, overviewOfSelected(context, length));
        }
        if (!noted)
            continue;
        noted->ledgerLength = length;
        cache.note(*noted);
        found.append(noted->overview);
    }
    cache.save();
    GAVEL_TRY(dropLeadsSteps(found, context.store()));
    return found;
}

bool isUnchanged(const Survey &last)
{
    if (last.error || last.storeDirectory.isEmpty() || last.day != today() || !QDir(last.storeDirectory).exists())
        return false;
    const auto store = Store::open(last.storeDirectory);
    return store && (*store)->length() == last.ledgerLength;
}

/// Not through a Workspace, whose opening would finish or roll back an interrupted patch with nobody to tell.
Result<void> fill(Survey &survey, const Job &job)
{
    GAVEL_LET(Repository repository, Repository::discover(survey.directory));
    survey.storeDirectory = repository.storeDirectory();
    GAVEL_LET(auto store, Store::open(survey.storeDirectory));
    GAVEL_LET(survey.ledgerLength, store->length());
    GAVEL_LET(const QStringList all, store->reviewNames());
    QStringList names;
    for (const QString &name : all) {
        if (names.size() < latestSurveyed || survey.wanted.contains(name))
            names.append(name);
    }
    Context context(std::move(repository), std::move(store), Channel::Window);
    GAVEL_LET(survey.reviews, overviewsOf(context, names, job));
    return {};
}

} // namespace

bool isDueAtGate(const Review &review)
{
    return lacksOnlyTheGate(review);
}

Result<QList<ReviewOverview>> overviews(Workspace &workspace, const Job &job)
{
    GAVEL_LET(const QStringList names, workspace.context().store().reviewNames());
    return overviewsOf(workspace.context(), names, job);
}

Result<void> noteOverview(Workspace &workspace)
{
    return overviewsOf(workspace.context(), {workspace.selectedName()}, {}).map([](const auto &) {});
}

Survey resurvey(const Survey &last, const Job &job)
{
    Survey survey{.directory = last.directory,
                  .wanted = last.wanted,
                  .isMissing = !QDir(last.directory).exists(),
                  .day = today()};
    if (survey.isMissing)
        return survey;
    if (isUnchanged(last))
        return last;
    if (const Result<void> filled = fill(survey, job); !filled)
        survey.error = filled.error();
    return survey;
}

} // namespace gavel
