// SPDX-License-Identifier: MIT
#pragma once

#include <QtGlobal>

#include <algorithm>

/// What Gavel refuses to read, so that no input can fill the memory. docs/reference/reports.md states them.
namespace gavel::limits {

inline constexpr qint64 megabyte = qint64{1024} * 1024;

/// Of any file or stream, packed or unpacked.
inline constexpr qint64 inputBytes = 1024 * megabyte;
inline constexpr qint64 findingsInReport = 1'000'000;
/// Of a report that is not one valid JSON document.
inline constexpr qint64 textReportBytes = 256 * megabyte;
/// Of a report that holds no JSON at all.
inline constexpr qint64 linesInReport = 1'000'000;
inline constexpr int jsonNesting = 1024;

inline constexpr qint64 yamlBytes = megabyte;
inline constexpr int yamlNesting = 100;
/// With each alias counted as all that it stands for.
inline constexpr qint64 yamlValues = 200'000;

/// What that many bytes from the start of a compressed report may unpack to.
[[nodiscard]] constexpr qint64 unpackedReportBytes(qint64 packed)
{
    return std::clamp(200 * packed, 64 * megabyte, inputBytes);
}

/// The same for a .gavel file, and for what comes with an entry from a hub.
[[nodiscard]] constexpr qint64 unpackedReviewBytes(qint64 packed)
{
    return std::clamp(50 * packed, 512 * megabyte, 2000 * megabyte);
}

} // namespace gavel::limits
