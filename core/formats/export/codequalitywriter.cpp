// SPDX-License-Identifier: MIT
#include "formats/export/findingexport.h"
#include "model/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace gavel {

using namespace Qt::StringLiterals;

QByteArray writeCodeQuality(const QList<PlacedFinding> &findings)
{
    QJsonArray issues;
    QHash<QString, int> occurrences;
    for (const PlacedFinding &placed : findings) {
        const Finding &finding = placed.state->finding;
        const Claim &claim = finding.claim;
        // GitLab compares fingerprints with the target branch's, so they hold no line and nothing of this review.
        // It also merges equal ones.
        const QString likeness =
            hashOfParts({finding.reviewer, claim.ruleId, claim.title, placed.shown.path, finding.evidence.codeKey.hex});
        const QString name = claim.ruleId.isEmpty() ? claim.sourceId : claim.ruleId;
        const QString description =
            placed.caveat.isEmpty() ? claim.title : u"%1 (%2)"_s.arg(claim.title, placed.caveat);
        const QJsonObject lines{{u"begin"_s, placed.shown.line}, {u"end"_s, placed.shown.endLine}};
        QJsonObject issue{{u"type"_s, u"issue"_s},
                          {u"engine_name"_s, visibleText(finding.reviewer)},
                          {u"check_name"_s, visibleText(name.isEmpty() ? finding.reviewer : name)},
                          {u"description"_s, visibleText(description)},
                          {u"severity"_s, wireName(placed.state->severity)},
                          {u"fingerprint"_s, hashOfParts({likeness, QString::number(++occurrences[likeness])})},
                          {u"location"_s, QJsonObject{{u"path"_s, placed.shown.path}, {u"lines"_s, lines}}}};
        issues.append(issue);
    }
    return printableJson(QJsonDocument(issues));
}

} // namespace gavel
