// SPDX-License-Identifier: MIT
#include "ui/workbench/workbench.h"

#include "model/tr.h"

namespace gavel {

bool Workbench::stillWorking()
{
    if (session.isBusy())
        emit noticed(Tr::tr("Gavel is still working. Wait, or cancel in the status bar."));
    return session.isBusy();
}

} // namespace gavel
