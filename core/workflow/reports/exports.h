// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"
#include "model/review.h"
#include "model/wirename.h"

#include <QByteArray>
#include <QStringList>

namespace gavel {

class Workspace;

enum class ExportFormat {
    Markdown,    ///< the Gatekeeper Validation Report
    Html,        ///< the same, as one page
    Sarif,       ///< the validated findings
    CodeQuality, ///< the same, for GitLab
    Critique,    ///< one persona's review of a document
};
constexpr auto wireNames(ExportFormat)
{
    return std::array{"markdown", "html", "sarif", "codequality", "critique"};
}

struct Export {
    QByteArray bytes;  ///< UTF-8 with no mark, and no raw control or bidirectional character but newline and tab
    QString fileName;  ///< to suggest
    QStringList notes; ///< sentences for whoever exports it: what was left out, and which limits it is over
};

/// The selected review as it stands. It records nothing, and the same review gives the same bytes.
/// `persona` says whose critique, where there are several.
[[nodiscard]] Result<Export> exportReview(Workspace &workspace, ExportFormat format, const QString &persona = {});

/// The ids of the personas that have an outcome for the document as it is now.
[[nodiscard]] QStringList personasWithCritique(const Review &review);

/// "gavel-feature-refunds.sarif"
[[nodiscard]] QString exportFileName(const QString &review, ExportFormat format);

/// Replaces the file whole, or leaves it as it was.
[[nodiscard]] Result<void> saveExport(const Export &exported, const QString &path);

} // namespace gavel
