// SPDX-License-Identifier: MIT
#pragma once

#include "model/lens.h"

namespace gavel {

struct CommitteeSize {
    int members = 0;
    QString reason; ///< a sentence
};

/// Five for a change of high risk or across several domains, else three.
[[nodiscard]] CommitteeSize committeeSizeFor(const ChangeFacts &facts);

/// What the guard is to be an expert in, from the change's languages: "Python and SQL". Empty if that is unclear.
[[nodiscard]] QString guardDomainFor(const ChangeFacts &facts);

} // namespace gavel
