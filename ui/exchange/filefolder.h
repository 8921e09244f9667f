// SPDX-License-Identifier: MIT
#pragma once

#include "model/tr.h"
#include "ui/session/remembered.h"

#include <QDir>

namespace gavel {

/// Where the user last saved or chose a .gavel file.
[[nodiscard]] inline Remembered<QString> reviewFileFolder()
{
    return Remembered<QString>(QStringLiteral("exchange/folder"), QDir::homePath());
}

[[nodiscard]] inline QString reviewFileFilter()
{
    return Tr::tr("Review files (*.gavel);;All files (*)");
}

} // namespace gavel
