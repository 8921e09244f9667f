// SPDX-License-Identifier: MIT
#include "driver.h"
#include "inspection.h"
#include "sample.h"
#include "support/loopbackserver.h"
#include "support/suite.h"
#include "workflow/providers/providers.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTreeView>

namespace gavel::test {
namespace {

const char *const script = R"sh(cd "$(dirname "$0")" && seat=$(echo "$GAVEL_SEAT" | tr / -)
cat > "$seat.request"
echo "$seat" >> calls
while [ -e "$seat.hold" ]; do sleep 0.05; done
if [ -e "$seat.reply" ]; then cat "$seat.reply"; else cat other.reply; fi
)sh";

const char *const memberPasses = R"({"findings": [], "summary": "All is well.", "vote": "pass"})";
const char *const guardPasses = R"({"findings": [], "conditions": [], "summary": "Safe.", "vote": "pass"})";

/// With the fields that only one kind of seat has.
QByteArray negativeTotal(const QByteArray &ownFields)
{
    return R"({"path": "cart.py", "line": 5, "excerpt": "return amount - coupon.value", "evidence": "It has no floor.",
        "failure_scenario": "A large coupon pays out.", "suggestion": "Clamp it.", "title": "`total` can be negative",
        "cwe": 0, )"
           + ownFields + '}';
}

/// A command provider that gives each seat a prepared reply, and the settings folder of one test.
class ScriptedModel {
public:
    ScriptedModel()
    {
        qputenv("XDG_CONFIG_HOME", m_folder.filePath(u"config"_s).toUtf8());
        write(u"model.sh"_s, script);
    }
    ~ScriptedModel() { qunsetenv("XDG_CONFIG_HOME"); }

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] Result<ProviderBook> save(const QString &name = u"script"_s) const
    {
        return saveProvider({.name = name,
                             .kind = ProviderKind::Command,
                             .command = {u"sh"_s, m_folder.filePath(u"model.sh"_s)},
                             .prices = Prices{3, 15}});
    }
    void write(const QString &name, const QByteArray &content) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }
    [[nodiscard]] QString read(const QString &name) const
    {
        QFile file(QDir(folder()).filePath(name));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    [[nodiscard]] QStringList calls() const { return read(u"calls"_s).split(u'\n', Qt::SkipEmptyParts); }
    /// The seat does not answer until it is released.
    void hold(const QString &seat) const { write(seat + u".hold"_s, {}); }
    void release(const QString &seat) const { QFile::remove(m_folder.filePath(seat + u".hold"_s)); }

private:
    QTemporaryDir m_folder;
};

bool openRunDialog(Driver &user, const QString &panel)
{
    return user.press(Qt::Key_P, Qt::ControlModifier)
           && QTest::qWaitFor([&] { return user.canClick(u"Model providers"_s); }, patience) && user.click(panel);
}

} // namespace

