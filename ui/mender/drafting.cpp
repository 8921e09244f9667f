// SPDX-License-Identifier: MIT
#include "ui/mender/drafting.h"

#include "model/tr.h"
#include "ui/mender/checkviews.h"
#include "ui/session/lookup.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/sendingdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/mender/mender.h"

#include <QAction>

namespace gavel {
namespace {

/// `then` learns whether the user has just trusted the commands.
void settleTrust(Workbench &bench, QWidget *parent, const std::function<void(bool)> &then)
{
    lookUp(bench.session, &trustRequest, parent, [&bench, parent, then](const TrustRequest &request) {
        if (request.trusted)
            return then(false);
        ActDialog *dialog = trustDialog(bench.session, parent, request, Tr::tr("Trust and draft"));
        const auto goOn = [dialog, then](bool trust) {
            dialog->accept();
            then(trust);
        };
        dialog->buttons()->insertWidget(
            0, new Button(Tr::tr("Draft without checks"), ButtonKind::Plain, [goOn] { goOn(false); }));
        dialog->onSubmit([goOn] { goOn(true); });
        dialog->open();
    });
}

/// Where the review has no check, offers those that would run here.
void settleChecks(Workbench &bench, QWidget *parent, const std::function<void(bool trust)> &then)
{
    if (!bench.review().checks.isEmpty())
        return settleTrust(bench, parent, then);
    lookUp(bench.session, &checkOffers, parent, [&bench, parent, then](const CheckOffers &offers) {
        if (std::ranges::none_of(offers.checks, &QString::isEmpty, &CheckOffer::problem))
            return then(false);
        ActDialog *dialog =
            offersDialog(bench.session, parent, offers, [&bench, parent, then] { settleTrust(bench, parent, then); });
        dialog->buttons()->insertWidget(0,
                                        new Button(Tr::tr("Draft without checks"), ButtonKind::Plain, [dialog, then] {
                                            dialog->accept();
                                            then(false);
                                        }));
        dialog->open();
    });
}

void draft(Workbench &bench, const MendRequest &request)
{
    const auto drafting = [request](Workspace &workspace, const Job &job) { return mend(workspace, request, job); };
    if (!request.model)
        return bench.session.act(Tr::tr("Drafting…"), drafting);
    bench.session.actAside(
        Tr::tr("The Mender is drafting…"), drafting, &bench, bench.session.orBanner([&bench](const Mended &mended) {
            emit bench.noticed(Tr::tr("Proposal %1 waits on the Mender page.").arg(mended.proposal.brief()));
        }));
}

void chooseDrafter(Workbench &bench, QWidget *parent, const MendRequest &request)
{
    const auto planWith = [request](const QString &note) {
        return [request, note](Workspace &workspace, const std::optional<ModelChoice> &model) {
            return planMend(workspace, {.findings = request.findings, .model = model, .note = note});
        };
    };
    const bool allCarryFixes = std::ranges::all_of(request.findings, [&](const FindingId &id) {
        const FindingState *state = bench.review().finding(id);
        return state && state->fixable;
    });
    auto *note = new TextBox(Tr::tr("Note for the Mender"),
                             Tr::tr("What you have decided, or want of this draft (optional)"), 2);
    auto *dialog = new SendingDialog(
        bench, parent,
        {.title = Tr::tr("Draft %n fix(es)", nullptr, request.findings.size()),
         .explanation = Tr::tr("The Mender gets these findings word for word, and the code. It works in a scratch "
                               "copy, and none of your files changes until you approve the patch."),
         .verb = Tr::tr("Draft"),
         .duty = Duty::Mender,
         .withoutModel = allCarryFixes ? Tr::tr("No model: the findings' own fixes") : QString()},
        planWith({}), [&bench, request, note](const std::optional<ModelChoice> &model) {
            draft(bench, {.findings = request.findings, .trust = request.trust, .model = model, .note = note->text()});
        });
    dialog->addField(note);
    auto *typingPaused = new QTimer(dialog);
    typingPaused->setSingleShot(true);
    typingPaused->setInterval(400);
    QObject::connect(note, &TextBox::textChanged, typingPaused, qOverload<>(&QTimer::start));
    QObject::connect(typingPaused, &QTimer::timeout, dialog, [=] { dialog->setPlan(planWith(note->text())); });
    dialog->open();
}

} // namespace

void draftFixes(Workbench &bench, QWidget *parent, const QList<FindingId> &findings, bool mayAskModel)
{
    settleChecks(bench, parent, [&bench, parent, findings, mayAskModel](bool trust) {
        const MendRequest request{.findings = findings, .trust = trust};
        if (mayAskModel)
            chooseDrafter(bench, parent, request);
        else
            draft(bench, request);
    });
}

void draftPart(Workbench &bench, QWidget *parent, const ProposalHash &proposal, const QList<FindingId> &findings)
{
    settleTrust(bench, parent, [&bench, proposal, findings](bool trust) {
        bench.session.act(Tr::tr("Checking the smaller patch…"),
                          [request = PartRequest{proposal, findings, trust}](Workspace &workspace, const Job &job) {
                              return mendPart(workspace, request, job);
                          });
    });
}

void findChecks(Workbench &bench, QWidget *parent)
{
    lookUp(bench.session, &checkOffers, parent, [&bench, parent](const CheckOffers &offers) {
        offersDialog(bench.session, parent, offers, [&bench] { bench.actions[u"review.run"_s]->trigger(); })->open();
    });
}

} // namespace gavel
