// SPDX-License-Identifier: MIT
#pragma once

#include "model/arrival.h"
#include "store/database.h"

#include <optional>

namespace gavel {

/// The kind of a row whose entry was pruned: it keeps its id and its place, so that the chain and the count still hold.
/// One with no review marks the point at which entries were pruned or brought back.
inline constexpr QStringView prunedKind = u"pruned";

/// A null QString would be bound as SQL's NULL.
[[nodiscard]] inline QVariant sqlText(const QString &value)
{
    return value.isNull() ? QStringLiteral("") : value;
}

/// From the columns carrier, source and voucher, which start at `first`.
[[nodiscard]] inline std::optional<Arrival> arrivalIn(const Database::Row &row, qsizetype first)
{
    if (row[first].isNull())
        return std::nullopt;
    return Arrival{fromWireName<Carrier>(row[first].toString()).value_or(Carrier::File), row[first + 1].toString(),
                   row[first + 2].toString()};
}

} // namespace gavel
