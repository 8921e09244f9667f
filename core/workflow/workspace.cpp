// SPDX-License-Identifier: MIT
#include "workflow/workspace.h"

#include "git/branches.h"
#include "model/tr.h"
#include "system/scratchfolder.h"
#include "workflow/context.h"
#include "workflow/mender/applying.h"

namespace gavel {

Workspace::Workspace(std::unique_ptr<Context> context) : m_context(std::move(context)) {}

Workspace::~Workspace() = default;

Result<std::unique_ptr<Workspace>> Workspace::open(const QString &directory, Channel channel)
{
    GAVEL_LET(Repository repository, Repository::discover(directory));
    GAVEL_LET(auto store, Store::open(repository.storeDirectory()));
    ScratchFolder::removeAbandoned();
    ScratchFolder::removeAbandoned(repository.storeDirectory());
    const QString branch = currentBranch(repository);
    GAVEL_TRY(repository.takeMishap());
    GAVEL_LET(QString name, store->lastReview(branch));
    if (name.isEmpty())
        name = branch.isEmpty() ? u"HEAD"_s : branch;

    auto context = std::make_unique<Context>(std::move(repository), std::move(store), channel);
    context->select(name);
    GAVEL_TRY(settleInterrupted(*context, std::chrono::seconds(5)));
    return std::unique_ptr<Workspace>(new Workspace(std::move(context)));
}

Result<std::unique_ptr<Workspace>> Workspace::openAnywhere(const QString &directory, Channel channel)
{
    GAVEL_TRY(Repository::discoverOrAdopt(directory));
    return open(directory, channel);
}

void Workspace::closeForExit(std::unique_ptr<Workspace> workspace)
{
    [[maybe_unused]] static const Workspace *volatile abandoned = nullptr; // within a leak checker's sight
    workspace->m_context->closeStore();
    abandoned = workspace.release();
}

RepositoryLocation Workspace::location() const
{
    return {m_context->repository().workTree(), m_context->repository().storeDirectory(),
            !m_context->repository().isAdopted()};
}

QString Workspace::selectedName() const
{
    return m_context->name();
}

void Workspace::select(const QString &name)
{
    m_context->select(name);
}

Result<void> Workspace::rememberSelection()
{
    return m_context->rememberSelection();
}

Result<bool> Workspace::hasReview()
{
    return m_context->findReview().map([](const std::optional<Review> &review) { return review.has_value(); });
}

Result<Review> Workspace::review()
{
    return m_context->review();
}

QStringList Workspace::takeNotices()
{
    // A live applier is no trouble here, and the next poll looks again.
    std::ignore = settleInterrupted(*m_context, {});
    return m_context->takeNotices();
}

Result<qint64> Workspace::ledgerLength()
{
    return m_context->store().length();
}

} // namespace gavel
