// SPDX-License-Identifier: MIT
#include "ui/mender/fixlist.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/theme/pills.h"
#include "workflow/mender/mender.h"

namespace gavel {
namespace {

ListItem itemFor(const FindingState &state)
{
    return {.key = state.finding.id.hex,
            .lead = pillFor(state.severity),
            .title = state.finding.claim.title,
            .subtitle = dotted({shortNameOf(state), shortPlace(state.finding)})};
}

Pill pillOf(const ProposedFix &fix, const ProposalState &state)
{
    if (!fix.included)
        return fix.stop ? Pill{Tr::tr("Stopped"), Tone::Person} : Pill{Tr::tr("Left out"), Tone::Warning};
    if (const auto outcome = std::ranges::find(state.outcomes, fix.finding, &FixOutcome::finding);
        outcome != state.outcomes.end())
        return pillFor(outcome->progress);
    return fix.partial ? Pill{Tr::tr("Partly fixed"), Tone::Warning} : Pill{Tr::tr("In the patch"), Tone::Good};
}

ListItem draftedItem(const FindingState &finding, const ProposedFix &fix, const ProposalState &state)
{
    ListItem item = itemFor(finding);
    item.pills = {pillOf(fix, state)};
    QStringList names;
    for (const QString &path : fix.paths)
        names.append(path.section(u'/', -1));
    const QString leftBecause = fix.stop ? fix.stop->decision : fix.note;
    item.subtitle = dotted({shortNameOf(finding), fix.included ? names.join(u", "_s) : leftBecause});
    return item;
}

bool canBeChosen(const MendChoice &choice)
{
    return !choice.stop && (choice.byOwnFix || choice.byModel);
}

/// One that is not in the shown proposal.
ListItem otherItem(const FindingState &finding, const MendChoice &choice, bool ticked)
{
    ListItem item = itemFor(finding);
    if (canBeChosen(choice)) {
        item.checked = ticked;
        return item;
    }
    item.subtitle = dotted({shortNameOf(finding), choice.stop ? choice.stop->decision : choice.obstacle});
    item.dimmed = true;
    return item;
}

void appendGroup(QList<ListItem> &items, QList<ListItem> group, const QString &heading)
{
    if (!group.isEmpty())
        group.first().heading = heading;
    items += group;
}

} // namespace

const ProposedFix *fixFor(const ProposalState *shown, const FindingId &id)
{
    if (!shown)
        return nullptr;
    const QList<ProposedFix> &fixes = shown->proposal.fixes;
    const auto found = std::ranges::find(fixes, id, &ProposedFix::finding);
    return found == fixes.end() ? nullptr : &*found;
}

QList<ListItem> fixItems(const Review &review, const ProposalState *shown, bool hasModel)
{
    const bool waits = shown && shown == review.mender.waiting();
    const QList<MendChoice> choices = mendChoices(review);
    QHash<FindingId, const MendChoice *> choiceOf;
    QSet<ClusterId> clustersWithFix; // their other findings are the same problem, and need no entry
    for (const MendChoice &choice : choices) {
        choiceOf.insert(choice.finding, &choice);
        if (choice.byOwnFix)
            clustersWithFix.insert(review.finding(choice.finding)->cluster);
    }
    const auto isUsual = [hasModel](const MendChoice &choice) { return choice.byOwnFix || hasModel; };

    QList<ProposedFix> fixes = shown ? shown->proposal.fixes : QList<ProposedFix>();
    std::ranges::stable_partition(fixes, &ProposedFix::included);
    QList<ListItem> items;
    for (const ProposedFix &fix : std::as_const(fixes)) {
        const FindingState *finding = review.finding(fix.finding);
        const MendChoice *choice = choiceOf.take(fix.finding);
        if (!finding)
            continue;
        ListItem &item = items.emplace_back(draftedItem(*finding, fix, *shown));
        if (choice && canBeChosen(*choice))
            item.checked = waits ? fix.included : isUsual(*choice);
    }

    QList<ListItem> withFix;
    QList<ListItem> forModel;
    QList<ListItem> forPerson;
    for (const MendChoice &choice : choices) {
        if (!choiceOf.contains(choice.finding))
            continue;
        const FindingState &finding = *review.finding(choice.finding);
        if (!choice.byOwnFix && !hasModel && clustersWithFix.contains(finding.cluster))
            continue;
        QList<ListItem> &group = !canBeChosen(choice) ? forPerson : choice.byOwnFix ? withFix : forModel;
        group.append(otherItem(finding, choice, !waits && isUsual(choice)));
    }
    appendGroup(items, withFix, Tr::tr("With a fix of their own"));
    appendGroup(items, forModel, hasModel ? Tr::tr("For the model") : Tr::tr("For a model, or by hand"));
    appendGroup(items, forPerson, Tr::tr("For you first"));
    return items;
}

DiffLabels patchLabels(const Review &review, const Proposal &proposal)
{
    DiffLabels labels;
    for (const HunkTie &tie : proposal.ties) {
        const ChangedFile *file = proposal.change.find(tie.path);
        if (!file || tie.findings.isEmpty())
            continue;
        const Function *function = file->functionAt(file->hunks.value(tie.hunk).newStart);
        const QString purpose = proposal.testPaths.contains(tie.path) ? Tr::tr("tests %1") : Tr::tr("fixes %1");
        labels.hunks.insert({tie.path, tie.hunk}, dotted({function ? function->name + u"()"_s : QString(),
                                                          purpose.arg(labelsOf(review, tie.findings))}));
    }
    for (const QString &path : proposal.testPaths) {
        const ChangedFile *file = proposal.change.find(path);
        labels.files.insert(path, file && file->removed() == 0 ? Pill{Tr::tr("Adds a test"), Tone::Neutral}
                                                               : Pill{Tr::tr("Edits a test"), Tone::Warning});
    }
    for (const QString &path : proposal.otherPaths)
        labels.files.insert(path, {Tr::tr("Not a finding's file"), Tone::Person});
    return labels;
}

QString labelsOf(const Review &review, const QList<FindingId> &findings)
{
    QStringList names;
    for (const FindingId &id : findings)
        names.append(review.finding(id) ? shortNameOf(*review.finding(id)) : id.brief());
    names.removeDuplicates();
    return names.join(u", "_s);
}

int includedFixes(const Proposal &proposal)
{
    return static_cast<int>(std::ranges::count(proposal.fixes, true, &ProposedFix::included));
}

} // namespace gavel
