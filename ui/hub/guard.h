// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"
#include "model/ruling.h"

#include <functional>

class QWidget;

namespace gavel {

/// Each calls `go` at once, unless the team's hub is expected to refuse the act. Then it says so, and calls `go` only
/// if the user insists. `source` is any widget of the window.
void guardRuling(QWidget *source, const QList<FindingId> &findings, RulingKind kind, const std::function<void()> &go);
void guardWaiver(QWidget *source, const ChallengeId &challenge, const std::function<void()> &go);
void guardApproval(QWidget *source, const std::function<void()> &go);
void guardGateAnswer(QWidget *source, const EntryId &verdict, const std::function<void()> &go);

} // namespace gavel
