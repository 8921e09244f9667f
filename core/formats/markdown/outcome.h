// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

/// What a report says about itself, outside its findings.
namespace gavel::formats {

enum class Assurance {
    None,
    Qualified, ///< "No security issues"
    Plain,     ///< "No issues found"
    Declared,  ///< `status: clean` in front matter
};

/// How plainly the text says that there is nothing to report. A verdict or a count that says otherwise cancels it.
[[nodiscard]] Assurance assuranceIn(const QString &text, bool sectionSaysNone);

/// The first sentence that does not fit a clean report, or empty: one that turns against it ("however"), or that cites
/// a line without saying that it was checked or is sound. A declared status outweighs the second kind.
[[nodiscard]] QString objectionIn(const QString &markdown, Assurance assurance);

/// The sentence in which the reviewer says that it could not see the code, or empty.
[[nodiscard]] QString excuseIn(const QString &text);

} // namespace gavel::formats
