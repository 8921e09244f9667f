// SPDX-License-Identifier: MIT
#include "workflow/gate/ledgers.h"

#include "model/tr.h"
#include "rules/gatestate.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/workspace.h"

#include <QDir>

#include <algorithm>

namespace gavel {

LedgerVisit::LedgerVisit(Context &context, const QString &ledger)
    : m_context(context), m_home(context.name()), m_length(context.store().length().value_or(0))
{
    context.select(ledger);
}

LedgerVisit::~LedgerVisit()
{
    const bool movedDefault = m_context.name() != m_home && m_context.name() != fileGateName
                              && m_context.store().length().value_or(0) != m_length;
    m_context.select(m_home);
    if (movedDefault)
        std::ignore = m_context.rememberSelection();
}

Result<QList<GateVerdict>> allGateVerdicts(Context &context)
{
    GAVEL_LET(QStringList ledgers, context.store().reviewNames());
    ledgers.append(fileGateName.toString());
    QList<GateVerdict> verdicts;
    for (const QString &ledger : std::as_const(ledgers)) {
        GAVEL_LET(const QList<Entry> entries, entriesOf(context.store(), ledger));
        verdicts += gateVerdictsOf(entries);
    }
    return verdicts;
}

Result<GateVerdict> verdictHere(Context &context, const EntryId &verdict)
{
    GAVEL_LET(const std::optional<Review> review, context.findReview());
    GAVEL_LET(const QList<Entry> entries, context.entries());
    const QList<GateVerdict> verdicts = review ? review->gate.verdicts : gateVerdictsOf(entries);
    const auto found = std::ranges::find(verdicts, verdict, &GateVerdict::entry);
    if (found == verdicts.end())
        return fail(Tr::tr("The gate has given no verdict %1.").arg(verdict.brief()));
    return *found;
}

QList<SealedFile> hashesOf(const QList<GateFile> &files)
{
    QList<SealedFile> hashes;
    for (const GateFile &file : files)
        hashes.append({file.name, hashOf(file.bytes)});
    return hashes;
}

Result<QList<SealedFile>> keepFiles(Context &context, const QList<GateFile> &files)
{
    for (const GateFile &file : files)
        GAVEL_TRY(context.store().keepRawReport(PackedBytes::of(file.bytes)));
    return hashesOf(files);
}

bool hasLedger(const QString &folder)
{
    return Repository::discover(folder).has_value();
}

Result<GateState> gateState(Workspace &workspace)
{
    GAVEL_LET(const std::optional<Review> review, workspace.context().findReview());
    if (review)
        return review->gate;
    GAVEL_LET(const QList<Entry> entries, entriesOf(workspace.context().store(), fileGateName.toString()));
    return GateState{.files = gateVerdictsOf(entries)};
}

Result<GateVerdict> findGateVerdict(Workspace &workspace, const QString &prefix)
{
    Context &context = workspace.context();
    GAVEL_LET(QList<GateVerdict> verdicts, allGateVerdicts(context));
    verdicts.removeIf([&](const GateVerdict &verdict) {
        return prefix.isEmpty() || !verdict.entry.hex.startsWith(prefix, Qt::CaseInsensitive);
    });
    if (verdicts.isEmpty())
        return fail(Tr::tr("The gate has given no verdict \"%1\".").arg(prefix), Tr::tr("gavel gate-log lists them."));
    if (verdicts.size() > 1)
        return fail(Tr::tr("Several of the gate's verdicts start with \"%1\".").arg(prefix),
                    Tr::tr("Give more digits."));
    const LedgerVisit visit(context, verdicts.first().review);
    return verdictHere(context, verdicts.first().entry);
}

Result<QList<GateFile>> stagedFiles(Workspace &workspace, const GateVerdict &verdict)
{
    QList<GateFile> files;
    for (const SealedFile &file : verdict.record.staged) {
        GAVEL_LET(const QByteArray bytes, workspace.context().store().rawReport(file.hash));
        if (hashOf(bytes) != file.hash)
            return fail(Tr::tr("The stored copy of %1 does not match its hash.").arg(file.name),
                        Tr::tr("Restore the store from a backup."));
        files.append({file.name, bytes});
    }
    return files;
}

Result<void> writeGateFiles(const QList<GateFile> &files, const QString &folder)
{
    const QDir target(folder);
    if (folder.isEmpty()
        || (QFileInfo::exists(folder)
            && !(target.exists() && target.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))))
        return fail(Tr::tr("%1 is not an empty folder.").arg(folder), Tr::tr("Name one that is new or empty."));
    for (const GateFile &file : files)
        GAVEL_TRY(writeFile(target.filePath(QFileInfo(file.name).fileName()), file.bytes));
    return {};
}

Result<GateAgreement> gateAgreement(Workspace &workspace)
{
    return allGateVerdicts(workspace.context()).map(agreementOf);
}

} // namespace gavel
