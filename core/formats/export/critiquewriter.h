// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

namespace gavel {

/// One run of a persona on a document.
struct CritiqueFacts {
    PanelState panel;                     ///< it has an outcome
    QList<const FindingState *> findings; ///< those that the outcome rests on, and the lesser ones that stand
    QString review;
    ObjectId version; ///< of the document
    qsizetype characters = 0;
    QStringList demands; ///< the persona's
    QDateTime reviewedAt;
};

/// The `adversarial_review` document. It is a wire format, so it is in English, and readReports() reads it back.
[[nodiscard]] QString writeCritique(const CritiqueFacts &critique);

} // namespace gavel
