// SPDX-License-Identifier: MIT
#include "rules/patchstops.h"

#include "model/tr.h"
#include "rules/filekinds.h"
#include "rules/glob.h"
#include "rules/testfirst.h"
#include "rules/wording.h"

#include <algorithm>

namespace gavel {
namespace {

QList<FindingId> includedFindings(const Proposal &proposal)
{
    QList<FindingId> findings;
    for (const ProposedFix &fix : proposal.fixes) {
        if (fix.included)
            findings.append(fix.finding);
    }
    return findings;
}

QStringList findingsFiles(const Proposal &proposal, const Review &review)
{
    QStringList paths;
    for (const FindingId &id : includedFindings(proposal)) {
        const FindingState *state = review.finding(id);
        if (state && state->finding.evidence.place())
            paths.append(state->finding.evidence.place()->path);
    }
    return paths;
}

/// A renamed file has two.
QStringList namesOf(const ChangedFile &file)
{
    return file.status == FileStatus::Renamed ? QStringList{file.oldPath, file.path} : QStringList{file.path};
}

template <class Predicate>
QStringList pathsWhere(const Proposal &proposal, const Predicate &holds)
{
    QStringList paths;
    for (const ChangedFile &file : proposal.change.files) {
        if (std::ranges::any_of(namesOf(file), [&](const QString &name) { return holds(name, file); }))
            paths.append(file.path);
    }
    return paths;
}

/// Says which findings led to these files, and how much of each changes.
Stop stopOver(const QStringList &paths, const Proposal &proposal, Stop stop)
{
    for (const ProposedFix &fix : proposal.fixes) {
        if (fix.included && std::ranges::any_of(fix.paths, [&](const QString &path) { return paths.contains(path); }))
            stop.findings.append(fix.finding);
    }
    QStringList sizes;
    for (const QString &path : paths) {
        if (const ChangedFile *file = proposal.change.find(path))
            sizes.append(path + u" +%1 −%2"_s.arg(file->added()).arg(file->removed()));
    }
    if (stop.evidence.isEmpty())
        stop.evidence = sizes.join(u'\n');
    return stop;
}

QList<Stop> checkStops(const Proposal &proposal)
{
    const QList<FindingId> findings = includedFindings(proposal);
    if (proposal.checks.isEmpty())
        return {{StopKind::NoChecks, Tr::tr("The policy declares no checks, so nothing has tested this patch."),
                 Tr::tr("Add a check and draft again, or decide whether reading it is enough."), findings}};
    QList<Stop> stops;
    for (const CheckResult &check : proposal.checks) {
        if (!check.blocks())
            continue;
        Stop stop{StopKind::CheckFailed, Tr::tr("The check %1 fails with the patch.").arg(check.id),
                  Tr::tr("Reject the patch, or draft it with fewer fixes."), findings, gistOfFailure(check)};
        if (check.outcome == CheckOutcome::NotRun) {
            stop.kind = StopKind::CheckNotRun;
            stop.reason = Tr::tr("The check %1 did not run. %2").arg(check.id, check.note);
            stop.decision = Tr::tr("Draft again once it can run, or decide to go on without it.");
            stop.evidence = check.argv.join(u' ');
        } else if (check.unpatched == CheckOutcome::Fail) {
            stop.reason = Tr::tr("The check %1 fails, as it does without the patch.").arg(check.id);
            stop.decision = Tr::tr("Decide whether the old failure hides a new one.");
        }
        stops.append(stop);
    }
    return stops;
}

std::optional<Stop> proofStop(const ProposedFix &fix, const Proposal &proposal, const Review &review)
{
    const Trial *red = lastTrial(proposal, TrialPhase::Red, fix.finding);
    const Trial *green = lastTrial(proposal, TrialPhase::Green, fix.finding);
    const QString name = review.finding(fix.finding) ? review.finding(fix.finding)->label : fix.finding.brief();
    Stop stop{.kind = StopKind::TestNotRed,
              .decision = Tr::tr("Decide whether reading the fix is enough, or reject it and say what to test."),
              .findings = {fix.finding}};
    if (red && !red->asExpected) {
        const bool ran = red->result.outcome != CheckOutcome::NotRun;
        stop.reason = ran ? Tr::tr("The test for %1 shows no failure without the fix, so it proves nothing.").arg(name)
                          : Tr::tr("The test for %1 could not be run without the fix.").arg(name);
        stop.evidence = ran ? Tr::tr("Nothing new fails in: %1").arg(red->result.argv.join(u' ')) : red->result.note;
    } else if (red && green && !green->asExpected) {
        stop.kind = StopKind::CheckFailed;
        stop.reason = Tr::tr("The tests for %1 do not pass with the fix.").arg(name);
        stop.evidence = gistOfFailure(green->result);
    } else if (!red && fix.changesBehaviour && !proposal.checks.isEmpty()) {
        stop.reason = Tr::tr("The fix for %1 changes behaviour, and no test proves it.").arg(name);
        stop.evidence = fix.note;
    } else {
        return std::nullopt;
    }
    return stop;
}

/// One stop for a step that fixed several findings.
void addOnce(QList<Stop> &stops, const Stop &stop, const ProposedFix &fix, const Proposal &proposal)
{
    for (Stop &other : stops) {
        const auto first = std::ranges::find(proposal.fixes, other.findings.value(0), &ProposedFix::finding);
        if (other.kind == stop.kind && first != proposal.fixes.end() && first->treeAfter == fix.treeAfter) {
            if (!other.findings.contains(fix.finding))
                other.findings.append(fix.finding);
            return;
        }
    }
    stops.append(stop);
}

QList<Stop> modelStops(const Proposal &proposal, const Review &review)
{
    QList<Stop> stops;
    for (const ProposedFix &fix : proposal.fixes) {
        if (!fix.included)
            continue;
        if (fix.stop)
            addOnce(stops, *fix.stop, fix, proposal);
        if (const auto stop = proofStop(fix, proposal, review))
            addOnce(stops, *stop, fix, proposal);
    }
    return stops;
}

bool takesAway(const ChangedFile &file)
{
    return file.removed() > 0 || file.status == FileStatus::Deleted || file.status == FileStatus::Renamed;
}

std::optional<Stop> apiStop(const Proposal &proposal, const MenderPolicy &policy, const QList<ApiBreak> &breaks)
{
    const Globs publicApi(policy.publicApi);
    QStringList paths = pathsWhere(proposal, [&](const QString &name, const ChangedFile &file) {
        return publicApi.match(name) && takesAway(file);
    });
    QStringList evidence;
    for (const QString &path : std::as_const(paths))
        evidence.append(Tr::tr("The policy names %1 as public API, and the patch does more than add to it.").arg(path));
    for (const ApiBreak &item : breaks) {
        paths.append(item.path);
        evidence.append(u"%1: %2"_s.arg(item.path, item.what));
    }
    paths.removeDuplicates();
    if (paths.isEmpty())
        return std::nullopt;
    return stopOver(paths, proposal,
                    {.kind = StopKind::BreaksApi,
                     .reason = Tr::tr("The patch may break a public API, in %1.").arg(someOf(paths)),
                     .decision = Tr::tr("Decide whether its callers can follow."),
                     .evidence = evidence.join(u'\n')});
}

/// Any test may be added to, but only those of the findings' files may be rewritten.
QStringList pathsBeyond(const Proposal &proposal, const Review &review)
{
    const QStringList own = findingsFiles(proposal, review);
    QStringList beyond = proposal.otherPaths;
    for (const QString &path : proposal.testPaths) {
        const ChangedFile &file = *proposal.change.find(path);
        const bool isTheirs = file.status == FileStatus::Modified
                              && std::ranges::any_of(own, [&](const QString &code) { return isTestOf(path, code); });
        if (takesAway(file) && !isTheirs && !own.contains(path))
            beyond.append(path);
    }
    return beyond;
}

/// The checks can only vouch for a patch that leaves their questions as they were.
std::optional<Stop> weakeningStop(const Proposal &proposal, const Review &review)
{
    const QStringList spokenFor = findingsFiles(proposal, review) + pathsBeyond(proposal, review);
    QStringList paths;
    QStringList lines;
    for (const QString &path : proposal.testPaths) {
        const QStringList weakening = weakeningIn(proposal.patch, path);
        if (!weakening.isEmpty() && !spokenFor.contains(path)) {
            paths << path;
            lines << weakening;
        }
    }
    if (paths.isEmpty())
        return std::nullopt;
    return stopOver(paths, proposal,
                    {.kind = StopKind::BeyondFindings,
                     .reason = Tr::tr("The patch changes what existing tests demand, in %1.").arg(someOf(paths)),
                     .decision = Tr::tr("Decide whether those tests were wrong."),
                     .evidence = lines.join(u'\n')});
}

} // namespace

void classifyPaths(Proposal &proposal, const Review &review)
{
    const QStringList own = findingsFiles(proposal, review);
    const TestPaths tests(review.settings.policy.mender);
    proposal.otherPaths = pathsWhere(
        proposal, [&](const QString &name, const ChangedFile &) { return !tests.match(name) && !own.contains(name); });
    proposal.testPaths = pathsWhere(proposal, [&](const QString &name, const ChangedFile &file) {
        return tests.match(name) && !proposal.otherPaths.contains(file.path);
    });
}

QList<Stop> patchStops(Proposal proposal, const Review &review, const QList<ApiBreak> &breaks)
{
    classifyPaths(proposal, review);
    const Policy &policy = review.settings.policy;
    QList<Stop> stops = checkStops(proposal) + modelStops(proposal, review);
    const auto stopAt = [&](const QStringList &paths, StopKind kind, const QString &reason) {
        if (!paths.isEmpty())
            stops.append(
                stopOver(paths, proposal, {kind, reason.arg(someOf(paths)), Tr::tr("Decide whether it may.")}));
    };

    const Globs alwaysHuman(policy.alwaysHuman);
    stopAt(pathsWhere(proposal, [&](const QString &name,
                                    const ChangedFile &) { return alwaysHuman.match(name) || isReservedPath(name); }),
           StopKind::ReservedPath, Tr::tr("The patch edits what is reserved for a person: %1."));
    const Globs foundations(policy.mender.foundations);
    stopAt(pathsWhere(proposal, [&](const QString &name,
                                    const ChangedFile &) { return foundations.match(name) || isFoundation(name); }),
           StopKind::Foundation, Tr::tr("The patch edits a shared foundation or the architecture: %1."));
    if (const auto stop = apiStop(proposal, policy.mender, breaks))
        stops.append(*stop);
    stopAt(pathsBeyond(proposal, review), StopKind::BeyondFindings,
           Tr::tr("The patch reaches beyond the findings' files and their tests, to %1."));
    if (const auto stop = weakeningStop(proposal, review))
        stops.append(*stop);
    return stops;
}

} // namespace gavel
