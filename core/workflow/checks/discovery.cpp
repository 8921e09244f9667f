// SPDX-License-Identifier: MIT
#include "workflow/checks/discovery.h"

#include "git/gittree.h"
#include "model/tr.h"
#include "rules/checks.h"
#include "workflow/checks/projectfacts.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

namespace gavel {
namespace {

bool declaresChecks(const ReviewSettings &settings)
{
    return !settings.policy.checks.isEmpty() && settings.discoveredChecks.isEmpty();
}

CheckOffer *offerNamed(QList<CheckOffer> &offers, const QString &id)
{
    const auto found = std::ranges::find(offers, id, [](const CheckOffer &offer) { return offer.check.id; });
    return found == offers.end() ? nullptr : &*found;
}

/// As they would stand in the settings. One that was taken up and is no longer found stays, to be seen failing.
QList<CheckOffer> discoveredOffers(const ProjectFacts &facts, ReviewSettings settings)
{
    const QList<CheckPolicy> taken = takeDiscoveredChecks(settings);
    QList<CheckOffer> offers;
    for (const FoundCheck &found : discoverChecks(facts)) {
        ReviewSettings alone = settings;
        settleChecks(alone, {found.check});
        offers.append({alone.policy.checks.first(), found.reason, obstacleTo(found),
                       taken.contains(alone.policy.checks.first())});
    }
    for (const CheckPolicy &check : taken) {
        if (!offerNamed(offers, check.id))
            offers.append({check, Tr::tr("It was found in earlier code."), {}, true});
    }
    return offers;
}

Result<CheckOffers> offersFor(const Repository &repository, const Review &review)
{
    CheckOffers offers;
    if (review.settings.change.kind == ChangeKind::Document || review.snapshot.partial)
        return offers;
    ObjectReader reader(repository);
    const GitTree tree(reader, review.snapshot.headTree);
    const ProjectFacts facts =
        factsOf(repository, tree.paths(), [&](const QString &path) { return tree.read(path).value_or(QByteArray()); });
    if (declaresChecks(review.settings)) {
        for (const CheckPolicy &check : review.settings.policy.checks) {
            if (const QStringList paths = unlentPaths(check.command, facts.lendable); !paths.isEmpty())
                offers.lend.append({check.id, paths});
        }
    } else {
        offers.checks = discoveredOffers(facts, review.settings);
    }
    GAVEL_TRY(reader.status());
    return offers;
}

Result<QList<CheckPolicy>> chosenChecks(QList<CheckOffer> offers, const QStringList &ids)
{
    QStringList offered;
    for (const CheckOffer &offer : std::as_const(offers))
        offered.append(offer.check.id);
    QList<CheckPolicy> chosen;
    for (const QString &id : ids) {
        const CheckOffer *offer = offerNamed(offers, id);
        if (!offer)
            return fail(Tr::tr("Gavel found no check called \"%1\".").arg(id),
                        offered.isEmpty() ? Tr::tr("Declare it in the policy.")
                                          : Tr::tr("It found: %1.").arg(offered.join(u", "_s)));
        if (!offer->problem.isEmpty() && !offer->takenUp)
            return fail(Tr::tr("The check %1 cannot run here.").arg(id), offer->problem);
        if (!chosen.contains(offer->check))
            chosen.append(offer->check);
    }
    return chosen;
}

} // namespace

Result<CheckOffers> checkOffers(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    return offersFor(workspace.context().repository(), review);
}

Result<Review> takeUpChecks(Workspace &workspace, const QStringList &ids)
{
    Context &context = workspace.context();
    return context.change([&](const Review &review) -> Result<void> {
        if (declaresChecks(review.settings))
            return fail(Tr::tr("The policy declares this review's checks."), Tr::tr("Change them there."));
        if (review.closed)
            return fail(Tr::tr("The review is closed."), Tr::tr("Review the change again to reopen it."));
        GAVEL_LET(const CheckOffers offers, offersFor(context.repository(), review));
        GAVEL_LET(const QList<CheckPolicy> chosen, chosenChecks(offers.checks, ids));
        ReviewSettings settings = review.settings;
        std::ignore = takeDiscoveredChecks(settings);
        settleChecks(settings, chosen);
        return settings == review.settings ? Result<void>() : context.append(act::Configured{settings});
    });
}

} // namespace gavel
