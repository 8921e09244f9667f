// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <nettle/sha2.h>

namespace gavel {

/// Qt's own is ten times slower, because it does not use the processor's instructions.
class Sha256 {
public:
    static constexpr qsizetype allDigits = 64;

    Sha256();

    void add(QByteArrayView bytes);
    /// In hexadecimal. Ends the hash.
    [[nodiscard]] QString firstDigits(qsizetype count = allDigits);

private:
    sha256_ctx m_state{};
};

} // namespace gavel
