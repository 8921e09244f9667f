// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace gavel {

/// Bots, and parts of the forges themselves, read a comment's raw text and take no notice of code or escapes. These
/// put a zero-width space into whatever they would act on, which leaves it readable.

/// Mentions, commands that start with a slash, numbers of issues, and HTML comments, which could pass for marks.
[[nodiscard]] QString defusedCode(const QString &code);

/// For the output of toMarkdown(). Outside code, GitLab's other references and the keys of trackers are broken too.
[[nodiscard]] QString defusedMarkdown(const QString &markdown);

} // namespace gavel
