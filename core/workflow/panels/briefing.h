// SPDX-License-Identifier: MIT
#pragma once

#include "agents/answer.h"
#include "workflow/panels/lineup.h"

/// Puts seats' requests together from the catalogue's prompts. None of that text is translated.
namespace gavel {

/// A request without its material, and the checks on its answer.
struct Briefing {
    ModelRequest request;
    AnswerCheck check;
    /// What only informs the task, and may change while the seat's answer stays good: analysers' findings, notes.
    QString background;
    QStringList extras; ///< for the user: what goes out beside the changed files
};

/// The seat's lens, domain or persona, to go after a task.
[[nodiscard]] QString standpointOf(const Appointment &appointment, const PanelOptions &options);

/// A seat's own question. It holds nothing that another seat has said.
[[nodiscard]] Result<Briefing> briefSeat(const Subject &subject, const Appointment &appointment,
                                         const PanelOptions &options, const QStringList &personaNotes);

/// The question that may follow a seat's answer: a lens's confirming pass, or a referral to the guard.
/// Empty for other seats.
[[nodiscard]] Result<std::optional<ModelRequest>> briefFollowUp(const Subject &subject, const Appointment &appointment,
                                                                PanelKind kind, const ModelRequest &own);

/// Findings, numbered from 1, to go after a follow-up's task. They name no reviewer.
[[nodiscard]] QString listForModel(const QList<Claim> &claims);

/// Whether the confirming pass has judged each of that many findings.
[[nodiscard]] AnswerCheck judgesAll(qsizetype count);

} // namespace gavel
