// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/subject.h"

namespace gavel {

/// A seat with what it looks through. Its brief is not yet known.
struct Appointment {
    Seat seat;
    QString role; ///< under which a provider is chosen for it
    Lens lens;
    std::optional<Persona> persona;
};

struct Lineup {
    PanelOptions options; ///< with all that was left empty worked out
    QList<Appointment> appointments;
    QStringList notes;
};

/// Why the lens does not apply to the change, as a sentence. Empty if it does.
[[nodiscard]] QString whySkipped(const Subject &subject, const Lens &lens);

/// The options of the panel's last run or of the policy, the one that is due first.
[[nodiscard]] PanelOptions usualOptions(const Review &review, PanelKind kind);

/// Who sits on the panel, and which lenses are skipped. A lens that is named sits even if its predicate fails.
[[nodiscard]] Result<Lineup> lineUp(const Subject &subject, const PanelOptions &options);

/// The one seat that reports under this name, whether or not it sits now. No appointment if there is no such lens.
[[nodiscard]] Result<Lineup> seatCalled(const Subject &subject, const QString &reviewer);

} // namespace gavel
