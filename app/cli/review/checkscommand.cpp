// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/text.h"
#include "ledgercommands.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/checks/discovery.h"
#include "workflow/checks/trust.h"
#include "workflow/intake/intake.h"
#include "workflow/localising.h"

namespace gavel::cli {
namespace {

QJsonObject offerJson(const CheckOffer &offer)
{
    return {{u"id"_s, offer.check.id},
            {u"run"_s, strings(offer.check.command.argv)},
            {u"lend"_s, strings(offer.check.command.lend)},
            {u"reason"_s, offer.reason},
            {u"problem"_s, orNull(offer.problem)},
            {u"taken_up"_s, offer.takenUp}};
}

QJsonObject lendJson(const LendOffer &offer)
{
    return {{u"check"_s, offer.check}, {u"paths"_s, strings(offer.paths)}};
}

QString commandWithLoans(const Command &command)
{
    const QString text = commandText(command.argv);
    return command.lend.isEmpty() ? text : Tr::tr("%1   (is lent %2)").arg(text, command.lend.join(u", "_s));
}

QStringList offersText(const QList<CheckOffer> &offers)
{
    QList<QStringList> rows;
    bool canTakeMore = false;
    for (const CheckOffer &offer : offers) {
        if (offer.takenUp)
            continue;
        rows.append({offer.check.id, commandWithLoans(offer.check.command)});
        rows.append({QString(), offer.problem.isEmpty() ? offer.reason : offer.reason + u' ' + offer.problem});
        canTakeMore |= offer.problem.isEmpty();
    }
    if (rows.isEmpty())
        return {};
    QStringList lines = QStringList{Tr::tr("Found, and not taken up:")} + table(rows);
    if (canTakeMore)
        lines << Tr::tr("Take them up with gavel checks --use ID or --all, and add --trust to let them run.");
    return lines;
}

QStringList trustText(const TrustRequest &trust)
{
    QList<QStringList> rows;
    for (const NamedCommand &named : trust.commands)
        rows.append({named.name, commandWithLoans(named.command)});
    return QStringList{Tr::tr("These commands wait to be trusted:")} + table(rows)
           + QStringList{
               trust.sandboxed
                   ? Tr::tr("They run the code under review, in a sandbox. To let them: gavel checks --trust")
                   : Tr::tr("They run the code under review, with no sandbox. To let them: gavel checks --trust")};
}

QStringList listing(const Review &review, const CheckOffers &offers, const TrustRequest &trust)
{
    QStringList lines;
    if (review.checks.isEmpty())
        lines << (offers.checks.isEmpty() ? Tr::tr("This review has no checks, and Gavel found none. Declare them "
                                                   "under \"checks\" in .gavel.yml.")
                                          : Tr::tr("The policy declares no checks."));
    else
        lines << checksText(review.checks);
    if (!review.checks.isEmpty() && !trust.trusted)
        lines << trustText(trust);
    if (const ProposalState *waiting = review.mender.waiting();
        waiting && waiting->proposal.kind == ProposalKind::Fixes
        && waiting->proposal.checks.size() < review.checks.size())
        lines << Tr::tr("Proposal %1 was drafted without these checks. Draft it again to have it tested.")
                     .arg(waiting->proposal.hash.brief());
    for (const LendOffer &offer : offers.lend)
        lines << Tr::tr("The check %1 may need what git ignores. If so, add this to it in the policy: lend: [%2]")
                     .arg(offer.check, offer.paths.join(u", "_s));
    return lines + offersText(offers.checks);
}

Result<QStringList> allThatCanRun(Workspace &workspace)
{
    GAVEL_LET(const CheckOffers offers, checkOffers(workspace));
    QStringList ids;
    for (const CheckOffer &offer : offers.checks) {
        if (offer.problem.isEmpty() || offer.takenUp)
            ids.append(offer.check.id);
    }
    if (ids.isEmpty())
        return fail(Tr::tr("There is no check to take up."), Tr::tr("gavel checks says why."));
    return ids;
}

} // namespace

Result<ExitStatus> checksCommand(Workspace &workspace, const Invocation &call, const ChecksArguments &arguments)
{
    if (call.all || arguments.none || !arguments.use.isEmpty()) {
        GAVEL_LET(const QStringList ids, call.all ? allThatCanRun(workspace) : arguments.use);
        GAVEL_TRY(takeUpChecks(workspace, ids));
    }
    GAVEL_LET(const Review review, call.trust ? runCommands(workspace, true, call.job) : workspace.review());
    GAVEL_LET(const CheckOffers offers, checkOffers(workspace));
    GAVEL_LET(const TrustRequest trust, trustRequest(workspace));
    return print(call,
                 {{u"checks"_s, arrayOf(review.checks, checkJson)},
                  {u"offers"_s, arrayOf(offers.checks, offerJson)},
                  {u"lend"_s, arrayOf(offers.lend, lendJson)},
                  {u"trusted"_s, trust.trusted},
                  {u"sandboxed"_s, trust.sandboxed}},
                 listing(localised(review), offers, trust));
}

} // namespace gavel::cli
