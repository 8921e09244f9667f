// SPDX-License-Identifier: MIT
#pragma once

#include "model/wirename.h"

#include <QString>

namespace gavel {

enum class Carrier { File, Branch, Hub };
constexpr auto wireNames(Carrier)
{
    return std::array{"file", "branch", "hub"};
}

/// How an entry that was written elsewhere came into this store. It is no part of the entry, and does not travel on.
struct Arrival {
    Carrier carrier = Carrier::File;
    QString source;  ///< the file, remote or hub
    QString voucher; ///< whose key or login proved that they wrote it; empty if its writer's name is only a claim
};

} // namespace gavel
