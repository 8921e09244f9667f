// SPDX-License-Identifier: MIT
#include "../output/console.h"
#include "../output/gatetext.h"
#include "../output/json.h"
#include "../output/printing.h"
#include "../output/text.h"
#include "gatekeepercommands.h"
#include "model/labels.h"
#include "model/tr.h"
#include "workflow/gatekeeper/delegation.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/gatekeeper/waivers.h"
#include "workflow/workspace.h"

namespace gavel::cli {
namespace {

/// Each choice takes a replay, and an analyser can leave hundreds of challenges to a person.
constexpr qsizetype mostPreviewed = 20;

/// One way to end a case.
struct Choice {
    QString name;
    QStringList arguments; ///< of gavel, without the reason
    ReadinessState readiness = ReadinessState::NotReady;
    VerdictState verdict = VerdictState::NeedsHuman;
    int criticals = 0; ///< clusters that then stand
    int majors = 0;
};

Choice leadingTo(const Review &review, const QString &name = {}, const QStringList &arguments = {})
{
    return {name,
            arguments,
            review.readiness.state,
            review.verdict.state,
            review.standingClusters(Severity::Critical),
            review.standingClusters(Severity::Major)};
}

QStringList choiceRow(const QString &caption, const Choice &choice)
{
    return {caption, label(choice.readiness), label(choice.verdict),
            Tr::tr("%1 critical, %2 major").arg(choice.criticals).arg(choice.majors)};
}

/// A finding, or a challenge without one, that only a person can take further.
struct Case {
    QString label;
    Severity severity = Severity::Minor;
    bool disputed = false;
    const FindingState *finding = nullptr;
    QList<const ChallengeState *> challenges; ///< those that wait
    QList<Choice> choices;
};

bool waitsForPerson(const ChallengeState &state, const Review &review)
{
    const FindingState *finding = review.finding(state.challenge.finding);
    return state.status == ChallengeStatus::Disputed
           || (state.status == ChallengeStatus::NeedsPerson && (!finding || finding->inScope));
}

/// Worst first, and at each level the disputes first.
QList<Case> queueOf(const Review &review)
{
    QList<Case> queue;
    QHash<QString, qsizetype> positions;
    const auto caseOf = [&](const FindingId &id, const QString &label, Severity severity) -> Case & {
        const FindingState *finding = review.finding(id);
        const QString name = finding ? finding->label : label;
        if (!positions.contains(name)) {
            positions.insert(name, queue.size());
            queue.append({.label = name, .severity = severity, .finding = finding});
        }
        return queue[positions.value(name)];
    };
    for (const Dispute &dispute : review.disputes)
        caseOf(dispute.finding, dispute.label, dispute.severity).disputed = true;
    for (const ChallengeState &state : review.challenges) {
        if (waitsForPerson(state, review))
            caseOf(state.challenge.finding, state.label, state.severity).challenges.append(&state);
    }
    std::ranges::stable_sort(queue, std::greater{}, &Case::severity);
    return queue;
}

Result<QList<Case>> casesNamed(const QList<Case> &queue, const QStringList &names, const Review &review)
{
    QList<Case> named;
    for (const QString &name : names) {
        const FindingState *finding = resolveFinding(review, name).value_or(nullptr);
        const ChallengeState *challenge = review.challenge(resolveChallenge(review, name).value_or(ChallengeId()));
        const auto found = std::ranges::find_if(queue, [&](const Case &entry) {
            return (finding && entry.finding == finding) || entry.challenges.contains(challenge);
        });
        if (found == queue.end())
            return fail(Tr::tr("Nothing called \"%1\" waits for a person.").arg(name),
                        Tr::tr("gavel disputes lists what does, and gavel show ID prints any finding."));
        named.append(*found);
    }
    return named;
}

QList<Decision> decisionsOn(const Case &entry)
{
    if (!entry.finding)
        return {};
    QList<Decision> decisions{{RulingKind::Uphold}, {RulingKind::Dismiss}};
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor}) {
        if (severity != entry.finding->severity)
            decisions.append({.kind = RulingKind::Regrade, .severity = severity});
    }
    return decisions << Decision{RulingKind::Defer} << Decision{RulingKind::AcceptRisk};
}

Result<void> addChoices(Case &entry, Workspace &workspace)
{
    const auto add = [&](const QStringList &arguments, const QString &name, const Result<Review> &after) {
        return after.map([&](const Review &review) { entry.choices.append(leadingTo(review, name, arguments)); });
    };
    for (const Decision &decision : decisionsOn(entry)) {
        QStringList arguments{u"rule"_s, wireName(decision.kind), entry.label};
        if (decision.severity)
            arguments << u"--severity"_s << wireName(*decision.severity);
        GAVEL_TRY(
            add(arguments, wireName(decision.kind), previewRuling(workspace, {entry.finding->finding.id}, decision)));
    }
    for (const ChallengeState *state : std::as_const(entry.challenges)) {
        const ChallengeId &id = state->challenge.id;
        GAVEL_TRY(add({u"waive"_s, id.brief()}, u"waive"_s, previewWaiver(workspace, id)));
        if (canRebut(*state))
            GAVEL_TRY(add({u"rebut"_s, id.brief()}, u"rebut"_s, previewRebuttal(workspace, id)));
    }
    return {};
}

