// SPDX-License-Identifier: MIT
#include "ui/session/pageid.h"

#include "model/tr.h"

namespace gavel {

QString label(PageId page)
{
    switch (page) {
    case PageId::Matrix: return Tr::tr("Matrix");
    case PageId::Disputes: return Tr::tr("Disputes");
    case PageId::Mender: return Tr::tr("Mender");
    case PageId::History: return Tr::tr("History");
    case PageId::Findings: break;
    }
    return Tr::tr("Findings");
}

} // namespace gavel
