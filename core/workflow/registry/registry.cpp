// SPDX-License-Identifier: MIT
#include "workflow/registry/registry.h"

#include "formats/decisionregistry.h"
#include "formats/finalreporttext.h"
#include "git/diff.h"
#include "git/gittree.h"
#include "git/treeedits.h"
#include "model/tr.h"
#include "rules/finalreport.h"
#include "rules/mending.h"
#include "rules/registryentries.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace gavel {
namespace {

struct Registry {
    std::optional<QByteArray> bytes;
    bool inSnapshot = true; ///< otherwise it lies, or would lie, beside what is reviewed
};

Result<Registry> readRegistry(const Repository &repository, const Review &review)
{
    const QString path = registryPath.toString();
    const QFileInfo onDisk(QDir(repository.workTree()).filePath(path));
    ObjectReader reader(repository);
    const GitTree head(reader, review.snapshot.headTree);
    if (onDisk.isSymLink() || (head.contains(path) && !head.isRegularFile(path)))
        return fail(Tr::tr("%1 is a link, and Gavel writes through none.").arg(path),
                    Tr::tr("Put the file itself there."));
    const std::optional<QByteArray> reviewed = head.read(path);
    GAVEL_TRY(reader.status());
    if (reviewed)
        return Registry{reviewed};
    if (onDisk.exists())
        return readFile(onDisk.filePath()).map([](const QByteArray &bytes) { return Registry{bytes, false}; });
    const bool isWholeTree = review.settings.change.kind != ChangeKind::Document && !review.snapshot.partial;
    return Registry{.inSnapshot = isWholeTree && !repository.isIgnored(path)};
}

Result<void> refuseIfOpen(const Review &review)
{
    if (mayRecordDecision(review))
        return {};
    return fail(Tr::tr("The loop has not ended, and the registry takes no provisional entry."),
                Tr::tr("Record it after a final HIGH, Approve or escalation."));
}

Result<Proposal> draft(const Repository &repository, const Review &review, const DecisionRequest &request)
{
    const QString path = registryPath.toString();
    GAVEL_LET(const Registry registry, readRegistry(repository, review));
    if (!registry.bytes && !request.create)
        return fail(Tr::tr("There is no %1, and Gavel does not make it unasked.").arg(path),
                    Tr::tr("Ask for it with --create."));
    GAVEL_LET(const QByteArray extended,
              withRegistryEntry(registry.bytes.value_or(QByteArray()), request.entry, today()));

    Proposal proposal{
        .snapshot = review.snapshot.id, .unpatchedTree = review.snapshot.headTree, .kind = ProposalKind::Decision};
    if (!registry.inSnapshot) {
        GAVEL_LET(proposal.unpatchedTree, treeOfOnly(repository, {{path, registry.bytes}}));
    }
    GAVEL_LET(proposal.patchedTree, treeWithContents(repository, proposal.unpatchedTree, {{path, extended}}));
    GAVEL_LET(proposal.patch, patchBetween(repository, proposal.unpatchedTree, proposal.patchedTree));
    GAVEL_LET(proposal.change, diffTrees(repository, proposal.unpatchedTree, proposal.patchedTree));
    proposal.hash = hashOfProposal(proposal);
    if (wasRejected(proposal.patch, review.mender))
        return fail(Tr::tr("This very entry was rejected, so it is not offered again."), Tr::tr("Change it first."));
    return proposal;
}

} // namespace

FinalReport finalReport(const Review &review)
{
    const InEnglish english;
    return finalReportOf(review);
}

QString finalReportText(const Review &review)
{
    const InEnglish english;
    return writeFinalReport(finalReportOf(review));
}

bool mayRecordDecision(const Review &review)
{
    return review.cycle > 0 && conclusionOf(review) != Conclusion::Open;
}

Result<RegistryOffer> offerDecision(Workspace &workspace)
{
    const InEnglish english;
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_TRY(refuseIfOpen(review));
    GAVEL_LET(const Registry registry, readRegistry(workspace.context().repository(), review));
    RegistryOffer offer{registry.bytes.has_value(), suggestedEntries(review), blankEntry(review)};
    offer.suggestions.removeIf(
        [&](const RegistryEntry &entry) { return registry.bytes && hasRegistryEntry(*registry.bytes, entry.title); });
    if (registry.bytes && hasMisplacedChangelog(*registry.bytes)) {
        const InUsersLanguage usersLanguage;
        offer.warning = Tr::tr("The changelog is not the last section of %1. A new entry goes above it, apart from "
                               "the sections below. Move the changelog to the end.")
                            .arg(registryPath);
    }
    return offer;
}

Result<ProposedDecision> proposeDecision(Workspace &workspace, const DecisionRequest &request)
{
    Context &context = workspace.context();
    GAVEL_LET(const Review after, context.change([&](const Review &review) -> Result<void> {
        GAVEL_TRY(refuseIfOpen(review));
        GAVEL_LET(const Proposal proposal, draft(context.repository(), review, request));
        const ProposalState *waiting = review.mender.waiting();
        return waiting && waiting->proposal.hash == proposal.hash ? Result<void>()
                                                                  : context.append(act::Proposed{proposal});
    }));
    if (const ProposalState *waiting = after.mender.waiting())
        return ProposedDecision{*waiting, after};
    return fail(Tr::tr("The review moved on while the entry was being drafted."), Tr::tr("Run it again."));
}

} // namespace gavel
