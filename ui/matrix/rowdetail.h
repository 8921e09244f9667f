// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

class QBoxLayout;

namespace gavel {

class Workbench;
struct MatrixNode;

/// What the row is, in a sentence.
[[nodiscard]] QString headlineOf(const MatrixNode &node);
/// What each reviewer says about the row, with those that speak of one problem side by side.
[[nodiscard]] QBoxLayout *rowDetail(Workbench &bench, const MatrixNode &node);

} // namespace gavel
