// SPDX-License-Identifier: MIT
#include "workflow/intake/ownreading.h"

#include "model/tr.h"
#include "workflow/context.h"
#include "workflow/intake/intake.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gavel {

Result<Review> recordOwnReading(Workspace &workspace, const QString &note, const Job &job)
{
    GAVEL_LET(const Review review, workspace.review());
    QJsonArray files;
    for (const ChangedFile &file : review.change.files)
        files.append(file.path);
    const QJsonObject report{{u"schema"_s, u"gavel.report/1"_s},
                             {u"files"_s, files},
                             {u"findings"_s, QJsonArray()},
                             {u"note"_s, note.trimmed()}};
    // Not the bare name, under which the user may have imported findings that this would seem to take back.
    const QString reviewer = u"read by "_s + workspace.context().repository().userName();
    return addReports(workspace, {{.path = reviewer, .reviewer = reviewer, .content = QJsonDocument(report).toJson()}},
                      {}, job);
}

} // namespace gavel
