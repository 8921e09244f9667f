// SPDX-License-Identifier: MIT
#pragma once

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

/// A dialog that shows every command, how it is confined and how long trust lasts. The caller says what submitting
/// does, and opens it.
[[nodiscard]] ActDialog *trustDialog(Session &session, QWidget *parent, const TrustRequest &request,
                                     const QString &verb);

} // namespace gavel
