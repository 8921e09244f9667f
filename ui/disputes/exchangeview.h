// SPDX-License-Identifier: MIT
#pragma once

class QBoxLayout;
class QWidget;

namespace gavel {

class Workbench;
struct ChallengeState;

/// One challenge with every round, and the ways to carry it on or end it. Dialogs open over `page`.
[[nodiscard]] QBoxLayout *exchangeView(Workbench &bench, QWidget *page, const ChallengeState &state);

} // namespace gavel
