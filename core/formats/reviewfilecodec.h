// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/reviewfile.h"

namespace gavel {

inline constexpr QByteArrayView reviewFileMagic = "GAVEL REVIEW ";
inline constexpr int reviewFileVersion = 1;

/// The outside of a .gavel file, which can be checked before it is unpacked. docs/reference/ledger.md has the layout.
struct Envelope {
    QByteArray payload;
    QByteArray signature;

    /// What the signature is made over.
    [[nodiscard]] QByteArray signedText() const;
};

/// Fails for a review that a reader would refuse as too large.
[[nodiscard]] Result<Envelope> packReviewFile(const ReviewFile &file);
[[nodiscard]] QByteArray sealEnvelope(const Envelope &envelope);

/// Checks the version and the checksum.
[[nodiscard]] Result<Envelope> openEnvelope(const QByteArray &bytes);
/// Entries and blobs come back under the hashes of their bytes. Whether they fit together is not checked here.
[[nodiscard]] Result<ReviewFile> unpackReviewFile(const Envelope &envelope);

} // namespace gavel
