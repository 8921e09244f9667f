// SPDX-License-Identifier: MIT
#include "workflow/input.h"

#include "system/files.h"

namespace gavel {

Result<QByteArray> readInput(const QString &path)
{
    return path == u"-" ? readStandardInput() : readFile(path);
}

} // namespace gavel
