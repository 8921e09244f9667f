// SPDX-License-Identifier: MIT
#pragma once

#include "model/id.h"

#include <QList>

class QWidget;

/// The way to a proposal, through whatever has to be settled first: checks, trust, and what a model is sent.
namespace gavel {

class Workbench;

/// With `mayAskModel` the user chooses who drafts, and sees what would be sent.
void draftFixes(Workbench &bench, QWidget *parent, const QList<FindingId> &findings, bool mayAskModel);

/// Makes a new proposal of those fixes of the waiting one.
void draftPart(Workbench &bench, QWidget *parent, const ProposalHash &proposal, const QList<FindingId> &findings);

/// Shows the checks that the project's files suggest, and runs those that the user takes up.
void findChecks(Workbench &bench, QWidget *parent);

} // namespace gavel
