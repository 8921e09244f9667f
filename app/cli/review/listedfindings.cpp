// SPDX-License-Identifier: MIT
#include "listedfindings.h"

#include "../output/console.h"
#include "../output/json.h"
#include "../output/text.h"
#include "model/tr.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/localising.h"
#include "workflow/triage/listing.h"

namespace gavel::cli {
namespace {

QStringList hiddenText(const FindingList &list)
{
    QStringList lines{
        Tr::tr("Listed: %1 of %n cluster(s).", nullptr, list.review.clusters.size()).arg(list.rows.size())};
    if (list.hiddenByFilter > 0)
        lines << Tr::tr("The filter hides %n.", nullptr, list.hiddenByFilter);
    if (list.hiddenAsSettled > 0)
        lines << Tr::tr("Add --all for %n more, settled or out of scope.", nullptr, list.hiddenAsSettled);
    return {lines.join(u' ')};
}

QStringList listText(const FindingList &list)
{
    QList<QStringList> rows;
    for (const Listed &listed : list.rows) {
        for (const FindingId &id : listed.cluster->findings)
            rows.append(findingRow(*list.review.finding(id), id == listed.lead->finding.id));
    }
    // One table, so that the columns of all groups line up.
    const QStringList aligned = table(rows);
    QStringList lines;
    qsizetype done = 0;
    auto group = list.groups.cbegin();
    for (int row = 0; row < list.rows.size(); ++row) {
        if (group != list.groups.cend() && group->first == row) {
            lines << QString() << u"%1 (%2)"_s.arg(group->title, QString::number(group->count));
            ++group;
        }
        const qsizetype size = list.rows.at(row).cluster->findings.size();
        lines << aligned.mid(done, size);
        done += size;
    }
    if (!lines.isEmpty())
        lines << QString();
    return lines.mid(list.groups.isEmpty() ? 0 : 1) + hiddenText(list);
}

void printListJson(const FindingList &list)
{
    QList<const FindingState *> findings;
    for (const Listed &listed : list.rows) {
        for (const FindingId &id : listed.cluster->findings)
            findings.append(list.review.finding(id));
    }
    const auto groupJson = [&](const ListGroup &group) {
        return QJsonObject{{u"key"_s, orNull(group.key)},
                           {u"clusters"_s, arrayOf(list.rows.mid(group.first, group.count),
                                                   [](const Listed &listed) { return listed.cluster->id.hex; })}};
    };
    const ListRequest &request = list.request;
    QJsonObject json;
    json.insert(u"hidden", list.review.findings.size() - findings.size());
    json.insert(u"list", QJsonObject{{u"filter"_s, request.filter},
                                     {u"sort"_s, wireName(request.sort)},
                                     {u"group"_s, orNull(request.group)},
                                     {u"clusters"_s, list.rows.size()},
                                     {u"clusters_filtered"_s, list.hiddenByFilter},
                                     {u"clusters_settled"_s, list.hiddenAsSettled},
                                     {u"groups"_s, arrayOf(list.groups, groupJson)}});
    printReviewJson(list.review, json, findings);
}

} // namespace

Result<ExitStatus> showListed(Workspace &workspace, const Invocation &call, const ListRequest &request)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(const FindingList list, listFindings(localised(review), request));
    if (call.format == Format::Json)
        printListJson(list);
    else
        printLines(listText(list));
    return ExitStatus::Success;
}

Result<ExitStatus> showAsMarkdown(Workspace &workspace, const Invocation &call, const ListRequest &request)
{
    GAVEL_LET(const Review review, workspace.review());
    GAVEL_LET(QList<FindingId> findings, resolveFindings(review, call.operands));
    if (call.operands.isEmpty()) {
        GAVEL_LET(const FindingList list, listFindings(review, request));
        for (const Listed &listed : list.rows)
            findings.append(listed.lead->finding.id);
        printNote(hiddenText(list).join(u' '));
    }
    printVerbatim(findingsAsMarkdown(review, findings).toUtf8());
    return ExitStatus::Success;
}

} // namespace gavel::cli
