// SPDX-License-Identifier: MIT
// Times the real command line, from its start to its end, with the JSON that it prints going to a file.
#include "support/oversized.h"
#include "support/suite.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/intake/intake.h"
#include "workload.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>

#include <cstdio>

namespace gavel::bench {
namespace {

using namespace Qt::StringLiterals;
using test::ScratchRepository;

constexpr int repeats = 3;

struct Cost {
    double seconds = 0;
    int megabytes = 0; ///< 0 without GNU time
};

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Ends the program unless the command says `expected`, and so many times if that is given.
Cost costOf(const ScratchRepository &repository, QStringList argv, const QByteArray &expected,
            std::optional<qsizetype> times = {})
{
    const QString output = repository.saveOutside(u"output"_s, {});
    const QString peak = repository.saveOutside(u"peak"_s, {});
    if (const QString time = QStandardPaths::findExecutable(u"time"_s); !time.isEmpty())
        argv = QStringList{time, u"-qf%M"_s, u"-o"_s, peak} + argv;
    QProcess process;
    process.setWorkingDirectory(repository.root());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(output);
    QElapsedTimer timer;
    timer.start();
    process.start(argv.first(), argv.mid(1));
    process.waitForFinished(-1);
    const Cost cost{static_cast<double>(timer.nsecsElapsed()) / 1e9, contentOf(peak).trimmed().toInt() / 1024};
    if (const QByteArray said = contentOf(output); times ? said.count(expected) != *times : !said.contains(expected))
        qFatal("%s said \"%s\" %lld times: %s", qPrintable(argv.join(u' ')), expected.constData(), said.count(expected),
               said.left(500).constData());
    return cost;
}

Cost medianOf(const std::function<Cost()> &run)
{
    std::array<Cost, repeats> costs;
    std::ranges::generate(costs, run);
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[repeats / 2];
}

Cost report(const QString &what, const Cost &cost, const std::optional<Cost> &tenth = {})
{
    std::printf("%-62s %7.2f s %5d MB", qPrintable(what), cost.seconds, cost.megabytes);
    if (tenth)
        std::printf("  %4.1f times", cost.seconds / tenth->seconds);
    std::printf("\n");
    std::ignore = std::fflush(stdout);
    return cost;
}

QStringList gavel(const QString &words)
{
    return QStringList{test::gavelProgram()} + words.split(u' ') << u"--format=json"_s;
}

QStringList reviewOf(const ScratchRepository &repository, const Workload &workload)
{
    return gavel(u"review main..topic --report "_s + repository.saveOutside(u"lint.sarif"_s, workload.sarif()));
}

void dropStore(const ScratchRepository &repository)
{
    QDir(repository.root() + u"/.git/gavel"_s).removeRecursively();
}

constexpr auto verified = R"("evidence": "verified")";

Cost firstCycle(const Workload &workload)
{
    const ScratchRepository repository;
    repository.branchOff({}, workload.code());
    const QStringList review = reviewOf(repository, workload);
    return medianOf([&] {
        dropStore(repository);
        return costOf(repository, review, verified, workload.findings);
    });
}

/// Each cycle moves every line down by one.
Cost nextCycle(const ScratchRepository &repository, Workload &workload)
{
    ++workload.shift;
    repository.commit(workload.code());
    return costOf(repository, reviewOf(repository, workload), R"("first_cycle": 1,)", workload.findings);
}

void benchLargeReviews()
{
    const Cost small = report(u"first cycle: 25,000 findings in 200 files"_s, firstCycle({}));
    report(u"  ten times the findings"_s, firstCycle({.findings = 250'000}), small);
    report(u"  ten times the files"_s, firstCycle({.files = 2000}), small);
    report(u"  ten times both"_s, firstCycle({.files = 2000, .findings = 250'000}), small);

    const ScratchRepository repository;
    repository.branchOff({}, {});
    Workload workload;
    nextCycle(repository, workload);
    report(u"next cycle: 25,000 findings, all moved"_s, medianOf([&] { return nextCycle(repository, workload); }));
}

void benchCycles()
{
    const ScratchRepository repository;
    repository.branchOff({}, {});
    Workload workload{.files = 10, .findings = 200};
    Cost total;
    const auto runUpTo = [&](int cycle) {
        while (workload.shift < cycle) {
            const Cost cost = nextCycle(repository, workload);
            total = {total.seconds + cost.seconds, cost.megabytes};
        }
        return total;
    };
    const Cost ten = report(u"10 cycles of 200 findings, in all"_s, runUpTo(10));
    report(u"  100 cycles"_s, runUpTo(100), ten);
}

void benchLedger()
{
    const ScratchRepository repository;
    const Workload workload{.files = 10, .findings = 1000};
    repository.branchOff({}, workload.code());
    costOf(repository, reviewOf(repository, workload), verified, workload.findings);
    const auto workspace = Workspace::open(repository.root(), Channel::Script).value();
    const Review review = workspace->review().value();
    int rulings = 0;
    const auto costAt = [&](int count) {
        for (; rulings < count; ++rulings) {
            const RulingKind kind = rulings / workload.findings % 2 == 0 ? RulingKind::Uphold : RulingKind::Dismiss;
            rule(*workspace, {review.findings[rulings % workload.findings].finding.id}, {kind, u"Seen"_s}).value();
        }
        return medianOf([&] {
            const Cost shown = costOf(repository, gavel(u"show"_s), R"("ruling": )", count);
            const Cost listed = costOf(repository, gavel(u"history"_s), R"("kind": "ruled")", count);
            const Cost checked = costOf(repository, gavel(u"ledger verify"_s), R"("valid": true)");
            return Cost{shown.seconds + listed.seconds + checked.seconds,
                        std::max({shown.megabytes, listed.megabytes, checked.megabytes})};
        });
    };
    const Cost thousand = report(u"show, history and ledger verify: 1,000 rulings"_s, costAt(1000));
    report(u"  10,000 rulings"_s, costAt(10'000), thousand);
}

void benchEverydayReview()
{
    const ScratchRepository repository;
    Workload workload{.files = 50, .findings = 200, .linesPerFile = 300};
    ScratchRepository::Files base = Workload{.files = 50'000, .linesPerFile = 5}.code();
    base.insert(workload.code());
    workload.shift = 1;
    repository.git({u"config"_s, u"gc.auto"_s, u"0"_s});
    repository.branchOff(base, workload.code());
    repository.git({u"gc"_s, u"-q"_s});
    const auto timeOf = [&](const QStringList &review, int found) {
        return medianOf([&] {
            dropStore(repository);
            return costOf(repository, review, verified, found);
        });
    };
    QStringList review = reviewOf(repository, workload);
    report(u"50 files and 200 findings in a repository of 50,000"_s, timeOf(review, workload.findings));
    const QString invented = repository.saveOutside(
        u"model.json"_s,
        Workload{.files = 1, .findings = 1, .citing = Workload::Citing::InventedFiles}.modelReport(0, 1));
    report(u"  with one path that is nowhere"_s,
           timeOf(review + QStringList{u"--report"_s, invented}, workload.findings));
    review.removeAll(u"main..topic"_s);
    report(u"  as the work tree"_s, timeOf(review, workload.findings));
}

void benchAwkward(const QString &what, Workload::Citing citing, const QByteArray &expected)
{
    constexpr int reviewers = 4;
    const ScratchRepository repository;
    repository.branchOff({}, Workload{.files = 50}.code());
    const auto costAt = [&](int findings) {
        QStringList review = gavel(u"review main..topic"_s);
        for (int reviewer = 0; reviewer < reviewers; ++reviewer) {
            const QByteArray json =
                Workload{.files = 50, .findings = findings, .citing = citing}.modelReport(reviewer, reviewers);
            review << u"--report"_s << repository.saveOutside(u"model%1.json"_s.arg(reviewer), json);
        }
        return medianOf([&] {
            dropStore(repository);
            return costOf(repository, review, expected, findings);
        });
    };
    const Cost thousand = report(u"1,000 "_s + what, costAt(1000));
    report(u"  10,000"_s, costAt(10'000), thousand);
}

void benchAwkwardReports()
{
    constexpr auto refuted = R"("evidence": "refuted")";
    benchAwkward(u"invented quotes"_s, Workload::Citing::InventedCode, refuted);
    benchAwkward(u"invented files"_s, Workload::Citing::InventedFiles, refuted);
    benchAwkward(u"findings on one line"_s, Workload::Citing::OneLine, verified);
}

void benchLimits()
{
    const ScratchRepository repository;
    repository.branchOff({}, Workload{.files = 1}.code());
    for (const test::Oversized &input : test::oversizedInputs()) {
        const QString path = repository.saveOutside(u"input"_s, {});
        input.save(path);
        report(u"refusing "_s + input.name, medianOf([&] {
                   dropStore(repository);
                   return costOf(repository, input.command(path), input.refusal.toUtf8());
               }));
    }
}

} // namespace
} // namespace gavel::bench

int main(int argc, char **argv)
{
    using namespace gavel::bench;
    gavel::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    const std::array<std::pair<QString, void (*)()>, 6> parts{{{u"large"_s, benchLargeReviews},
                                                               {u"cycles"_s, benchCycles},
                                                               {u"ledger"_s, benchLedger},
                                                               {u"everyday"_s, benchEverydayReview},
                                                               {u"awkward"_s, benchAwkwardReports},
                                                               {u"limits"_s, benchLimits}}};
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    int ran = 0;
    for (const auto &[name, run] : parts) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            run();
            ++ran;
        }
    }
    if (ran == 0)
        std::printf("Usage: bench_engine [large] [cycles] [ledger] [everyday] [awkward] [limits]\n");
    return ran > 0 ? 0 : 2;
}
