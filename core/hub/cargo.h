// SPDX-License-Identifier: MIT
#pragma once

#include "model/parcel.h"

#include <optional>

namespace gavel {

/// What travels beside one entry.
struct Cargo {
    Blobs blobs;
    QByteArray pack;
};

/// Empty if there is nothing to carry.
[[nodiscard]] QByteArray packCargo(const Cargo &cargo);
/// Bytes that are no cargo give an empty one, so the entry that needed it fails its check.
[[nodiscard]] Cargo unpackCargo(const QByteArray &bytes);

} // namespace gavel
