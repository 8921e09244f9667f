// SPDX-License-Identifier: MIT
#pragma once

#include "model/claim.h"
#include "model/loop.h"

namespace gavel {

/// What a verifier says of one finding, before code has checked it.
struct Reading {
    int finding = 0; ///< its number in the request
    Sighting sighting = Sighting::Unsure;
    QString reasoning;
    Place place;
    QString quote;
};

/// Reads an answer that fits verify.schema.json.
[[nodiscard]] QList<Reading> readReadings(const QByteArray &json);

} // namespace gavel
