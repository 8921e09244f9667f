// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"

#include <memory>

namespace gavel {

/// Where a repository is on disk. A plain value, safe to hand to any thread.
struct RepositoryLocation {
    QString workTree;
    QString storeDirectory;
    bool isRepository = true; ///< false for a plain folder, where only documents and patch files are reviewed

    [[nodiscard]] QString name() const { return workTree.section(u'/', -1); }
};

class Context;

/// An opened repository with its store, and one selected review, on which every use case acts.
/// All calls block. One thread must make, use and destroy it, because it owns that thread's SQL connection.
class Workspace {
public:
    /// Opens the repository around `directory`, and selects the review last used on the current branch, or else the
    /// branch's name. Acts are recorded as coming from `channel`.
    [[nodiscard]] static Result<std::unique_ptr<Workspace>> open(const QString &directory, Channel channel);
    /// For a document or patch file, which needs no repository: outside one, the review is kept in the user's data
    /// folder, and open() finds it from then on.
    [[nodiscard]] static Result<std::unique_ptr<Workspace>> openAnywhere(const QString &directory, Channel channel);
    ~Workspace();
    /// For a program that is about to end: closes the store, and leaves the memory to the system. Freeing a large
    /// review piece by piece takes a tenth of the time that making it did.
    static void closeForExit(std::unique_ptr<Workspace> workspace);
    /// Holds an earlier state of a review for as long as the workspace lives, so that closeForExit() spares freeing it
    /// too.
    void retain(const Review &review) { m_retained.append(review); }

    [[nodiscard]] RepositoryLocation location() const;
    [[nodiscard]] QString selectedName() const;
    /// The review need not exist yet.
    void select(const QString &name);
    /// Makes the selected review the current branch's default. Every recorded act does so too.
    [[nodiscard]] Result<void> rememberSelection();

    [[nodiscard]] Result<bool> hasReview();
    /// The selected review as the ledger has it now, other programs' acts included.
    [[nodiscard]] Result<Review> review();
    /// Grows with every entry, so a poll can tell cheaply that another program has written.
    [[nodiscard]] Result<qint64> ledgerLength();

    /// What was done about a patch that a killed Gavel left half applied, in sentences for the user, each given once.
    /// Opening deals with such a patch, and so does this call, which is cheap enough for a poll.
    [[nodiscard]] QStringList takeNotices();

    /// For the use cases in this layer.
    [[nodiscard]] Context &context() { return *m_context; }

private:
    explicit Workspace(std::unique_ptr<Context> context);

    std::unique_ptr<Context> m_context;
    QList<Review> m_retained;
};

} // namespace gavel
