// SPDX-License-Identifier: MIT
#include "workflow/checks/trust.h"
#include "workflow/mender/mender.h"

#include "model/tr.h"
#include "rules/wording.h"
#include "workflow/checks/commandrunner.h"
#include "workflow/localising.h"
#include "workflow/mender/approval.h"
#include "workflow/mender/modelstep.h"
#include "workflow/mender/selection.h"
#include "workflow/panels/question.h"
#include "workflow/providers/connection.h"
#include "workflow/providers/consultation.h"

#include <algorithm>

namespace gavel {
namespace {

Result<std::optional<ProviderSettings>> providerOf(const MendRequest &request)
{
    return request.model ? providerIfSetUp(Duty::Mender, *request.model) : std::optional<ProviderSettings>();
}

Result<void> draftWithModel(Context &context, PatchDraft &draft, const Assignments &assignments,
                            const ProviderSettings &settings, const MendRequest &request, const Job &job)
{
    if (assignments.steps.isEmpty())
        return {};
    GAVEL_LET(const std::unique_ptr<Provider> provider, connectProvider(settings));
    ModelEditor editor(context, draft.review(), settings, *provider, request.model.value_or(ModelChoice()).budget, job);
    for (const QList<FindingId> &findings : assignments.steps)
        GAVEL_TRY(mendWithModel(draft, editor, findings, request.note, job));
    draft.proposal().model = modelOf(settings);
    draft.proposal().usage = editor.spent();
    return {};
}

} // namespace

Result<Disclosure> planMend(Workspace &workspace, const MendRequest &request)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const std::optional<ProviderSettings> provider, providerOf(request));
    GAVEL_LET(const Assignments assignments, assignFindings(review, request, provider.has_value()));
    Disclosure disclosure;
    const auto ownFixes =
        std::ranges::count_if(assignments.ownFixes, [&](const FindingId &id) { return review.finding(id)->fixable; });
    if (ownFixes > 0)
        disclosure.notes.append(Tr::tr("No model is needed for the fixes that %n finding(s) brought along.", nullptr,
                                       static_cast<int>(ownFixes)));
    if (!provider || assignments.steps.isEmpty())
        return english.forCaller(std::move(disclosure));

    const ObjectId &tree = review.snapshot.headTree;
    for (const QList<FindingId> &findings : assignments.steps) {
        const WorkOrder order{.findings = findings, .startTree = tree, .tree = tree, .note = request.note};
        GAVEL_LET(const ModelRequest first, requestFor(order, context.repository(), review, *provider));
        QList<const FindingState *> states;
        for (const FindingId &id : findings)
            states.append(review.finding(id));
        disclosure.calls.append(
            {Tr::tr("Mending %1").arg(someOf(states)), modelOf(*provider), destinationOf(*provider), plainText(first)});
        const Usage one = Question::of(*provider, first, {}, {}).estimate;
        (disclosure.estimate += one) += one;
    }
    GAVEL_LET(disclosure.untracked, untrackedIn(context.repository(), review));
    disclosure.notes.append(Tr::tr("Up to four more calls follow each of these, with the files as edited and the "
                                   "output of the tests. The estimate allows for one."));
    GAVEL_LET(const bool trusted, settleTrust(context, review, false));
    if (review.checks.isEmpty())
        disclosure.notes.append(Tr::tr("There are no checks, so no test will be run."));
    else if (!trusted && !request.trust)
        disclosure.notes.append(Tr::tr("The checks are not trusted yet, so no test will be run."));
    if (!provider->isApi() || provider->tools)
        disclosure.notes.append(
            Tr::tr("%1 may read and edit any file of a scratch copy. Your own files stay as they are.")
                .arg(provider->name));
    return english.forCaller(std::move(disclosure));
}

Result<Mended> mend(Workspace &workspace, const MendRequest &request, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const Review review, context.review());
    GAVEL_LET(const std::optional<ProviderSettings> provider, providerOf(request));
    GAVEL_LET(const Assignments assignments, assignFindings(review, request, provider.has_value()));
    GAVEL_LET(const bool trusted, settleTrust(context, review, request.trust));

    PatchDraft draft(context, review, trusted, job);
    GAVEL_TRY(draft.applyOwnFixes(assignments.ownFixes));
    if (provider)
        GAVEL_TRY(draftWithModel(context, draft, assignments, *provider, request, job));
    GAVEL_LET(Review after, draft.submit());

    const Proposal &proposal = draft.proposal();
    if (request.unattended) {
        if (const auto passed = refuseAt(stopsOfLeftFindings(proposal)); !passed)
            return fail(passed.error().text(),
                        Tr::tr("Nothing was applied. Proposal %1 has the other fixes, and waits for you.")
                            .arg(proposal.hash.brief()));
        GAVEL_LET(after, approveUnattended(context, proposal.hash, job));
    }
    return Mended{proposal.hash, std::move(after)};
}

QList<Stop> stopsOfLeftFindings(const Proposal &proposal)
{
    QList<Stop> stops;
    for (const ProposedFix &fix : proposal.fixes) {
        if (!fix.included && fix.stop && fix.stop->findings.value(0) == fix.finding)
            stops.append(*fix.stop);
    }
    return stops;
}

} // namespace gavel
