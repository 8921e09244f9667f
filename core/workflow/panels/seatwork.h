// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"
#include "model/seatreply.h"
#include "workflow/intake/deliveries.h"
#include "workflow/panels/briefing.h"
#include "workflow/panels/material.h"
#include "workflow/panels/question.h"

namespace gavel {

/// One seat's share of a run: its questions, and the report that their answers make.
struct SeatWork {
    Appointment appointment;
    PanelOptions options;
    QString salt; ///< the snapshot and the seat's fresh runs on it
    QList<Portion> parts;
    ProviderSettings provider;
    ProviderSettings followUpProvider;
    std::optional<ModelRequest> followUp;
    QString documentPath;
    QStringList documentLines;
    QList<Question> questions;
    QStringList extras;    ///< of its briefing
    bool reported = false; ///< its report is on the record, from this run or an earlier one

    [[nodiscard]] const Seat &seat() const { return appointment.seat; }
    void ask(const Briefing &briefing);
    /// Adds a confirming pass for each answered part that has serious findings.
    void askToConfirm();
    /// Adds referrals of these members' findings, each with the part that shows it.
    void askAboutReferred(const QList<Finding> &referred);

    [[nodiscard]] bool isSettled() const;
    /// Its answers so far as one, with all rules applied.
    [[nodiscard]] SeatReply reply() const;
    /// Complete only if every question has its answer.
    [[nodiscard]] Delivery delivery() const;
};

} // namespace gavel
