// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"

/// The answers of the gate's and the Notary's models, once they fit their schemas.
namespace gavel {

/// Something that a model holds against an artifact, and where it saw that.
struct CitedPoint {
    QString kind; ///< a root cause, or a reason to escalate, by its name in the schema
    QString text;
    QString file; ///< a staged file's name without its suffix
    QString quote;
};

struct GateReply {
    QString checkpoint;
    int attempt = 0;
    QString artifactHash;
    QStringList uncertainties;
    QList<CitedPoint> changes;
    QList<CitedPoint> escalations;
    QString rationale;
    std::optional<GateDecision> decision;
};

struct NotaryReply {
    QString seal;
    QString reasoning;
    std::optional<GateDecision> decision;
};

[[nodiscard]] GateReply readGateReply(const QByteArray &json);
[[nodiscard]] NotaryReply readNotaryReply(const QByteArray &json);

} // namespace gavel
