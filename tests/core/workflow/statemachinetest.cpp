// SPDX-License-Identifier: MIT
#include "clone.h"
#include "rules/record.h"
#include "workflow/context.h"
#include "workflow/gate/gate.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/history.h"
#include "workflow/mender/mender.h"
#include "workflow/mender/rounds.h"
#include "workflow/providers/providers.h"
#include "workflow/undo.h"

#include <QFile>
#include <QRandomGenerator>

namespace gavel::test {
namespace {

/// The check prints the code that it ran on, which tells whose result it is.
constexpr auto policy = R"(review:
  reviewers:
    - {name: lint, run: [python3, -S, lint.py], covers: [a.py]}
  checks:
    - {id: tests, run: [sh, -c, 'cat a.py; ! grep -q boom a.py']}
)";

constexpr auto analyser = R"py(import json
found = []
for number, line in enumerate(open('a.py'), 1):
    name, where = line.split()[0], dict(start=dict(line=number), end=dict(line=number))
    if 'bad(' in line:
        found.append(dict(message=name + ' is bad', severity='ERROR', code=dict(value=name),
                          location=dict(path='a.py', range=where),
                          suggestions=[dict(text=name + ' = good()', range=where)]))
print(json.dumps(dict(source=dict(name='lint'), diagnostics=found)))
)py";

enum class Move {
    Push,
    Edit,
    Review,
    Round,
    Mend,
    Approve,
    Apply,
    Reject,
    Rule,
    DismissAll,
    Undo,
    UndoRound,
    TakeOver,
    Gate,
    Restart
};

/// What the walks must come across, or they would prove nothing.
enum class Sight {
    Written,
    RefusedHash,
    ThirdRound,
    StoppedLoop,
    Approve,
    FailedCheck,
    Proceed,
    MissingVerdict,
    Count
};

/// Acts at random on a real repository, and keeps its own account of what may have happened.
class Walker {
public:
    Walker(quint32 seed, QSet<Sight> &seen)
        : m_random(seed), m_seen(seen),
          m_project({{u"a.py"_s, "# start\n"}}, {{u".gavel.yml"_s, policy}, {u"lint.py"_s, analyser}})
    {
        for (int count = 0; count < 7; ++count)
            append("bad()");
        review();
        // Each walk leans its own way, so that some run into the Mender's cap and some into the loop's.
        const Move favourite = seed % 2 == 0 ? Move::Round : Move::Push;
        m_moves = QList<Move>(8, favourite);
        for (int move = 0; move <= static_cast<int>(Move::Restart); ++move)
            m_moves.append(static_cast<Move>(move));
        m_moves << Move::Gate << Move::Gate << Move::Mend << Move::Approve << Move::Restart;
    }

    /// Gives the promise that the step broke, if any.
    QString step()
    {
        const Move move = pick(m_moves);
        m_trail += u' ' + QString::number(static_cast<int>(move));
        m_broken.clear();
        make(move);
        const Review now = m_project.current();
        checkCaps(now);
        checkVerdict(now);
        return m_broken.isEmpty() ? QString() : m_broken.join(u"; "_s) + u", after the moves"_s + m_trail;
    }

    [[nodiscard]] Workspace &workspace() const { return m_project.workspace(); }

private:
    template <class T>
    T pick(const QList<T> &items)
    {
        return items.value(m_random.bounded(std::max<qsizetype>(items.size(), 1)));
    }
    bool oneIn(int chances) { return m_random.bounded(chances) == 0; }
    void require(bool holds, const char *promise)
    {
        if (!holds)
            m_broken.append(QString::fromLatin1(promise));
    }
    [[nodiscard]] QByteArray code() const { return m_project.read(u"a.py"_s); }
    void append(const QByteArray &value)
    {
        m_project.write({{u"a.py"_s, code() + "v" + QByteArray::number(++m_names) + " = " + value + "\n"}});
    }

    void make(Move move)
    {
        switch (move) {
        case Move::Push: edit(); return review();
        case Move::Edit: return edit();
        case Move::Review: return review();
        case Move::Round: draft(false); return approveSome(true);
        case Move::Mend: return draft(oneIn(3));
        case Move::Approve: return approveSome(false);
        case Move::Apply: return watching([&] { std::ignore = applyApproved(workspace(), anyProposal()); });
        case Move::Reject: return watching([&] { std::ignore = reject(workspace(), anyProposal(), u"No"_s); });
        case Move::Rule:
            return ruleOn({pick(standing())},
                          pick(QList{RulingKind::Uphold, RulingKind::Dismiss, RulingKind::Dispute, RulingKind::Fixed}));
        case Move::DismissAll: ruleOn(standing(), RulingKind::Dismiss); return gate();
        case Move::Undo: return watching([&] { std::ignore = undo(workspace()); }, true);
        case Move::UndoRound: return watching([&] { std::ignore = undoRound(workspace()); }, true);
        case Move::TakeOver: return watching([&] { must(takeOver(workspace(), u"Mine"_s)); });
        case Move::Gate: return gate();
        case Move::Restart: return restart();
        }
    }

