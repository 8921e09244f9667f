// SPDX-License-Identifier: MIT
#include "ui/shell/reviewcommands.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/disputes/queue.h"
#include "ui/intake/reportsources.h"
#include "ui/intake/reportssheet.h"
#include "ui/intake/takingin.h"
#include "ui/mender/checkviews.h"
#include "ui/session/lookup.h"
#include "ui/session/preferences.h"
#include "ui/shell/answerssheet.h"
#include "ui/shell/changedialog.h"
#include "ui/shell/reviewcounter.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picker.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/intake/notices.h"
#include "workflow/intake/ownreading.h"
#include "workflow/overview.h"

#include <QAction>

namespace gavel {
namespace {

bool namesCommands(const Policy &policy)
{
    return !policy.checks.isEmpty() || std::ranges::any_of(policy.reviewers, [](const ReviewerPolicy &entry) {
        return entry.command.has_value();
    });
}

/// The worst standing finding that nobody has ruled on, or else the worst of all.
FindingId firstToTriage(const Review &review)
{
    const auto open = std::ranges::find_if(review.clusters, [&](const Cluster &cluster) {
        return cluster.stands && review.finding(cluster.findings.constFirst())->status != Status::Upheld;
    });
    return (open == review.clusters.end() ? review.clusters.value(0) : *open).findings.value(0);
}

} // namespace

ReviewCommands::ReviewCommands(Workbench &bench, const ReviewCounter &counter, QWidget *window)
    : QObject(window), m_bench(bench), m_counter(counter), m_session(bench.session), m_window(window)
{
    addStartingActions();
    addReviewActions();
    connect(&m_session, &Session::opened, this, [this] {
        const QString file = std::exchange(m_openedFile, {});
        if (m_purpose)
            QTimer::singleShot(0, this, std::exchange(m_purpose, {}));
        else if (!m_session.hasReview())
            newReview(file);
    });
    connect(&m_session, &Session::opening, this, [this](bool underWay) {
        if (!underWay) {
            m_purpose = {};
            m_openedFile.clear();
        }
    });
    // Another program has started the review meanwhile.
    connect(&m_session, &Session::reviewChanged, this, [this] {
        if (m_firstOffer && m_firstOffer->isVisible() && m_session.hasReview() && !m_session.isBusy())
            std::exchange(m_firstOffer, nullptr)->reject();
    });
}

void ReviewCommands::openFile(const QString &path)
{
    m_openedFile = path;
    m_session.openAround(path);
}

void ReviewCommands::openFor(const QString &directory, const std::function<void()> &then)
{
    m_purpose = then;
    m_session.open(directory);
}

void ReviewCommands::triggerInRepository(QAction *action)
{
    if (action->isEnabled())
        return action->trigger();
    chooseFolder(m_window, Tr::tr("First choose the repository"),
                 [this, action](const QString &folder) { openFor(folder, [action] { action->trigger(); }); });
}

void ReviewCommands::addStartingActions()
{
    const auto isOpen = [this] { return m_session.isOpen(); };
    Actions &actions = m_bench.actions;
    actions.add({u"review.open"_s, ActionGroup::Review, Tr::tr("Open a repository…"), Qt::CTRL | Qt::Key_O, [this] {
                     chooseFolder(m_window, Tr::tr("Open a repository"),
                                  [this](const QString &folder) { m_session.open(folder); });
                 }});
    actions.add({u"review.open-file"_s, ActionGroup::Review, Tr::tr("Open a file or patch…"), {}, [this] {
                     chooseFile(m_window, Tr::tr("Open a document or a patch"),
                                [this](const QString &path) { openFile(path); });
                 }});
    actions.add({u"review.demo"_s, ActionGroup::Review, Tr::tr("Try the demo"), {}, [this] {
                     if (!m_bench.stillWorking())
                         m_session.openDemo();
                 }});
    actions.add({u"review.new"_s, ActionGroup::Review, Tr::tr("Review a change…"), Qt::CTRL | Qt::Key_N,
                 [this] { newReview(); }, isOpen});
    actions.add({u"review.switch"_s, ActionGroup::Review, Tr::tr("Switch review…"), Qt::CTRL | Qt::Key_E,
                 [this] { switchReview(); }, isOpen});
}

void ReviewCommands::addReviewActions()
{
    const Review &review = m_session.review();
    const auto add = [this](const QString &id, const QString &text, const QKeySequence &keys,
                            const std::function<void()> &run, const std::function<bool()> &also = {}) {
        m_bench.actions.add({id, ActionGroup::Review, text, keys, run,
                             [this, also] { return m_session.hasReview() && (!also || also()); }});
    };
    const auto withReason = [this](const ReasonPrompt &prompt, Result<Review> (*act)(Workspace &, const QString &)) {
        return [this, prompt, act] { askReason(m_session, m_window, prompt, act); };
    };
    add(
        u"review.next-step"_s, Tr::tr("Take the next step"), Qt::CTRL | Qt::Key_G, [this] { takeNextStep(); },
        [&review] { return review.next.step != Step::None || isDueAtGate(review); });
    add(u"review.why"_s, Tr::tr("Explain the answers…"), Qt::Key_W, [this] { showAnswers(m_bench, m_window); });
    add(u"review.add-reports"_s, Tr::tr("Add reports…"), Qt::CTRL | Qt::Key_I, [this] {
        chooseFiles(m_window, Tr::tr("Add reports"), m_session.location().workTree,
                    [this](const QStringList &paths) { takeInReports(m_bench, m_window, paths); });
    });
    add(u"review.add-folder"_s, Tr::tr("Add a folder of reports…"), {}, [this] {
        chooseFolder(m_window, Tr::tr("Add a folder of reports"),
                     [this](const QString &folder) { takeInReports(m_bench, m_window, {folder}); });
    });
    add(u"review.paste-report"_s, Tr::tr("Paste a report…"), Qt::CTRL | Qt::Key_V, [this] {
        pasteReport(m_session, m_window,
                    [this, before = m_session.review()] { afterIntake(m_bench, m_window, before); });
    });
    add(u"review.reports"_s, Tr::tr("See the reports…"), Qt::Key_R, [this] { showReports(m_bench, m_window); });
    add(
        u"review.run"_s, Tr::tr("Run analysers and checks"), {}, [this] { runTrustedCommands(); },
        [&review] { return namesCommands(review.settings.policy); });
    const auto askToSignOff = [this] {
        const QString explanation = Tr::tr("%1 You vouch for that in this revision. Findings and checks still count.");
        askReason(m_session, m_window,
                  {Tr::tr("Sign off"), explanation.arg(m_counter.counts().signOffCauses.join(u' ')), Tr::tr("Sign off"),
                   false},
                  &signOff);
    };
    add(u"review.sign-off"_s, Tr::tr("Sign off…"), {}, askToSignOff,
        [this] { return !m_counter.counts().signOffCauses.isEmpty(); });
    add(u"review.read"_s, Tr::tr("I have read this change…"), {},
        withReason(
            {Tr::tr("I have read this change"),
             Tr::tr("You count as a reviewer of every changed file in this revision. Findings and checks still count."),
             Tr::tr("Record it"), false},
            [](Workspace &workspace, const QString &note) { return recordOwnReading(workspace, note); }));
    add(u"review.take-over"_s, Tr::tr("Take over…"), {},
        withReason({Tr::tr("Take over"),
                    Tr::tr("A new loop starts, with its five cycles and the Mender's rounds unused."),
                    Tr::tr("Take over")},
                   &takeOver));
    add(u"review.close"_s, Tr::tr("Close the review…"), {},
        withReason({Tr::tr("Close the review"), Tr::tr("It stays readable, and reviewing it again reopens it."),
                    Tr::tr("Close the review"), false},
                   &closeReview),
        [&review] { return !review.closed; });
}

void ReviewCommands::newReview(const QString &file)
{
    m_session.act(
        Tr::tr("Looking at the repository…"),
        [file](Workspace &workspace, const Job &) { return changeChoices(workspace, file); }, this,
        m_session.orBanner([this](const ChangeChoices &choices) {
            if (m_window->findChild<ChangeDialog *>())
                return;
            auto *dialog = new ChangeDialog(m_session, m_window, choices);
            if (!m_session.hasReview())
                m_firstOffer = dialog;
            if (QAction *pull = m_bench.actions[u"review.open-pull"_s]; pull->isEnabled())
                dialog->buttons()->insertWidget(0, new Button(pull->text(), ButtonKind::Link, [dialog, pull] {
                                                    dialog->reject();
                                                    if (!dialog->isVisible())
                                                        pull->trigger();
                                                }));
            connect(dialog, &QDialog::accepted, this, [this, dialog] {
                emit m_bench.pageWanted(PageId::Findings);
                afterIntake(m_bench, m_window);
                if (dialog->wantsPanel())
                    m_bench.actions[u"review.run-panel"_s]->trigger();
            });
            dialog->open();
        }));
}

void ReviewCommands::switchReview()
{
    const auto offer = [this](const QList<ReviewOverview> &reviews) {
        QList<PickerEntry> entries;
        for (const ReviewOverview &overview : reviews) {
            const ReviewSummary &review = overview.summary;
            const auto select = [name = review.name](Workspace &workspace, const Job &) {
                workspace.select(name);
                return workspace.rememberSelection();
            };
            entries.append(
                {review.name,
                 dotted({Tr::tr("cycle %1").arg(review.cycle),
                         overview.waiting.isEmpty() ? label(review.verdict) : label(overview.waiting.first()),
                         review.closed ? Tr::tr("closed") : QString()}),
                 [this, select] {
                     m_session.act(Tr::tr("Opening the review…"), select, this, [this](const Result<void> &selected) {
                         if (!selected)
                             emit m_session.failed(selected.error());
                         else
                             m_bench.actions[u"go.review"_s]->trigger();
                     });
                 }});
        }
        for (const preferences::RecentReview &recent : preferences::recentReviews()) {
            if (recent.directory != m_session.location().workTree)
                entries.append(
                    {recent.name, recent.directory, [this, recent] { m_session.open(recent.directory, recent.name); }});
        }
        entries.append({m_bench.actions[u"review.new"_s]->text(), {}, [this] { newReview(); }});
        (new Picker(m_window, Tr::tr("Switch to a review"), entries))->open();
    };
    m_session.act(Tr::tr("Reading the reviews…"), &overviews, this, m_session.orBanner(offer));
}

void ReviewCommands::runTrustedCommands()
{
    lookUp(m_session, &trustRequest, this, [this](const TrustRequest &request) {
        const QString activity = Tr::tr("Running the commands…");
        const auto running = [trust = !request.trusted](Workspace &workspace, const Job &job) {
            return runCommands(workspace, trust, job);
        };
        const auto ran = [this](const Review &) { afterIntake(m_bench, m_window); };
        if (request.trusted) {
            m_session.act(activity, running, this, m_session.orBanner(ran));
            return;
        }
        ActDialog *dialog = trustDialog(m_session, m_window, request, Tr::tr("Trust and run"));
        dialog->onSubmit([=] { dialog->run(activity, running, ran); });
        dialog->open();
    });
}

void ReviewCommands::takeNextStep()
{
    if (m_bench.stillWorking())
        return;
    const Review &review = m_session.review();
    const auto trigger = [this](const QString &id) { m_bench.actions[id]->trigger(); };
    const auto openCase = [&](Stage stage) { emit m_bench.caseWanted(firstCase(review, stage)); };
    switch (review.next.step) {
    case Step::RunCommands: runTrustedCommands(); break;
    case Step::DecidePersona: trigger(u"review.panels"_s); break;
    case Step::RunPanels: trigger(u"review.run-panel"_s); break;
    case Step::AddReports: trigger(u"review.add-reports"_s); break;
    case Step::ResolveReports: trigger(u"review.reports"_s); break;
    case Step::RuleOnDisputes: openCase(Stage::Disputed); break;
    case Step::DecideChallenges: openCase(Stage::ForPerson); break;
    case Step::DelegateChallenges:
        openCase(Stage::ForReviewer);
        trigger(u"review.copy-requests"_s);
        break;
    case Step::ReviewProposal: emit m_bench.pageWanted(PageId::Mender); break;
    case Step::ConfirmFixed: trigger(u"finding.confirm-fixed"_s); break;
    case Step::DraftFixes: trigger(u"review.draft"_s); break;
    case Step::TriageFindings: emit m_bench.findingWanted(firstToTriage(review)); break;
    case Step::ExplainGaps: trigger(u"review.explain-gaps"_s); break;
    case Step::SignOff: trigger(u"review.sign-off"_s); break;
    case Step::FixChecks: trigger(u"review.why"_s); break;
    case Step::AnswerChallenges: trigger(u"review.validate"_s); break;
    case Step::VerifyFindings: trigger(u"review.verify"_s); break;
    case Step::HandBack: trigger(u"review.hand-back"_s); break;
    case Step::TakeOver: trigger(u"review.take-over"_s); break;
    case Step::AnswerGate: openCase(Stage::Gate); break;
    case Step::None: trigger(u"review.ask-gate"_s); break;
    }
}

} // namespace gavel
