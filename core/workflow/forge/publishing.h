// SPDX-License-Identifier: MIT
#pragma once

#include "model/job.h"
#include "model/publication.h"
#include "model/result.h"

namespace gavel {

class Workspace;

/// Reads the pull request, and works out what it does not show yet. Nothing is sent or recorded. Fails if the review is
/// not of the pull request's present head.
[[nodiscard]] Result<Publication> previewPublication(Workspace &workspace, const PublishOptions &options,
                                                     const Job &job = {});

/// Sends exactly what the preview holds. It sends nothing if a new preview would differ. After a failure halfway, the
/// next preview holds only what did not arrive.
[[nodiscard]] Result<void> publish(Workspace &workspace, const Publication &preview, const Job &job = {});

struct PostPreview {
    QString subject;
    QString where;
    QString text; ///< to the letter
};

/// Every post, the review first.
[[nodiscard]] QList<PostPreview> previewsOf(const Publication &publication);

/// What the posts come to, in a sentence each.
[[nodiscard]] QStringList contentsOf(const Publication &publication);

} // namespace gavel