    void edit()
    {
        QByteArray text = code();
        if (text.contains("boom"))
            m_project.write({{u"a.py"_s, text.replace("boom", "calm")}});
        else if (const qsizetype at = text.indexOf("bad("); at >= 0 && oneIn(2))
            m_project.write({{u"a.py"_s, text.replace(at, 3, "fine")}});
        else
            append(oneIn(4) ? "boom()" : "bad()");
    }

    void review()
    {
        const QList<Mode> modes = oneIn(5) ? QList{Mode::Full} : QList<Mode>();
        watching([&] { must(runReview(workspace(), {.modes = modes, .trust = true})); });
        m_reviewed = code();
    }

    [[nodiscard]] QList<FindingId> standing() const
    {
        QList<FindingId> ids;
        for (const FindingState &state : m_project.current().findings) {
            if (state.inPlay())
                ids.append(state.finding.id);
        }
        return ids;
    }

    ProposalHash anyProposal()
    {
        const MenderState mender = m_project.current().mender;
        return mender.waiting() && oneIn(2) ? mender.waiting()->proposal.hash : pick(mender.proposals).proposal.hash;
    }

    void draft(bool unattended)
    {
        const MendRequest request{.findings = {pick(standing())}, .unattended = unattended};
        const Review before = m_project.current();
        watching([&] {
            const Result<Mended> mended = mend(workspace(), request);
            require(!mended || !before.loop.stop, "the Mender drafted in a loop that had stopped");
            if (mended && unattended)
                m_approved.insert(mended->proposal);
        });
    }

    void approveSome(bool latest)
    {
        const MenderState mender = m_project.current().mender;
        const ProposalHash hash = latest && mender.waiting() ? mender.waiting()->proposal.hash : anyProposal();
        const Approval approval{hash, latest || oneIn(2) ? u"Read it"_s : QString(), latest || !oneIn(3)};
        watching([&] {
            if (approve(workspace(), approval))
                m_approved.insert(hash);
            else if (!hash.isNull())
                m_seen.insert(Sight::RefusedHash);
        });
    }

    void ruleOn(const QList<FindingId> &findings, RulingKind kind)
    {
        watching([&] { std::ignore = rule(workspace(), findings, {kind, u"Because"_s}); });
    }

    void gate()
    {
        const QString provider = pick(QStringList{{}, {}, u"silent"_s, u"rambling"_s, u"crashing"_s});
        watching([&] {
            const bool approved = m_project.current().verdict.state == VerdictState::Approve;
            const GateOutcome outcome = must(askGate(workspace(), {.model = {provider}}));
            const bool proceeds = outcome.verdict.decision == GateDecision::Proceed;
            require(!proceeds || approved, "the gate let through what is not approved");
            require(!proceeds || provider.isEmpty() || outcome.repeated, "the gate proceeded on a missing verdict");
            if (proceeds)
                m_seen.insert(Sight::Proceed);
            else if (approved && !provider.isEmpty())
                m_seen.insert(Sight::MissingVerdict);
        });
    }

    void restart()
    {
        const Review before = m_project.current();
        watching([&] { m_project.reopen(); });
        const Review after = m_project.current();
        require(after.verdict.state == before.verdict.state && after.mender.roundsUsed == before.mender.roundsUsed
                    && after.loop.counted == before.loop.counted && after.gate.current == before.gate.current,
                "a restart changed an answer or a count");
    }

    /// Whatever Gavel writes must be the patch of an approved hash, or for an undo the code before one.
    void watching(const std::function<void()> &act, bool undoes = false)
    {
        const QByteArray before = code();
        const Review earlier = undoes ? m_project.current() : Review();
        act();
        const QByteArray after = code();
        require(m_project.git({u"status"_s, u"--porcelain"_s}).replace(" M a.py\n", "").isEmpty(),
                "another file was written");
        if (after == before)
            return;
        const ProposalHash hash = (undoes ? earlier : m_project.current()).loop.cycles.last().proposal;
        const QList<ProposalState> proposals = m_project.current().mender.proposals;
        const auto state =
            std::ranges::find(proposals, hash, [](const ProposalState &item) { return item.proposal.hash; });
        require(state != proposals.end() && m_approved.contains(hash),
                "a file was written without an approval of that hash");
        if (state == proposals.end())
            return;
        m_project.write({{u"a.py"_s, undoes ? after : before}});
        m_project.git({u"apply"_s, m_project.saveOutside(u"patch"_s, state->proposal.patch)});
        require(code() == (undoes ? before : after), "what was written is not the approved patch");
        m_project.write({{u"a.py"_s, after}});
        m_reviewed = after;
        m_seen.insert(Sight::Written);
    }

