// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "model/result.h"

namespace gavel {

/// The clusters that the request asks for, in its order. Every cluster that `steady` lists is listed too, and in the
/// same order, whatever has been ruled since.
[[nodiscard]] Result<FindingList> listClusters(const std::shared_ptr<const ListIndex> &index,
                                               const ListRequest &request, const FindingList *steady = nullptr);

} // namespace gavel
