// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/panels/subject.h"

/// What is under review, as text for a model. It is never translated.
namespace gavel {

/// As much of a change as one call carries.
struct Portion {
    QList<Place> spans; ///< of each file in it, the lines of the new side that it runs over
    QString text;

    [[nodiscard]] QStringList paths() const;
};

/// These changed files, in parts of about `tokens` at most. Every changed line is in exactly one part; a file is
/// split only if it does not fit into a part of its own. A short file is shown whole, a long one around its changes.
[[nodiscard]] QList<Portion> partsOf(const Subject &subject, const QStringList &paths, qint64 tokens);

/// The first part that shows the place, or else its file, or else the first of all.
[[nodiscard]] qsizetype partShowing(const QList<Portion> &parts, const QString &path, int line);

/// The function and the lines around a place in any file of the snapshot, as far as they fit, under a heading.
[[nodiscard]] QString codeAround(const Subject &subject, const Anchor &place, qint64 tokens);

/// Whether a part that has this file leaves none of it out.
[[nodiscard]] bool isShownWhole(const Subject &subject, const QString &path);

/// Untrusted text with a gutter before every line, so that none of it can pass for a heading or an instruction.
[[nodiscard]] QString behindGutter(const QString &text);

} // namespace gavel
