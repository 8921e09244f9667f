// SPDX-License-Identifier: MIT
#pragma once

#include "model/review.h"

class QLayout;
class QWidget;

namespace gavel {

class Label;
class Workbench;

/// What several reviewers say about the same code, to be read side by side.

[[nodiscard]] QWidget *claimCard(Workbench &bench, const FindingState &state);
[[nodiscard]] QWidget *clearanceCard(const QString &reviewer, const QString &statement);
/// Two or three abreast. Null if there are none.
[[nodiscard]] QLayout *cardGrid(const QList<QWidget *> &cards);
/// How the cluster's reviewers rate it, and what it counts as. Empty unless there are several.
[[nodiscard]] QString reconciliation(const Review &review, const Cluster &cluster);
/// The reviewers that raise nothing in the row, by what their silence means. Null if there are none.
[[nodiscard]] Label *silenceIn(const Review &review, const MatrixRow &row);

} // namespace gavel
