// SPDX-License-Identifier: MIT
#include "model/sha256.h"

#include <array>

namespace gavel {

Sha256::Sha256()
{
    sha256_init(&m_state);
}

void Sha256::add(QByteArrayView bytes)
{
    if (!bytes.isEmpty())
        sha256_update(&m_state, static_cast<size_t>(bytes.size()), reinterpret_cast<const uint8_t *>(bytes.data()));
}

QString Sha256::firstDigits(qsizetype count)
{
    std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&m_state, digest.size(), digest.data());
    QString hex(count, Qt::Uninitialized);
    QChar *digit = hex.data();
    for (qsizetype index = 0; index < count; ++index)
        digit[index] = u"0123456789abcdef"[(digest[index / 2] >> (index % 2 == 0 ? 4 : 0)) & 0xF];
    return hex;
}

} // namespace gavel
