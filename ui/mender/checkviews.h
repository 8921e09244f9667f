// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/checks/discovery.h"
#include "workflow/checks/trust.h"

#include <functional>

class QBoxLayout;
class QWidget;

/// The repository's commands: asking to run them, and showing what came of it.
namespace gavel {

class ActDialog;
class Session;

/// A check's command and result, its result without the patch if there is one, and its output on request.
[[nodiscard]] QBoxLayout *checkView(const CheckResult &check);

/// The same for a run that tries a new test, which goes well when it ends as expected. `findings` names what it is for.
[[nodiscard]] QBoxLayout *trialView(const Trial &trial, const QString &findings);

/// A few lines are shown at once, and more on request.
[[nodiscard]] QBoxLayout *evidenceView(const QString &evidence);

/// A dialog that takes up the checks that the user ticks, and then calls `then`. The caller opens it.
[[nodiscard]] ActDialog *offersDialog(Session &session, QWidget *parent, const CheckOffers &offers,
                                      const std::function<void()> &then);

/// A dialog that shows every command, how it is confined and how long trust lasts. The caller says what submitting
/// does, and opens it.
[[nodiscard]] ActDialog *trustDialog(Session &session, QWidget *parent, const TrustRequest &request,
                                     const QString &verb);

} // namespace gavel
