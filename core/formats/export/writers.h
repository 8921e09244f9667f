// SPDX-License-Identifier: MIT
#pragma once

#include "formats/export/document.h"

/// Whatever a document's text holds, it comes out as text: no markup, link, image or mention, and no hidden character.
namespace gavel::doc {

/// GitHub's flavour. The title is a second-level heading, so that it fits into a comment or a job's summary.
[[nodiscard]] QString toMarkdown(const Document &document);

/// One page that runs no script and loads nothing.
[[nodiscard]] QString toHtml(const Document &document);

} // namespace gavel::doc
