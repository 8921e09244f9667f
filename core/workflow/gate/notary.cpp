// SPDX-License-Identifier: MIT
#include "workflow/gate/notary.h"

#include "formats/gatereplies.h"
#include "model/english.h"
#include "model/tr.h"
#include "system/files.h"
#include "workflow/context.h"
#include "workflow/gate/ledgers.h"
#include "workflow/gate/notarybriefing.h"
#include "workflow/gate/targetside.h"
#include "workflow/localising.h"
#include "workflow/workspace.h"

#include <QDir>

namespace gavel {
namespace {

/// In the form that `sha256sum -c` checks.
GateFile manifestOf(const QList<SealedFile> &files)
{
    QString listing;
    for (const SealedFile &file : files)
        listing += u"%1  %2\n"_s.arg(file.hash.hex, file.name);
    return {u"SHA256SUMS"_s, listing.toUtf8()};
}

QString sealOf(const QList<SealedFile> &files)
{
    return hashOf(manifestOf(files).bytes).hex;
}

/// From the store, or else from the folder.
Packet readPacket(Context &context, const GateVerdict &verdict, const QString &folder = {})
{
    Packet packet;
    for (const SealedFile &file : verdict.record.packet) {
        const Result<QByteArray> bytes =
            folder.isEmpty() ? context.store().rawReport(file.hash) : readFile(QDir(folder).filePath(file.name));
        if (packet.flaw.isEmpty() && (!bytes || hashOf(*bytes) != file.hash))
            packet.flaw = Tr::tr("%1 is missing, or does not match the hash that it was sealed with.").arg(file.name);
        packet.files.append({file.name, bytes.value_or(QByteArray())});
    }
    packet.files.append(manifestOf(verdict.record.packet));
    return packet;
}

Result<GateVerdict> picked(const GateVerdict &verdict)
{
    if (verdict.record.packet.isEmpty())
        return fail(Tr::tr("Verdict %1 was not picked for the Notary.").arg(verdict.entry.brief()),
                    Tr::tr("Gavel picks them, from the proceeds."));
    return verdict;
}

Result<GateVerdict> stillWaiting(const GateVerdict &verdict)
{
    GAVEL_TRY(picked(verdict));
    if (!verdict.waitsForNotary)
        return fail(Tr::tr("The Notary has already given its opinion on verdict %1.").arg(verdict.entry.brief()));
    return verdict;
}

NotaryOutcome outcomeOf(std::optional<GateDecision> decision)
{
    return decision == GateDecision::Proceed ? NotaryOutcome::Agrees : NotaryOutcome::Disagrees;
}

/// With the verdict's ledger selected.
Result<GateVerdict> recordOpinion(Context &context, const EntryId &verdict, const NotaryOpinion &opinion)
{
    GAVEL_TRY(context.transact([&]() -> Result<void> {
        GAVEL_TRY(verdictHere(context, verdict).and_then(stillWaiting));
        return context.append(act::Notarised{verdict, opinion});
    }));
    return verdictHere(context, verdict);
}

Result<Consultation> consultationFor(Context &context, const GateVerdict &verdict, const Packet &packet,
                                     const ProviderSettings &provider)
{
    GAVEL_LET(Consultation consultation, briefNotary(context, packet.files.first(packet.files.size() - 1), provider));
    consultation.snapshot = verdict.snapshot;
    // An answer that voided the packet must not be used again.
    if (verdict.notary) {
        GAVEL_LET(const qint64 length, context.store().length());
        consultation.inquiries.first().salt = QString::number(length);
    }
    return consultation;
}

} // namespace

Result<Consultation> briefNotary(Context &context, const QList<GateFile> &sealed, const ProviderSettings &provider)
{
    const QList<SealedFile> hashes = hashesOf(sealed);
    GAVEL_LET(const QString prompt, notaryPrompt(context));
    const auto check = [](const QByteArray &json) {
        return readNotaryReply(json).reasoning.isEmpty() ? QStringList{u"The reasoning is empty."_s} : QStringList();
    };
    return consultationOn(
        context.repository(), sealed + QList{manifestOf(hashes)},
        {.title = Tr::tr("The Notary's packet"),
         .seat = wireName(Duty::Notary),
         .provider = provider,
         .request = {.instructions = prompt, .task = u"Give your opinion on the packet.\n\nSeal: "_s + sealOf(hashes)},
         .check = check});
}

Result<Packet> openPacket(Workspace &workspace, const EntryId &verdict)
{
    GAVEL_LET(const GateVerdict found, findGateVerdict(workspace, verdict.hex).and_then(picked));
    return readPacket(workspace.context(), found);
}

Result<Disclosure> planNotary(Workspace &workspace, const EntryId &verdict, const ModelChoice &model)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const GateVerdict found, findGateVerdict(workspace, verdict.hex).and_then(stillWaiting));
    GAVEL_LET(const ProviderSettings provider, providerFor(Duty::Notary, model));
    const Packet packet = readPacket(context, found);
    if (!packet.flaw.isEmpty())
        return english.forCaller(Disclosure{.notes = {packet.flaw}});
    const LedgerVisit visit(context, found.review);
    GAVEL_LET(const Consultation consultation, consultationFor(context, found, packet, provider));
    GAVEL_LET(Disclosure disclosure, disclose(context, consultation));
    return english.forCaller(std::move(disclosure));
}