/// Setting providers up, and running panels with them.
class PanelTest : public QObject {
    Q_OBJECT
private slots:
    void setsUpAServerWithNoReviewOpen()
    {
        const ScriptedModel settings;
        const LoopbackServer server([](const ReceivedRequest &request) {
            return request.method == "GET" ? jsonResponse(200, R"({"data": [{"id": "large"}, {"id": "small"}]})")
                                           : streamFor(request, uR"({"ready": true})"_s);
        });
        Driver user;
        DO(user.click(u"Model providers"_s) && user.click(u"Add vLLM"_s) && user.fill(u"Address"_s, server.url()));
        DO(user.fill(u"Key"_s, u"sk-dummy"_s) && user.click(u"List the models"_s));
        SOON(user.find<QComboBox>(u"Model"_s)->count() == 2 && user.sees(u"held until Gavel exits"_s));
        DO(user.fill(u"Model"_s, u"unlisted"_s) && user.click(u"Test"_s));
        SOON(user.sees(u"It works."_s));
        QCOMPARE(inspect(user.front()), QStringList());
        QCOMPARE(server.requests().last().headers.value("authorization"), "Bearer sk-dummy");
        QCOMPARE(server.requests().last().json()[u"model"].toString(), u"unlisted");

        DO(user.fill(u"Input price"_s, u"0,5"_s) && user.fill(u"Output price"_s, u"2"_s) && user.click(u"Save"_s));
        SOON(user.sees(u"Input price: “0,5” is not an amount."_s));
        DO(user.fill(u"Input price"_s, u"0.5"_s) && user.click(u"Save"_s));
        SOON(user.sees(u"$0.5 in, $2 out"_s) && user.sees(u"Default"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        QVERIFY(settings.read(u"config/gavel/providers.yml"_s).contains(server.url()));
        for (QDirIterator files(settings.folder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            QVERIFY(!settings.read(files.next()).contains(u"sk-dummy"));

        DO(user.click(u"Edit vllm"_s));
        SOON(user.sees(u"Forget the key"_s));
        QVERIFY(user.find<QLineEdit>(u"Key"_s)->text().isEmpty());
        DO(user.click(u"Forget the key"_s));
        SOON(user.sees(u"It has no key"_s));
        DO(user.click(u"Cancel"_s) && user.click(u"Remove vllm"_s));
        SOON(user.sees(u"Its key and its roles go with it."_s));
        DO(user.click(u"Remove"_s));
        SOON(user.canClick(u"Add vLLM"_s));
        QVERIFY(loadProviders()->providers.isEmpty());
    }

    void givesRolesToProviders()
    {
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save(u"first"_s));
        GAVEL_VERIFY_OK(model.save(u"second"_s));
        Driver user;
        DO(user.command(u"model providers"_s) && user.click(u"Roles"_s));
        DO(user.choose(u"Provider of council"_s, u"second"_s));
        DO(user.fill(u"Seat"_s, u"committee/guard"_s) && user.click(u"Give it its own provider"_s));
        DO(user.choose(u"Provider of committee/guard"_s, u"second"_s));
        const QMap<QString, QString> expected{
            {u"default"_s, u"first"_s}, {u"council"_s, u"second"_s}, {u"committee/guard"_s, u"second"_s}};
        SOON(loadProviders()->roles == expected);
        QCOMPARE(inspect(user.front()), QStringList());
    }

    void goesFromNoProviderToATier()
    {
        const Sample sample;
        const ScriptedModel model;
        model.write(u"other.reply"_s, memberPasses);
        model.write(u"committee-guard.reply"_s,
                    R"({"conditions": [], "summary": "Money can leak.", "vote": "fail", "findings": [)"
                        + negativeTotal(R"("tags": ["data-integrity"], "severity": "blocker", "structural": "yes")")
                        + "]}");
        sample.repository.write({{u"scratch.py"_s, "token = 1\n"}});
        Driver user;
        DO(user.drop(sample.repository.root()) && user.click(u"Uncommitted work"_s)
           && user.click(u"Then choose a model panel"_s) && user.click(u"Start the review"_s));
        DO(user.click(u"Committee"_s) && user.click(u"Set up a provider"_s) && user.click(u"Add A command"_s));
        DO(user.fill(u"Program"_s, u"sh"_s) && user.paste(u"Arguments"_s, model.folder() + u"/model.sh"_s)
           && user.click(u"Save"_s));
        SOON(user.sees(u"Sends to the command sh"_s));
        DO(user.click(u"Close"_s));
        SOON(user.canClick(u"Send and run"_s));
        DO(user.fill(u"Guard's domain"_s, u"payments"_s));
        SOON(user.canClick(u"Send and run"_s) && user.sees(u"untracked file"_s) && user.sees(u"| scratch.py |"_s));
        QCOMPARE(inspect(user.front()), QStringList());

        DO(user.click(u"Read the requests"_s) && user.choose(u"Request"_s, u"Safety guard: payments"_s));
        const QString shown = user.find<QPlainTextEdit>(u"Request text"_s)->toPlainText();
        QVERIFY(model.calls().isEmpty());
        DO(user.click(u"Close"_s) && user.click(u"Send and run"_s));
        SOON(user.sees(u"VETO"_s) && user.sees(u"Money can leak."_s));
        QCOMPARE(inspect(user.front()), QStringList());
        QCOMPARE(model.read(u"committee-guard.request"_s).trimmed(), shown.trimmed());

        DO(user.click(u"Close"_s));
        SOON(user.isIdle() && user.sees(u"Committee: VETO"_s) && user.sees(u"Data integrity | Structural"_s));
        QVERIFY(user.sees(u"| total can be negative |"_s));
    }

    void cancelsAndResumesWithoutAskingTwice()
    {
        const ScratchRepository repository;
        repository.branchOff(
            {{u".gavel.yml"_s, "review:\n  reviewers:\n    - {panel: committee, size: 3, domain: carts}\n"}},
            {{u"a.py"_s, "one = 1\n"}});
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save());
        model.write(u"other.reply"_s, memberPasses);
        model.write(u"committee-guard.reply"_s, guardPasses);
        model.hold(u"committee-guard"_s);
        Driver user;
        DO(user.startReview(repository.root()) && user.press(Qt::Key_G, Qt::ControlModifier));
        DO(user.fill(u"Cap in dollars"_s, u"5"_s) && user.click(u"Send and run"_s));
        SOON(user.sees(u"3 of 4 seat"_s) && user.sees(u"Working"_s) && user.sees(u"cap $5.00"_s)
             && model.calls().size() == 4);

        DO(user.click(u"Hide"_s));
        SOON(user.sees(u"Committee: Running…"_s));
        // The finished seats are in the review, and a person can act, while the guard is still at work.
        SOON(user.window().session().review().panels.value(0).seats.value(0).result == SeatResult::None
             && user.isIdle());
        DO(user.click(u"Committee"_s) && user.click(u"Cancel the run"_s));
        SOON(user.sees(u"Cancelled"_s) && !user.window().session().isBusy());
        QVERIFY(!user.window().session().review().panels.first().tier);

        model.release(u"committee-guard"_s);
        DO(user.click(u"Resume"_s));
        SOON(user.sees(u"HIGH"_s) && !user.canClick(u"Resume"_s));
        QCOMPARE(model.calls().mid(4), QStringList{u"committee-guard"_s});
    }

    void stopsAtTheCapAndShowsAFailedSeatsReply()
    {
        const Sample sample;
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save());
        model.write(u"other.reply"_s, memberPasses);
        model.write(u"committee-guard.reply"_s, "I would rather write a poem.");
        Driver user;
        DO(user.startReview(sample.repository.root()) && openRunDialog(user, u"Committee"_s));
        DO(user.fill(u"Cap in tokens"_s, u"ten"_s));
        SOON(user.sees(u"“ten” is not a whole number"_s) && !user.canClick(u"Send and run"_s));
        DO(user.fill(u"Cap in tokens"_s, u"10"_s) && user.click(u"Send and run"_s));
        SOON(user.sees(u"Stopped at the budget cap"_s) && user.canClick(u"Resume"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        QVERIFY(model.calls().isEmpty());

        DO(user.click(u"Change the run"_s) && user.fill(u"Cap in tokens"_s, u"900000"_s)
           && user.click(u"Send and run"_s));
        SOON(user.sees(u"Not every seat finished"_s) && user.sees(u"Failed"_s) && user.canClick(u"Resume"_s));
        DO(user.click(u"Raw reply of committee/guard"_s));
        SOON(user.sees(u"I would rather write a poem."_s));
    }

    void quittingCancelsTheRun()
    {
        const Sample sample;
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save());
        model.write(u"other.reply"_s, memberPasses);
        model.hold(u"committee-guard"_s);
        {
            Driver user;
            DO(user.startReview(sample.repository.root()) && openRunDialog(user, u"Committee"_s)
               && user.click(u"Send and run"_s));
            SOON(model.calls().contains(u"committee-guard"_s) && user.sees(u"Nothing found"_s));
        }
        Driver user;
        DO(user.drop(sample.repository.root()) && user.click(u"Committee"_s) && user.click(u"Resume"_s));
        SOON(user.sees(u"already answered"_s) && user.canClick(u"Send and run"_s));
    }

    void showsTheCouncilsDoubtsAndWhatItsSeatsSaw()
    {
        const Sample sample;
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save());
        GAVEL_VERIFY_OK(model.save(u"second"_s));
        model.write(u"other.reply"_s, R"({"findings": [], "summary": "Nothing."})");
        model.write(u"council-correctness.reply"_s, R"({"summary": "One.", "findings": [)"
                                                        + negativeTotal(R"("severity": "major", "confidence": 9)")
                                                        + "]}");
        model.write(
            u"council-confirm.reply"_s,
            R"({"judgments": [{"finding": 1, "reasoning": "Coupons are capped upstream.", "judgment": "refuted"}]})");
        Driver user;
        DO(user.startReview(sample.repository.root()) && user.click(u"Run a panel"_s) && user.click(u"Council"_s));
        DO(user.choose(u"Provider of council/correctness"_s, u"second"_s) && user.click(u"Send and run"_s));
        SOON(user.sees(u"Skipped"_s) && user.canClick(u"Close"_s));
        DO(user.click(u"Close"_s));
        SOON(user.sees(u"Confidence 9/10"_s) && user.sees(u"Coupons are capped upstream."_s));
        QCOMPARE(user.window().session().review().reviewer(u"council/correctness"_s)->report.voice->model, u"second");

        DO(user.press(Qt::Key_3, Qt::ControlModifier));
        SOON(user.sees(u"accuracy challenge"_s) && user.sees(u"Coupons are capped upstream."_s));
        DO(user.press(Qt::Key_2, Qt::ControlModifier));
        SOON(user.sees(u"Seen in full: "_s));

        // In a narrow window the file names stay in view, however far the reviewers are scrolled.
        auto *matrix = user.find<QTreeView>(u"Matrix"_s);
        matrix->setFixedWidth(500);
        SOON(matrix->horizontalScrollBar()->maximum() > 0);
        matrix->horizontalScrollBar()->setValue(matrix->horizontalScrollBar()->maximum());
        QCOMPARE(matrix->indexAt({20, 10}).column(), 0);
    }

    void forcePassesABlockedDocument()
    {
        const ScratchRepository beside;
        const ScriptedModel model;
        GAVEL_VERIFY_OK(model.save());
        model.write(u"other.reply"_s, R"({"notes": [], "summary": "Not yet.", "findings": [{"line": 2,
            "claim_in_artifact": "Refunds are safe.", "persona_objection": "Where is the audit trail?",
            "recommended_fix": "Name the record.", "title": "No record is named", "severity": "high"}]})");
        Driver user;
        DO(user.click(u"Open a file"_s)
           && user.pickPath(beside.saveOutside(u"plan.md"_s, "# Plan\nRefunds are safe.\n"))
           && user.click(u"Start the review"_s));
        for (const int iteration : {1, 2, 3}) {
            SOON(user.isIdle() && user.sees(u"cycle %1 ·"_s.arg(iteration)));
            DO(openRunDialog(user, u"Persona"_s) && user.choose(u"Persona"_s, u"uditor"_s)
               && user.click(u"Send and run"_s));
            SOON(user.sees(u"(iteration %1 of 3)"_s.arg(iteration)) && user.canClick(u"Close"_s));
            if (iteration == 3)
                break;
            QVERIFY(user.sees(u"NEEDS_REVISION"_s) && !user.canClick(u"Force-pass"_s));
            std::ignore =
                beside.saveOutside(u"plan.md"_s, "# Plan\nRefunds are safe.\n" + QByteArray(iteration, '!') + '\n');
            DO(user.click(u"Close"_s) && user.press(Qt::Key_R, Qt::ControlModifier));
            SOON(user.sees(u"afresh"_s) && user.canClick(u"Send"_s));
            DO(user.click(u"Cancel"_s));
        }
        DO(user.click(u"Notes"_s) && user.fill(u"Note"_s, u"Drafts need no owner."_s) && user.click(u"Add the note"_s));
        DO(user.click(u"Notes"_s));
        SOON(user.sees(u"Drafts need no owner."_s) && user.canClick(u"Forget them all"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"Cancel"_s) && user.click(u"Close"_s) && user.click(u"Force-pass or abort"_s));
        DO(user.click(u"Force-pass…"_s));
        SOON(user.find(u"Reason"_s) && !user.canClick(u"Force-pass"_s));
        DO(user.fill(u"Reason"_s, u"The board accepts it."_s) && user.click(u"Force-pass"_s));
        SOON(user.sees(u"FORCE_PASSED"_s) && user.sees(u"The board accepts it."_s));

        DO(user.press(Qt::Key_Escape) && user.command(u"Export a report"_s) && user.click(u"Critique by auditor"_s));
        QCOMPARE(inspect(user.front()), QStringList());
        DO(user.click(u"Copy"_s));
        SOON(QGuiApplication::clipboard()->text().contains(u"iteration: 3\nverdict: BLOCKED\n"));
        const QString critique = QGuiApplication::clipboard()->text();
        QVERIFY(critique.contains(u"**AR-H-001**") && critique.contains(u"The board accepts it."));
    }

    void runsAnAnalyserThatIsTicked()
    {
        const ScratchRepository repository;
        repository.branchOff({{u".gitignore"_s, ".venv\n"}}, {{u"a.py"_s, "one = 1\n"}});
        repository.write({{u".venv/bin/ruff"_s, R"(#!/bin/sh
echo '{"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "ruff"}}, "results": []}]}'
)"}});
        QVERIFY(QFile::setPermissions(repository.root() + u"/.venv/bin/ruff"_s, QFile::ReadOwner | QFile::ExeOwner));
        Driver user;
        DO(user.drop(repository.root()) && user.click(u"Run Ruff"_s) && user.click(u"Start the review"_s));
        SOON(user.isIdle() && user.sees(u"cycle 1"_s));
        const Review &review = user.window().session().review();
        QCOMPARE(review.settings.analysers, QStringList{u"ruff"_s});
        QCOMPARE(review.reviewers.value(0).report.state, ReportState::Complete);
    }
};

GAVEL_SUITE(PanelTest);

} // namespace gavel::test

#include "paneltest.moc"
