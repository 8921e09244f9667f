// SPDX-License-Identifier: MIT
#include "workflow/narration.h"

#include "model/labels.h"
#include "model/refusal.h"
#include "model/tr.h"
#include "rules/wording.h"

namespace gavel {
namespace {

/// The commands of the checks that were taken up, by id.
QMap<QString, QString> discoveredIn(const ReviewSettings &settings)
{
    QMap<QString, QString> commands;
    for (const CheckPolicy &check : settings.policy.checks) {
        if (settings.discoveredChecks.contains(check.id))
            commands.insert(check.id, commandText(check.command.argv));
    }
    return commands;
}

QString responseWording(const act::Responded &act, const QString &subject)
{
    const bool failed = act.outcome == ResponseOutcome::Failed;
    const QString resolution = label(act.response.resolution);
    if (act.responder == Responder::Pasted)
        return (failed ? Tr::tr("Took in a response on %1 that did not hold (%2)")
                       : Tr::tr("Took in a response on %1: %2"))
            .arg(subject, resolution);
    const QString who =
        (act.responder == Responder::StandIn ? Tr::tr("A stand-in (%1)") : Tr::tr("The reviewer (%1)")).arg(act.model);
    return (failed ? Tr::tr("%1 answered on %2, and it did not hold (%3)") : Tr::tr("%1 answered on %2: %3"))
        .arg(who, subject, resolution);
}

/// Puts each kind of act into words.
struct Narrator {
    const Review &review;
    const QHash<EntryId, QString> &earlierSummaries;
    const QHash<EntryId, EntryId> &undoneBy; ///< what each earlier undo took back
    HistoryItem &item;
    bool opensCycle = false;
    QMap<QString, QString> discoveredBefore;

    void say(const QString &summary, const QString &detail = {}) const
    {
        item.summary = summary;
        item.detail = detail;
    }

    [[nodiscard]] QString mention(const FindingId &id) const
    {
        item.findings.append(id);
        const FindingState *finding = review.finding(id);
        return item.labels.emplace_back(finding ? finding->label : id.brief());
    }

    [[nodiscard]] QString mention(const FindingId &finding, const ChallengeId &challenge) const
    {
        if (!finding.isNull())
            return mention(finding);
        const ChallengeState *state = review.challenge(challenge);
        return state ? state->label : challenge.brief();
    }

    void operator()(const act::Configured &act) const
    {
        const QMap<QString, QString> discovered = discoveredIn(act.settings);
        if (discovered != discoveredBefore && (!discovered.isEmpty() || act.settings.policy.checks.isEmpty())) {
            item.byPerson = true;
            return say(
                discovered.isEmpty()
                    ? Tr::tr("Dropped the checks that were taken up: %1").arg(someOf(discoveredBefore.keys()))
                    : Tr::tr("Took up %n check(s): %1", nullptr, discovered.size()).arg(someOf(discovered.keys())),
                discovered.values().join(u"; "_s));
        }
        switch (act.settings.policySource) {
        case PolicySource::None: return say(Tr::tr("Set up the review with no policy"));
        case PolicySource::Target: return say(Tr::tr("Set up the review with the target's policy"));
        case PolicySource::File: return say(Tr::tr("Set up the review with a policy from a file"));
        }
    }

    void operator()(const act::CycleOpened &act) const
    {
        if (!opensCycle)
            return say(Tr::tr("Found the same code in commit %1").arg(act.snapshot.brief()));
        say(Tr::tr("Opened cycle %1 on %2").arg(QString::number(item.cycle), act.snapshot.brief()),
            act.proposal.isNull() ? QString()
                                  : Tr::tr("The reviewed code with proposal %1 applied.").arg(act.proposal.brief()));
    }

    void operator()(const act::ReportTaken &act) const
    {
        const Report &report = act.report;
        say(report.state == ReportState::Complete
                ? Tr::tr("Took in %n finding(s) from %1", nullptr, report.findingCount).arg(report.reviewer)
                : Tr::tr("Report of %1: %2").arg(report.reviewer, label(report.state)),
            report.problems.join(u' '));
    }

    void operator()(const act::CrossValidated &) const { say(Tr::tr("Cross-validated the reports")); }

    void operator()(const act::ChecksRun &act) const
    {
        QStringList results;
        for (const CheckResult &result : act.results)
            results.append(Tr::tr("%1: %2").arg(result.id, label(result.outcome)));
        say(Tr::tr("Ran %n check(s)", nullptr, results.size()), results.join(u", "_s));
    }

