// SPDX-License-Identifier: MIT
#include "ui/loop/loopcommands.h"

#include "model/cyclereport.h"
#include "model/english.h"
#include "model/tr.h"
#include "ui/intake/takingin.h"
#include "ui/loop/cyclesheets.h"
#include "ui/loop/handbackdialog.h"
#include "ui/loop/suppressiondialog.h"
#include "ui/session/lookup.h"
#include "ui/workbench/reviewcounts.h"
#include "ui/workbench/sendingdialog.h"
#include "ui/workbench/workbench.h"
#include "workflow/forge/pullrequests.h"
#include "workflow/intake/choices.h"
#include "workflow/intake/intake.h"
#include "workflow/intake/notices.h"
#include "workflow/loop/advance.h"
#include "workflow/loop/freshreview.h"
#include "workflow/loop/handback.h"
#include "workflow/loop/verifier.h"

#include <QAction>

namespace gavel {
namespace {

FreshReviewRequest freshRequest(const std::optional<ModelChoice> &choice)
{
    return {.verifier = choice.value_or(ModelChoice()), .seatsOnly = !choice};
}

} // namespace

LoopCommands::LoopCommands(Workbench &bench, const ReviewCounts &counts, QWidget *window)
    : QObject(window), m_bench(bench), m_session(bench.session), m_window(window)
{
    const Review &review = bench.review();
    const auto add = [this](const QString &id, const QString &text, const QKeySequence &keys,
                            const std::function<void()> &run, const std::function<bool()> &also = {}) {
        m_bench.actions.add({id, ActionGroup::Review, text, keys, run,
                             [this, also] { return m_session.hasReview() && (!also || also()); }});
    };
    add(u"review.again"_s, Tr::tr("Review again"), Qt::CTRL | Qt::Key_R, [this] { followTheChange(); });
    add(u"review.changes"_s, Tr::tr("Changes and modes…"), Qt::CTRL | Qt::Key_D,
        [this] { showChanges(m_bench, m_window, [this](const QList<Mode> &modes) { reviewAgain(modes); }); });
    add(u"review.cycle"_s, Tr::tr("This cycle's report…"), {}, [this] { showCycle(m_bench, m_window); });
    add(
        u"review.fresh"_s, Tr::tr("Have models review the patch…"), {}, [this] { offerFreshReview(); },
        [&review] { return !review.loop.cycles.last().proposal.isNull(); });
    add(
        u"review.verify"_s, Tr::tr("Verify the fixes…"), {}, [this] { offerVerifier(); },
        [&counts] { return counts.hasCarried; });
    add(
        u"review.hand-back"_s, Tr::tr("Hand the findings back…"), Qt::CTRL | Qt::Key_B,
        [this] { offerHandBack(m_bench, m_window); },
        [&review, &counts] { return counts.hasStanding || goesBackWithoutFindings(review); });
    bench.actions.add({u"finding.suppress"_s,
                       ActionGroup::Finding,
                       Tr::tr("Draft a suppression…"),
                       {},
                       [this, &review] {
                           if (const FindingState *state = review.finding(m_bench.chosenFinding))
                               (new SuppressionDialog(m_bench, m_window, *state))->open();
                       },
                       [this, &review] { return review.finding(m_bench.chosenFinding) != nullptr; }});
}

void LoopCommands::followTheChange()
{
    const Review &review = m_session.review();
    if (followsPullRequest(review))
        return m_bench.actions[u"forge.refresh"_s]->trigger();
    if (!review.settings.received)
        return reviewAgain(keptModes(review));
    // It was set up on another machine, so what is checked out here may be other work altogether.
    m_session.ask(&advanceOf, this, [this](const Result<Advance> &advance) {
        if (advance && advance->movement == Movement::Revised)
            reviewAgain(keptModes(m_session.review()));
        else
            m_bench.actions[u"review.new"_s]->trigger();
    });
}

void LoopCommands::reviewAgain(const QList<Mode> &modes)
{
    const Review &review = m_session.review();
    const ReviewRequest request{.change = review.settings.change, .modes = modes};
    m_session.act(
        Tr::tr("Reviewing…"),
        [request](Workspace &workspace, const Job &job) { return runReviewOnward(workspace, request, job); }, this,
        m_session.orBanner([this, before = review.snapshot.id](const Review &after) {
            const bool isNew = after.snapshot.id != before;
            const QStringList &reasons = after.loop.cycles.last().plan.reasons;
            if (const QString notice = uncommittedPatchNotice(after); !notice.isEmpty())
                emit m_bench.reported(Tr::tr("The patch is still under review."), notice);
            else if (isNew && !reasons.isEmpty())
                emit m_bench.reported(Tr::tr("Cycle %1 is a full review.").arg(after.cycle),
                                      localised(reasons.join(u' ')));
            emit m_bench.noticed(isNew ? Tr::tr("This is now cycle %1.").arg(after.cycle)
                                       : Tr::tr("The code has not changed since cycle %1.").arg(after.cycle));
            afterIntake(m_bench, m_window);
            offerFreshReview();
        }));
}

void LoopCommands::offerFreshReview()
{
    const auto plan = [](Workspace &workspace, const std::optional<ModelChoice> &choice) {
        return planFreshReview(workspace, freshRequest(choice));
    };
    const auto send = [this](const std::optional<ModelChoice> &choice) {
        m_session.actAside(
            Tr::tr("Reviewing afresh…"),
            [request = freshRequest(choice)](Workspace &workspace, const Job &job) {
                return runFreshReview(workspace, request, job);
            },
            this, m_session.orBanner([this](const FreshReview &done) { tell(done.outcomes, done.problems); }));
    };
    lookUp(
        m_session, [](Workspace &workspace) { return planFreshReview(workspace, {}); }, this,
        [=, this](const Disclosure &disclosure) {
            if (disclosure.calls.isEmpty()) {
                if (!m_session.review().loop.cycles.last().proposal.isNull())
                    emit m_bench.noticed(Tr::tr("The patch is applied, and no model has anything to review."));
                return;
            }
            const bool isVerifier = m_session.review().loop.cycles.last().plan.depth == Depth::Verifier;
            const SendingPrompt prompt{
                Tr::tr("Review cycle %1 afresh").arg(m_session.review().cycle),
                isVerifier ? Tr::tr("A verifier reads the code of each standing finding again. Then the seats sit "
                                    "whose findings survive or whose lenses newly apply, and any committee.")
                           : Tr::tr("This cycle is a full review, so every panel sits again. A verifier reads the "
                                    "findings of reviewers that Gavel cannot ask."),
                Tr::tr("Send"), Duty::Verifier, Tr::tr("Each seat's own provider")};
            (new SendingDialog(m_bench, m_window, prompt, plan, send))->open();
        });
}

void LoopCommands::offerVerifier()
{
    const auto requestFor = [](const std::optional<ModelChoice> &choice) {
        return VerifyRequest{.model = choice.value_or(ModelChoice()), .seatsOnly = !choice};
    };
    const auto plan = [requestFor](Workspace &workspace, const std::optional<ModelChoice> &choice) {
        return planVerification(workspace, requestFor(choice));
    };
    const auto send = [this, requestFor](const std::optional<ModelChoice> &choice) {
        m_session.actAside(
            Tr::tr("Verifying…"),
            [request = requestFor(choice)](Workspace &workspace, const Job &job) {
                return verifyFindings(workspace, request, job);
            },
            this, m_session.orBanner([this](const Verification &done) {
                tell(done.rereadings.isEmpty()
                         ? QStringList()
                         : QStringList{Tr::tr("The verifier: %1.").arg(sightingsText(done.rereadings))},
                     done.problems);
            }));
    };
    const Review &review = m_session.review();
    const bool areSeats = std::ranges::all_of(review.findings, [](const FindingState &state) {
        return !state.stands || !state.carried || state.finding.claim.seat;
    });
    const SendingPrompt prompt{Tr::tr("Verify the fixes"),
                               Tr::tr("A model reads the code of each standing finding again, and is told nothing "
                                      "about how it was fixed. Gavel checks what it quotes."),
                               Tr::tr("Verify"), Duty::Verifier,
                               areSeats ? Tr::tr("Each seat's own provider") : QString()};
    (new SendingDialog(m_bench, m_window, prompt, plan, send))->open();
}

void LoopCommands::tell(const QStringList &outcomes, const QStringList &problems)
{
    if (!problems.isEmpty())
        emit m_session.failed({Tr::tr("Not all of it was done."), (problems + outcomes).join(u'\n')});
    else if (!outcomes.isEmpty())
        emit m_bench.reported(Tr::tr("Cycle %1 has been reviewed.").arg(m_session.review().cycle), outcomes.join(u' '));
}

} // namespace gavel
