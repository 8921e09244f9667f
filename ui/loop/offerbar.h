// SPDX-License-Identifier: MIT
#pragma once

#include <QWidget>

namespace gavel {

class CodeWatch;
class Workbench;

/// A band that offers the next cycle once the code has moved on, or says that the review has ended. It is hidden while
/// there is no such news. The loop's actions must exist.
[[nodiscard]] QWidget *offerBar(Workbench &bench, CodeWatch *watch);

} // namespace gavel
