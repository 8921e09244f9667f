// SPDX-License-Identifier: MIT
#pragma once

namespace gavel {

/// Installs the built-in catalogue, which holds the plural forms. Call it once the application object exists.
void installTranslations();

} // namespace gavel
