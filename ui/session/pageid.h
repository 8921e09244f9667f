// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <array>

namespace gavel {

enum class PageId { Findings, Matrix, Disputes, Mender, History };
constexpr auto wireNames(PageId)
{
    return std::array{"findings", "matrix", "disputes", "mender", "history"};
}
inline constexpr std::array allPages{PageId::Findings, PageId::Matrix, PageId::Disputes, PageId::Mender,
                                     PageId::History};

[[nodiscard]] QString label(PageId page);

} // namespace gavel