QStringList caseText(const Case &entry, const Review &review)
{
    QStringList lines = entry.finding ? findingText(*entry.finding, review) : QStringList();
    for (const ChallengeState *state : entry.finding ? QList<const ChallengeState *>() : entry.challenges)
        lines += omissionText(*state, review);
    if (entry.choices.isEmpty())
        return lines << QString()
                     << u"  "_s + Tr::tr("For what each choice would do: gavel disputes %1").arg(entry.label);
    QList<QStringList> rows{{QString(), Tr::tr("Readiness"), Tr::tr("Verdict"), Tr::tr("Standing")},
                            choiceRow(Tr::tr("As it is now"), leadingTo(review))};
    for (const Choice &choice : entry.choices)
        rows.append(choiceRow(commandText(QStringList{u"gavel"_s} + choice.arguments), choice));
    return lines << QString() << u"  "_s + Tr::tr("What each choice would do") << table(rows, 4);
}

QJsonObject caseJson(const Case &entry, const Review &review)
{
    const auto choiceJson = [](const Choice &choice) {
        return QJsonObject{{u"choice"_s, choice.name},
                           {u"arguments"_s, strings(choice.arguments)},
                           {u"readiness"_s, wireName(choice.readiness)},
                           {u"verdict"_s, wireName(choice.verdict)},
                           {u"criticals"_s, choice.criticals},
                           {u"majors"_s, choice.majors}};
    };
    return {{u"label"_s, entry.label},
            {u"severity"_s, wireName(entry.severity)},
            {u"disputed"_s, entry.disputed},
            {u"finding"_s, entry.finding ? inFullJson(*entry.finding, review) : QJsonValue()},
            {u"challenges"_s,
             arrayOf(entry.challenges, [](const ChallengeState *state) { return state->challenge.id.hex; })},
            {u"choices"_s, entry.choices.isEmpty() ? QJsonValue() : arrayOf(entry.choices, choiceJson)}};
}

QStringList queueText(const QList<Case> &queue, const Review &review)
{
    QStringList lines;
    qsizetype number = 0;
    for (const Case &entry : queue) {
        const QString heading = entry.disputed ? Tr::tr("%1 of %2: disputed") : Tr::tr("%1 of %2: waits for a person");
        lines << u"=== %1 ==="_s.arg(heading.arg(++number).arg(queue.size())) << caseText(entry, review) << QString();
    }
    if (!queue.isEmpty())
        lines << Tr::tr(
            "Add --reason TEXT to a choice. Waiving closes a challenge, and so accepts a defence; rebutting "
            "turns it down.")
              << Tr::tr("To comment: gavel comment ID TEXT");
    return lines;
}

} // namespace

Result<ExitStatus> disputesCommand(Workspace &workspace, const Invocation &call)
{
    GAVEL_LET(const Review english, workspace.review());
    GAVEL_LET(const Review review, reviewToShow(workspace, english, call));
    const bool isWhole = call.operands.isEmpty();
    GAVEL_LET(QList<Case> queue, isWhole ? queueOf(review) : casesNamed(queueOf(review), call.operands, review));
    for (qsizetype index = 0; index < queue.size() && (index < mostPreviewed || !isWhole); ++index)
        GAVEL_TRY(addChoices(queue[index], workspace));

    if (call.format == Format::Json) {
        QList<ChallengeState> challenges = review.challenges;
        challenges.removeIf([&](const ChallengeState &state) { return !waitsForPerson(state, review); });
        printJson({{u"disputes"_s, arrayOf(review.disputes)},
                   {u"challenges"_s, arrayOf(challenges)},
                   {u"queue"_s, arrayOf(queue, [&](const Case &entry) { return caseJson(entry, review); })},
                   {u"comments"_s, arrayOf(review.comments, commentJson)},
                   {u"gate"_s, gateCasesJson(review.gate)}});
        return ExitStatus::Success;
    }
    QStringList lines = queueText(queue, review);
    if (const QStringList gate = isWhole ? gateCasesText(review.gate) : QStringList(); !gate.isEmpty())
        lines += lines.isEmpty() ? gate : QStringList{QString()} + gate;
    printLines(lines.isEmpty() ? QStringList{Tr::tr("Nothing waits for a ruling.")} : lines);
    return ExitStatus::Success;
}

} // namespace gavel::cli
