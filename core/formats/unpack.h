// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

namespace gavel::formats {

/// A saved file's text as UTF-8 without a byte order mark, whether it was gzipped or in another encoding.
/// Fails for a damaged archive, one that grows beyond limits::unpackedReportBytes(), and anything that is not text.
[[nodiscard]] Result<QByteArray> unpackText(const QByteArray &bytes);

/// The text with LF line ends, and without the colour codes and time stamps that terminals and CI logs add.
[[nodiscard]] QString cleanText(const QByteArray &utf8);

} // namespace gavel::formats
