// SPDX-License-Identifier: MIT
#pragma once

#include "store/parcelcheck.h"
#include "workflow/exchange/parcels.h"

namespace gavel {

/// absorbParcel() for entries that have been checked.
[[nodiscard]] Result<QList<Merged>> absorbChecked(Workspace &workspace, const CheckedParcel &parcel,
                                                  const QList<QByteArray> &packs, MissingCode missing, const Job &job);

/// That review's result, with the rulings that came along from other reviews counted in.
[[nodiscard]] Merged mergedInto(const QString &review, const QList<Merged> &results);

} // namespace gavel