    void checkCaps(const Review &now)
    {
        const QList<Entry> entries = must(workspace().context().entries());
        const Record record(entries);
        const auto tookOver = record.latest<act::TookOver>();
        const auto isInLoop = [&](const auto &act) { return act.isAfter(tookOver); };
        const auto rounds = std::ranges::count_if(record.all<act::Applied>(), isInLoop);
        require(rounds <= maxMenderRounds, "a fourth round was applied");
        if (rounds == maxMenderRounds)
            m_seen.insert(Sight::ThirdRound);

        // Request changes is what sends work round again with no person's say, so a fifth would start a sixth cycle.
        m_verdicts.resize(now.cycle);
        m_verdicts.last() = now.verdict.state;
        int sentBack = 0;
        for (const VerdictState verdict : m_verdicts.last(std::ranges::count_if(record.cycles(), isInLoop)))
            sentBack =
                verdict == VerdictState::Approve ? 0 : sentBack + (verdict == VerdictState::RequestChanges ? 1 : 0);
        require(sentBack < maxLoopCycles, "a sixth cycle was asked for");
        if (now.loop.stop)
            m_seen.insert(Sight::StoppedLoop);
    }

    void checkVerdict(const Review &now)
    {
        const CheckResult &check = now.checks.first();
        require(check.outcome == CheckOutcome::NotRun || check.output.toUtf8() == m_reviewed.trimmed(),
                "a check's result is from another snapshot");
        if (check.outcome == CheckOutcome::Fail)
            m_seen.insert(Sight::FailedCheck);
        if (now.verdict.state != VerdictState::Approve)
            return;
        m_seen.insert(Sight::Approve);
        const auto ruledOut = std::ranges::count_if(now.findings, [](const FindingState &state) {
            return !state.finding.gone && !state.rulings.isEmpty()
                   && (state.status == Status::Dismissed || state.status == Status::Fixed);
        });
        require(check.outcome == CheckOutcome::Pass && !m_reviewed.contains("boom"),
                "Approve came without a passed check");
        require(m_reviewed.count("bad(") <= ruledOut, "Approve came with a fault that nobody had ruled on");
    }

    QRandomGenerator m_random;
    QSet<Sight> &m_seen;
    Project m_project;
    QList<Move> m_moves;
    int m_names = 0;
    QByteArray m_reviewed; ///< the code of the current snapshot
    QSet<ProposalHash> m_approved;
    QList<VerdictState> m_verdicts; ///< the last that each cycle had
    QStringList m_broken;
    QString m_trail;
};

} // namespace

/// GAVEL_WALKS sets the number of seeds.
class StateMachineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QMap<QString, QString> scripts{{u"silent"_s, u"cat >/dev/null"_s},
                                             {u"rambling"_s, u"cat >/dev/null; echo Proceed"_s},
                                             {u"crashing"_s, u"exit 1"_s}};
        for (const auto &[name, script] : scripts.asKeyValueRange())
            must(saveProvider({.name = name, .kind = ProviderKind::Command, .command = {u"sh"_s, u"-c"_s, script}}));
    }
    void cleanupTestCase() { QFile::remove(providersFile()); }

    void keepsItsPromisesOnRandomWalks()
    {
        constexpr int usualWalks = 6;
        constexpr int steps = 45;
        QSet<Sight> seen;
        for (int seed = 0; seed < std::max(usualWalks, qEnvironmentVariableIntValue("GAVEL_WALKS")); ++seed) {
            Walker walker(seed, seen);
            for (int step = 0; step < steps; ++step) {
                const QString broken = walker.step();
                QVERIFY2(broken.isEmpty(), qPrintable(u"Seed %1: %2"_s.arg(seed).arg(broken)));
            }
            QCOMPARE(answersOf(sentAsFile(walker.workspace())), answersOf(must(walker.workspace().review())));
        }
        for (int sight = 0; sight < static_cast<int>(Sight::Count); ++sight)
            QVERIFY2(seen.contains(static_cast<Sight>(sight)), qPrintable(u"No walk met sight %1"_s.arg(sight)));
    }
};

GAVEL_SUITE(StateMachineTest);

} // namespace gavel::test

#include "statemachinetest.moc"
