// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"

class QBoxLayout;

namespace gavel {

class Actions;

/// For the pane at the side while a heading is current: a taste of the group, and the rulings on all of it.
[[nodiscard]] QBoxLayout *groupDetail(const Actions &actions, const FindingList &list, const ListGroup &group);

} // namespace gavel