Result<GateVerdict> askNotary(Workspace &workspace, const EntryId &verdict, const ModelChoice &model, const Job &job)
{
    const InEnglish english;
    Context &context = workspace.context();
    GAVEL_LET(const GateVerdict found, findGateVerdict(workspace, verdict.hex).and_then(stillWaiting));
    GAVEL_LET(const ProviderSettings provider, providerFor(Duty::Notary, model));
    const LedgerVisit visit(context, found.review);
    const Packet packet = readPacket(context, found);
    if (!packet.flaw.isEmpty())
        return recordOpinion(context, found.entry, {NotaryOutcome::Void, packet.flaw, modelOf(provider)});

    GAVEL_LET(const Consultation consultation, consultationFor(context, found, packet, provider));
    if (!fitsContext(consultation.inquiries.first()))
        return fail(Tr::tr("The packet is too large for %1 to read whole.").arg(modelOf(provider)),
                    Tr::tr("Choose another model, or let a person be the Notary."));
    GAVEL_LET(const QList<Counsel> counsels, consult(context, consultation, model.budget, job));
    const Counsel &counsel = counsels.first();
    if (!counsel.answered || !counsel.caveat.isEmpty())
        return fail(Tr::tr("The Notary's model gave no opinion on the whole packet."),
                    counsel.problem + counsel.caveat);

    const NotaryReply reply = readNotaryReply(counsel.json);
    if (reply.seal != sealOf(found.record.packet))
        return recordOpinion(
            context, found.entry,
            {NotaryOutcome::Void, Tr::tr("The opinion names another seal than this packet's."), counsel.model});
    return recordOpinion(context, found.entry,
                         {outcomeOf(reply.decision), reply.reasoning, counsel.model, reply.decision});
}

Result<GateVerdict> notarise(Workspace &workspace, const EntryId &verdict, const NotaryStatement &statement)
{
    const InEnglish english;
    const QString reasoning = statement.reasoning.trimmed();
    if (statement.decision != GateDecision::Proceed && reasoning.isEmpty())
        return fail(Tr::tr("Holding the work back needs a reason."), Tr::tr("Say what the lead should look at."));
    if (!statement.folder.isEmpty() && !QFileInfo(statement.folder).isDir())
        return fail(Tr::tr("There is no folder %1.").arg(statement.folder), Tr::tr("Check the path."));
    Context &context = workspace.context();
    GAVEL_LET(const GateVerdict found, findGateVerdict(workspace, verdict.hex).and_then(stillWaiting));
    const LedgerVisit visit(context, found.review);
    const QString flaw = readPacket(context, found, statement.folder).flaw;
    return recordOpinion(context, found.entry,
                         flaw.isEmpty()
                             ? NotaryOpinion{outcomeOf(statement.decision), reasoning, {}, statement.decision}
                             : NotaryOpinion{NotaryOutcome::Void, flaw});
}

} // namespace gavel
