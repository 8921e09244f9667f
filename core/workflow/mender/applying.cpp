// SPDX-License-Identifier: MIT
#include "workflow/mender/applying.h"

#include "model/tr.h"
#include "rules/wording.h"

namespace gavel {
namespace {

QString sparedText(const Spared &spared)
{
    QStringList sentences;
    if (!spared.paths.isEmpty())
        sentences
            << Tr::tr("What you changed meanwhile was left alone, and may be half done: %1.").arg(someOf(spared.paths));
    if (!spared.originals.isEmpty())
        sentences << Tr::tr("The earlier content is in %1.").arg(spared.originals);
    if (!spared.branchProblem.isEmpty())
        sentences << spared.branchProblem;
    return sentences.isEmpty() ? Tr::tr("All files are as they were.") : sentences.join(u' ');
}

/// Brings the work tree into agreement with the ledger. Gives the sentences about a roll-back, and none if the change
/// counts.
Result<std::optional<QString>> settle(Context &context, const Journal &journal, const TreeChange &change)
{
    std::optional<QString> rolledBack;
    GAVEL_LET(const bool counts, context.store().holds(change.entry));
    if (!counts) {
        GAVEL_LET(rolledBack, journal.rollBack(change).map(sparedText));
    }
    GAVEL_TRY(journal.clear());
    return rolledBack;
}

QString interruptionText(const TreeChange &change, const std::optional<QString> &rolledBack)
{
    const QString hash = change.proposal.brief();
    if (rolledBack)
        return (change.undoes
                    ? Tr::tr("Undoing proposal %1 was interrupted, and has been rolled back: it is still applied. %2")
                    : Tr::tr("Applying proposal %1 was interrupted, and has been rolled back: it still waits. %2"))
            .arg(hash, *rolledBack);
    return (change.undoes
                ? Tr::tr("Undoing proposal %1 was interrupted, and has been finished.")
                : Tr::tr("Applying proposal %1 was interrupted, and has been finished. The checks and reviewers "
                         "have yet to run on the patched code."))
        .arg(hash);
}

Result<void> settleAbandoned(Context &context, const Journal &journal)
{
    const auto explain = [](const Error &error) {
        return Error{Tr::tr("Work on a patch was interrupted, and could not be rolled back. %1").arg(error.message),
                     error.remedy.isEmpty() ? Tr::tr("Gavel tries again at its next start.") : error.remedy};
    };
    GAVEL_LET(const std::optional<TreeChange> change, journal.read().map_error(explain));
    if (change) {
        GAVEL_LET(const auto rolledBack, settle(context, journal, *change).map_error(explain));
        context.notify(interruptionText(*change, rolledBack));
    }
    return {};
}

} // namespace

Result<void> transactWithTree(Context &context, const std::function<Result<std::optional<TreeChange>>()> &work)
{
    GAVEL_LET(const Journal journal, Journal::open(context.repository(), std::chrono::minutes(1)));
    GAVEL_TRY(settleAbandoned(context, journal));
    std::optional<TreeChange> begun;
    Result<void> outcome = context.transact([&]() -> Result<void> {
        GAVEL_LET(std::optional<TreeChange> change, work());
        if (!change)
            return {};
        GAVEL_LET(const QList<Entry> entries, context.entries());
        change->entry = entries.last().id;
        change->head = context.repository().findCommit(u"HEAD"_s).value_or(ObjectId());
        begun = std::move(change);
        return journal.carryOut(*begun);
    });
    if (!begun)
        return outcome;
    const Result<std::optional<QString>> settled = settle(context, journal, *begun);
    if (outcome)
        return outcome; // a journal that could not be removed is found finished at the next start
    if (!settled)
        return fail(
            outcome.error().text(),
            Tr::tr("Rolling back failed too. %1 Gavel tries again at its next start.").arg(settled.error().message));
    return *settled ? fail(outcome.error().text(), **settled) : Result<void>();
}

Result<void> settleInterrupted(Context &context, std::chrono::milliseconds patience)
{
    if (!Journal::exists(context.repository()))
        return {};
    GAVEL_LET(const Journal journal, Journal::open(context.repository(), patience));
    if (const Result<void> settled = settleAbandoned(context, journal); !settled)
        context.notifyOnce(settled.error().text());
    return {};
}

QString commitMessageOf(const Proposal &proposal)
{
    return u"%1\n\nGavel-Proposal: %2\n"_s.arg(
        proposal.kind == ProposalKind::Decision ? u"Record a decision"_s : u"Apply the fixes of an approved proposal"_s,
        proposal.hash.hex);
}

} // namespace gavel
