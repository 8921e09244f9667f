// SPDX-License-Identifier: MIT
#pragma once

#include "model/ledger.h"

namespace gavel {

/// A bulk as the store keeps it, and the act that it belongs to.
struct PackedBulk {
    QByteArray compressed;
    Act *act = nullptr;
};

/// Reads the JSON into the act's bulk. False if the act has none, or a value is of the wrong form.
[[nodiscard]] bool readBulk(QByteArray json, Act &act);

/// Reads several side by side. Gives the index of one that cannot be read, if there is any.
[[nodiscard]] std::optional<qsizetype> readBulks(const QList<PackedBulk> &bulks);

} // namespace gavel
