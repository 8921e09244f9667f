// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/gate/gate.h"

/// The Notary, a model or a person, judges a sample of the gate's proceeds without seeing the verdict. It only advises.
namespace gavel {

struct Packet {
    QList<GateFile> files; ///< the last is SHA256SUMS, which lists the hashes that the others were sealed with
    QString flaw;          ///< the file that does not match its hash, as a sentence; empty if the seal holds
};

/// Fails for a verdict that was not picked.
[[nodiscard]] Result<Packet> openPacket(Workspace &workspace, const EntryId &verdict);

[[nodiscard]] Result<Disclosure> planNotary(Workspace &workspace, const EntryId &verdict, const ModelChoice &model);

/// Fails, with the packet still waiting, if the model gives no opinion.
[[nodiscard]] Result<GateVerdict> askNotary(Workspace &workspace, const EntryId &verdict, const ModelChoice &model,
                                            const Job &job = {});

struct NotaryStatement {
    GateDecision decision = GateDecision::Proceed; ///< what this person would do with the work
    QString reasoning;                             ///< needed unless that is to proceed
    QString folder;                                ///< where they read the packet, if not from the store
};

[[nodiscard]] Result<GateVerdict> notarise(Workspace &workspace, const EntryId &verdict,
                                           const NotaryStatement &statement);

} // namespace gavel