    void operator()(const act::PanelConvened &act) const
    {
        QStringList seats;
        for (const Seat &seat : act.seats) {
            if (seat.skipped.isEmpty())
                seats.append(seat.name);
        }
        say((act.fresh ? Tr::tr("Started the panel %1 afresh") : Tr::tr("Started the panel %1"))
                .arg(act.options.name()),
            seats.join(u", "_s));
    }
    void operator()(const act::ModelCalled &act) const
    {
        say((act.ending == CallEnding::Answered ? Tr::tr("Got an answer from %1 for %2 (%3)")
                                                : Tr::tr("Got no answer from %1 for %2 (%3)"))
                .arg(act.model, act.seat, label(act.usage)),
            act.problem);
    }
    void operator()(const act::PanelEnded &act) const
    {
        say(Tr::tr("Ended the run of the panel %1").arg(act.panel),
            Tr::tr("%1: %2").arg(label(act.ending), label(act.usage)));
    }
    void operator()(const act::PersonaDecided &act) const
    {
        say(act.passed ? Tr::tr("Force-passed the document") : Tr::tr("Aborted the persona review"), act.reason);
    }
    void operator()(const act::PersonaNoted &act) const
    {
        say((act.notes.isEmpty() ? Tr::tr("Forgot the notes on the persona %1")
                                 : Tr::tr("Noted how a rule of the persona %1 is read"))
                .arg(act.persona),
            act.notes.join(u' '));
    }
    void operator()(const act::CoverageDeclared &act) const
    {
        say(Tr::tr("Said that %1 covers %2").arg(act.reviewer, act.globs.join(u", "_s)));
    }

    void operator()(const act::Responded &act) const
    {
        if (!act.sameAs.isNull())
            return say(Tr::tr("Took the same response for another challenge to %1")
                           .arg(mention(act.finding.id, act.challenge)));
        say(responseWording(act, mention(act.finding.id, act.challenge)), act.response.evidence);
    }

    void operator()(const act::Rebutted &act) const
    {
        say(Tr::tr("Rebutted the defence of %1").arg(mention(act.finding, act.challenge)), act.reason);
    }

    void operator()(const act::Ruled &act) const
    {
        QStringList labels;
        for (const FindingRef &finding : act.findings)
            labels.append(mention(finding.id));
        const Decision &decision = act.decision;
        if (decision.severity)
            say(Tr::tr("Regraded to %1: %2").arg(label(*decision.severity), someOf(labels)), decision.reason);
        else if (decision.until.isValid())
            say(Tr::tr("%1 until %2: %3")
                    .arg(label(decision.kind), decision.until.toString(Qt::ISODate), someOf(labels)),
                decision.reason);
        else
            say(Tr::tr("%1: %2").arg(label(decision.kind), someOf(labels)), decision.reason);
    }

    void operator()(const act::FindingAdded &act) const
    {
        say(Tr::tr("Added the finding %1").arg(mention(act.finding.id)), act.finding.claim.title);
    }

    void operator()(const act::Placed &act) const
    {
        const Anchor anchor = act.evidence.anchor.value_or(Anchor());
        say(Tr::tr("Placed %1 at %2").arg(mention(act.finding), placeText(anchor.path, anchor.line)));
    }

    void operator()(const act::Regrouped &act) const
    {
        QStringList labels;
        for (const FindingId &id : act.findings)
            labels.append(mention(id));
        say((act.together ? Tr::tr("Joined %1") : Tr::tr("Split off %1")).arg(someOf(labels)));
    }

    void operator()(const act::ChallengeWaived &act) const
    {
        say(Tr::tr("Waived the challenge to %1").arg(mention(act.finding, act.challenge)), act.reason);
    }
    void operator()(const act::ReportExcluded &act) const
    {
        say(Tr::tr("Excluded the report of %1").arg(act.reviewer), act.reason);
    }
    void operator()(const act::GapsExplained &act) const
    {
        say(Tr::tr("Explained the gaps in %1").arg(someOf(QStringList{act.glob} + act.more)), act.reason);
    }
    void operator()(const act::SignedOff &act) const { say(Tr::tr("Signed off on the snapshot"), act.reason); }
    void operator()(const act::TookOver &act) const { say(Tr::tr("Took over and started a new loop"), act.reason); }
    void operator()(const act::Closed &act) const { say(Tr::tr("Closed the review"), act.reason); }

    void operator()(const act::Proposed &act) const
    {
        QStringList labels;
        for (const ProposedFix &fix : act.proposal.fixes) {
            if (fix.included)
                labels.append(mention(fix.finding));
        }
        if (act.proposal.kind == ProposalKind::Decision)
            return say(Tr::tr("Drafted proposal %1 for the decisions registry").arg(act.proposal.hash.brief()));
        say(Tr::tr("Drafted proposal %1 for %2").arg(act.proposal.hash.brief(), someOf(labels)));
    }

