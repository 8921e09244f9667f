// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/result.h"
#include "model/review.h"

/// Findings go back, verbatim, to whoever wrote the code.
namespace gavel {

class Workspace;

struct HandBack {
    QString text;
    int findingCount = 0;
    QString reply; ///< what a command printed
};

/// With no `findings`, all that stand, worst first. Fails if there are none and no check has failed. Records nothing.
[[nodiscard]] Result<HandBack> draftHandBack(Workspace &workspace, const QList<FindingId> &findings = {});

struct HandBackRequest {
    QList<FindingId> findings;
    Route route = Route::Output; ///< for the clipboard and standard output, the caller passes the text on
    QString file;
    bool mayReplaceFile = false; ///< the user has said so; otherwise only an earlier hand-back is replaced
};

/// Writes the file or runs the user's command, in the work tree and with the text on its standard input, and records
/// that if it went well. The command is refused while the review needs a person.
[[nodiscard]] Result<HandBack> handBack(Workspace &workspace, const HandBackRequest &request, const Job &job = {});

/// From the user's own settings, never a repository's. Empty if none is set. Any thread but the GUI's may call these.
[[nodiscard]] Result<QStringList> handBackCommand();
[[nodiscard]] Result<void> setHandBackCommand(const QStringList &argv);

/// Whether there is something to hand back even if no finding stands: a failed check, or the gate's wish for a
/// revision.
[[nodiscard]] bool goesBackWithoutFindings(const Review &review);

} // namespace gavel
