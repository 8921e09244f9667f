// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QWidget;

/// What a person can decide about a proposal. Each asks first, so that no single key or click changes a file.
namespace gavel {

class Workbench;

void approveProposal(Workbench &bench, QWidget *parent, const Proposal &proposal);
void applyProposal(Workbench &bench, const Proposal &proposal);
void rejectProposal(Workbench &bench, QWidget *parent, const Proposal &proposal);
void undoLatestRound(Workbench &bench, QWidget *parent);
void commitLatestRound(Workbench &bench, QWidget *parent);

} // namespace gavel
