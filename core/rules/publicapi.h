// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace gavel {

/// What a file offered its callers before a patch and no longer does, as sentences: a public name that is gone, or a
/// function that existing calls no longer fit. It reads declarations in Python, JavaScript, TypeScript, Go, Rust, Java,
/// C# and C or C++ headers, and compares names and numbers of arguments, but no types.
[[nodiscard]] QStringList apiBreaksIn(const QString &path, const QString &before, const QString &after);

} // namespace gavel
