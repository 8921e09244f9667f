// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel::platform {

/// The folders of PATH, or the system's own if it names none. Relative ones are left out, since they would be looked
/// up in the code under review.
[[nodiscard]] QStringList programFolders();

/// The file of the certificate authorities that the system trusts. Empty if there is none.
[[nodiscard]] QString certificateBundle();

[[nodiscard]] bool hasDisplay();

/// Whether there is a bus on which to reach a keychain.
[[nodiscard]] bool hasSessionBus();

/// Says whether the system's own messages on this thread, such as those of qt_error_string(), are in English.
void setMessagesInEnglish(bool english);

} // namespace gavel::platform