    void operator()(const act::Approved &act) const
    {
        say((act.unattended ? Tr::tr("Approved proposal %1 unattended") : Tr::tr("Approved proposal %1"))
                .arg(act.proposal.brief()),
            act.acceptedRisk.isEmpty() ? QString() : Tr::tr("Accepted the risk: %1").arg(act.acceptedRisk));
    }

    void operator()(const act::Rejected &act) const
    {
        say(Tr::tr("Rejected proposal %1").arg(act.proposal.brief()), act.reason);
    }

    void operator()(const act::Applied &act) const
    {
        say(act.branch.isEmpty()
                ? Tr::tr("Applied proposal %1 to the work tree").arg(act.proposal.brief())
                : Tr::tr("Applied proposal %1 on the new branch %2").arg(act.proposal.brief(), act.branch));
    }

    void operator()(const act::CyclePlanned &act) const
    {
        say(act.plan.depth == Depth::Full ? Tr::tr("Chose a full review")
                                          : Tr::tr("Chose to verify the standing findings"),
            localised(act.plan.reasons).join(u' '));
    }
    void operator()(const act::Verified &act) const
    {
        QStringList sightings;
        for (const Rereading &rereading : act.rereadings)
            sightings.append(Tr::tr("%1: %2").arg(mention(rereading.finding), label(rereading.sighting)));
        say(Tr::tr("Read the code of %n finding(s) again", nullptr, sightings.size()), sightings.join(u", "_s));
    }
    void operator()(const act::HandedBack &act) const
    {
        say(Tr::tr("Handed back %n finding(s)", nullptr, act.findingCount), act.destination);
    }
    void operator()(const act::Examined &act) const
    {
        say(act.reviewer.isEmpty()
                ? Tr::tr("Had %1 compare the reports: %n challenge(s)", nullptr, act.challenges.size()).arg(act.model)
                : Tr::tr("Had %1 examine the report of %2: %n challenge(s)", nullptr, act.challenges.size())
                      .arg(act.model, act.reviewer),
            act.problem);
    }
    void operator()(const act::DefenceJudged &act) const
    {
        say((act.accepted ? Tr::tr("%1 accepted the defence of %2") : Tr::tr("%1 rebutted the defence of %2"))
                .arg(act.model, mention(act.finding, act.challenge)),
            act.reasoning);
    }
    void operator()(const act::Commented &act) const
    {
        say(Tr::tr("Commented on %1").arg(mention(act.finding, act.challenge)), act.text);
    }
    void operator()(const act::GateDecided &act) const
    {
        say(Tr::tr("The gate on %1, attempt %2: %3")
                .arg(act.record.checkpoint, QString::number(act.record.attempt), label(act.record.decision)),
            localised(act.record.rationale));
    }
    void operator()(const act::GateAnswered &act) const
    {
        say(Tr::tr("Answered the gate's verdict %1: %2").arg(act.verdict.brief(), label(act.decision)), act.reason);
    }
    void operator()(const act::Notarised &act) const
    {
        say(Tr::tr("The Notary on the verdict %1: %2").arg(act.verdict.brief(), label(act.opinion.outcome)),
            act.opinion.reasoning);
    }
    void operator()(const act::CarriedOver &act) const
    {
        say(Tr::tr("Carried over %n finding(s) from work that was merged in", nullptr, act.findings.size()));
    }

    void operator()(const act::Linked &act) const
    {
        say(Tr::tr("Linked the review to %1").arg(act.pullRequest.url), act.pullRequest.title);
    }

    void operator()(const act::Published &act) const { say(Tr::tr("Published to %1").arg(act.url)); }

    void operator()(const act::Undone &act) const
    {
        EntryId target = act.entries.value(0);
        bool redoes = false;
        for (; undoneBy.contains(target); redoes = !redoes)
            target = undoneBy.value(target);
        const QString summary = earlierSummaries.value(target);
        if (summary.isEmpty())
            return say(Tr::tr("Undid the entry %1, which is not here").arg(target.brief()));
        if (!act.refusal.isEmpty())
            return say(Tr::tr("The hub refused \"%1\"").arg(summary), refusalText(act.refusal));
        say((redoes ? Tr::tr("Redid \"%1\"") : Tr::tr("Undid \"%1\"")).arg(summary));
    }
};

} // namespace

void Narration::tell(const Entry &entry, bool opensCycle, HistoryItem &item)
{
    std::visit(Narrator{m_review, m_summaries, m_undoneBy, item, opensCycle, m_discovered}, entry.act);
    if (const auto *configured = std::get_if<act::Configured>(&entry.act))
        m_discovered = discoveredIn(configured->settings);
    if (const auto *undone = std::get_if<act::Undone>(&entry.act))
        m_undoneBy.insert(entry.id, undone->entries.value(0));
    m_summaries.insert(entry.id, item.summary);
}

} // namespace gavel
