// SPDX-License-Identifier: MIT
#include "targets.h"

#include "../core/evidence/scene.h"
#include "evidence/clustering.h"
#include "evidence/matching.h"
#include "evidence/tracking.h"
#include "model/text.h"

using namespace Qt::StringLiterals;

namespace gavel::fuzz {

/// The parts, between lines of "====", are: "PATH LINE", the quote, the file, and the file's next version.
QString checkCitations(const QByteArray &bytes)
{
    const QStringList parts = QString::fromUtf8(bytes).split(u"\n====\n"_s);
    const QString cited = parts[0].section(u' ', 0, 0);
    const int line = std::max(0, parts[0].section(u' ', 1, 1).toInt());
    const QString path =
        u"src/code."_s + (cited.contains(u'.') ? cited.section(u'.', -1).left(4).remove(u'/') : u"py"_s);
    const QByteArray code = parts.value(2).toUtf8();
    const test::Scene first({{path, code}, {u"lib/other.py"_s, "import os\n"}}, {{path, parts.value(3).toUtf8()}});
    const test::Scene second({{path, parts.value(3).toUtf8()}, {u"lib/moved.py"_s, code}});

    QList<Finding> findings;
    for (const QuoteKind kind : {QuoteKind::Block, QuoteKind::Inline}) {
        Claim claim = test::cite(cited, line, parts.value(1), kind);
        claim.body = parts.value(1);
        claim.fix =
            Fix{.edits = {{.path = path, .startLine = line % 1000, .endLine = line % 1000, .offset = 1, .length = 2}}};
        const Evidence evidence = first.check(claim);
        const bool isOnHead = evidence.anchor && evidence.anchor->path == path && evidence.anchor->side == Side::New;
        if (isOnHead && evidence.anchor->endLine > lineCountOf(code))
            return u"A finding is anchored past the end of its file."_s;
        if (kind == QuoteKind::Inline && evidence.refutation == Refutation::QuoteNotFound)
            return u"A span in prose refuted a finding."_s;
        findings.append({.reviewer = wireName(kind), .claim = claim, .evidence = evidence});
    }
    std::ignore = clusterFindings(findings);
    const QList<Finding> carried = carryForward(findings, first.trees, second.trees);
    std::ignore = matchKnown(findings, carried);
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (carried[index].evidence.state == EvidenceState::Refuted
            && findings[index].evidence.state != EvidenceState::Refuted)
            return u"Carrying a finding refuted it."_s;
    }
    return {};
}

} // namespace gavel::fuzz
