// SPDX-License-Identifier: MIT
#include "ui/gate/gatecommands.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/gate/decisiondialog.h"
#include "ui/gate/finalreportsheet.h"
#include "ui/gate/gatesheet.h"
#include "ui/gate/verdictview.h"
#include "ui/widgets/filedialogs.h"
#include "ui/workbench/sendingdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/gate/gate.h"
#include "workflow/localising.h"
#include "workflow/providers/providers.h"
#include "workflow/registry/registry.h"

#include <QApplication>

namespace gavel {
namespace {

void showOutcome(Workbench &bench, QWidget *window, const GateOutcome &outcome, bool waited)
{
    const GateVerdict verdict = localised(outcome.verdict);
    const bool isListed = verdict.snapshot.isNull() || verdict.review == bench.session.selectedName();
    // After a long wait the user is at something else, which a sheet would interrupt.
    if (waited || !isListed) {
        const QStringList detail{verdict.record.rationale, verdict.record.escalation.simplified(),
                                 localised(outcome.notaryProblem),
                                 isListed ? QString() : Tr::tr("The record is in the review %1.").arg(verdict.review)};
        emit bench.reported(Tr::tr("The gate on %1: %2").arg(verdict.record.checkpoint, label(verdict.decision)),
                            detail.join(u' ').simplified());
        if (!isListed || bench.session.hasReview())
            return;
    }
    if (outcome.repeated)
        emit bench.noticed(Tr::tr("Nothing has changed since the gate gave this verdict."));
    (new GateSheet(bench, window, caseKey(verdict)))->openWithCloseButton();
}

void send(Workbench &bench, QWidget *window, const GateRequest &request, bool asksModel)
{
    const auto work = [request](Workspace &workspace, const Job &job) { return askGate(workspace, request, job); };
    const auto done = bench.session.orBanner([&bench, window, asksModel](const GateOutcome &outcome) {
        showOutcome(bench, window, outcome, asksModel && !outcome.repeated && !outcome.verdict.record.model.isEmpty());
    });
    if (asksModel)
        bench.session.actAside(Tr::tr("Asking the gate…"), work, window, done);
    else
        bench.session.act(Tr::tr("Asking the gate…"), work, window, done);
}

/// A model that has the gate's role cannot be left out, or anyone could step around it.
void ask(Workbench &bench, QWidget *window, const QString &file)
{
    if (bench.stillWorking())
        return;
    bench.errands.inTurn(
        &loadProviders, window, bench.session.orBanner([&bench, window, file](const ProviderBook &book) {
            if (book.providers.isEmpty())
                return send(bench, window, {file}, false);
            const SendingPrompt prompt{
                .title = file.isEmpty() ? Tr::tr("Ask the gate about the review")
                                        : Tr::tr("Ask the gate about %1").arg(file.section(u'/', -1)),
                .explanation =
                    Tr::tr("Code decides first, and a model can only make that stricter. It sees the artifact, a slice "
                           "of the ledger, the state and the conventions, and is asked once."),
                .verb = Tr::tr("Ask"),
                .duty = Duty::Gate,
                .withoutModel = book.roles.contains(wireName(Duty::Gate)) ? QString() : Tr::tr("Code alone")};
            const auto plan = [file](Workspace &workspace, const std::optional<ModelChoice> &model) {
                return planGate(workspace, {file, model.value_or(ModelChoice())});
            };
            const bool hasNotary = book.roles.contains(wireName(Duty::Notary));
            (new SendingDialog(bench, window, prompt, plan,
                               [&bench, window, file, hasNotary](const std::optional<ModelChoice> &model) {
                                   send(bench, window, {file, model.value_or(ModelChoice())}, model || hasNotary);
                               }))
                ->open();
        }));
}

void askAboutFile(Workbench &bench, QWidget *window)
{
    chooseFile(window, Tr::tr("The artifact for the gate"), [&bench, window](const QString &file) {
        if (bench.session.isOpen())
            return ask(bench, window, file);
        // Opening a folder with no review offers to start one, which is not what was asked for. That offer is queued
        // behind the first of these calls.
        bench.session.openAround(file);
        bench.session.catchUp(window, [&bench, window, file] {
            bench.session.catchUp(window, [&bench, window, file] {
                if (QWidget *offer = QApplication::activeModalWidget())
                    offer->close();
                if (bench.session.isOpen())
                    ask(bench, window, file);
            });
        });
    });
}

/// Says so once, when the open review ends with something that its registry lacks.
void offerEntries(Workbench &bench, QWidget *window)
{
    Session &session = bench.session;
    const auto hadEnded = std::make_shared<bool>(true);
    QObject::connect(&session, &Session::reviewSwitched, window, [hadEnded] { *hadEnded = true; });
    QObject::connect(&session, &Session::reviewChanged, window, [&bench, window, hadEnded] {
        const bool hasEnded = mayRecordDecision(bench.review());
        if (std::exchange(*hadEnded, hasEnded) || !hasEnded)
            return;
        bench.session.ask(&offerDecision, window, [&bench](const Result<RegistryOffer> &offer) {
            if (offer && offer->exists && !offer->suggestions.isEmpty())
                emit bench.reported(
                    Tr::tr("This may belong in the decisions registry: %1").arg(offer->suggestions.constFirst().title),
                    Tr::tr("Choose “Record a decision” to edit and propose the entry."));
        });
    });
}

} // namespace

void addGateCommands(Workbench &bench, QWidget *window)
{
    const auto add = [&bench](const QString &id, const QString &text, const std::function<void()> &run,
                              const std::function<bool()> &available) {
        bench.actions.add({id, ActionGroup::Review, text, {}, run, available});
    };
    const auto hasReview = [&bench] { return bench.session.hasReview(); };
    add(
        u"review.gate"_s, Tr::tr("The gate's verdicts…"),
        [&bench, window] { (new GateSheet(bench, window))->openWithCloseButton(); },
        [&bench] { return bench.session.isOpen(); });
    add(
        u"review.ask-gate"_s, Tr::tr("Ask the gate about the review"), [&bench, window] { ask(bench, window, {}); },
        hasReview);
    add(u"review.gate-file"_s, Tr::tr("Ask the gate about a file…"), [&bench, window] { askAboutFile(bench, window); },
        {});
    add(
        u"review.final-report"_s, Tr::tr("Final report…"), [&bench, window] { showFinalReport(bench, window); },
        hasReview);
    add(
        u"review.record-decision"_s, Tr::tr("Record a decision…"), [&bench, window] { editDecision(bench, window); },
        [&bench] { return mayRecordDecision(bench.review()); });
    offerEntries(bench, window);
}

} // namespace gavel
