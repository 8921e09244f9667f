// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Untrusted Markdown as HTML that has only emphasis, code and paragraphs. Markup and addresses become text.
[[nodiscard]] QString safeHtml(const QString &source);

} // namespace gavel
