// SPDX-License-Identifier: MIT
#include "formats/forge/threads.h"

#include "formats/claims.h"
#include "formats/json/jsonreports.h"
#include "formats/markdown/markdownreport.h"
#include "model/english.h"
#include "model/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gavel {

namespace {

QJsonObject jsonOf(const ForgeThread &thread, const QString &changeAuthor)
{
    QJsonArray notes;
    for (const ForgeNote &note : thread.notes)
        notes.append(QJsonObject{{u"author"_s, note.author}, {u"text"_s, note.text}});
    QJsonObject json{{u"id"_s, thread.origin.id},
                     {u"url"_s, thread.origin.url},
                     {u"kind"_s, wireName(thread.kind)},
                     {u"by"_s, thread.notes.first().byBot ? u"bot"_s : u"person"_s},
                     {u"notes"_s, notes}};
    if (thread.kind == ThreadKind::Code) {
        json.insert(u"place", QJsonObject{{u"commit"_s, thread.origin.commit},
                                          {u"path"_s, thread.place.path},
                                          {u"side"_s, thread.origin.oldSide ? u"old"_s : u"new"_s},
                                          {u"line"_s, thread.place.line},
                                          {u"end_line"_s, thread.place.endLine},
                                          {u"hunk"_s, thread.hunk}});
    }
    if (thread.resolvedBy)
        json.insert(*thread.resolvedBy == changeAuthor ? u"resolved_by_author" : u"resolved_by", *thread.resolvedBy);
    return json;
}

} // namespace

QByteArray writeThreads(const QString &reviewer, const QList<ForgeThread> &threads, const QString &changeAuthor)
{
    QJsonArray items;
    for (const ForgeThread &thread : threads)
        items.append(jsonOf(thread, changeAuthor));
    return QJsonDocument({{u"schema"_s, u"gavel.threads/1"_s}, {u"reviewer"_s, reviewer}, {u"threads"_s, items}})
        .toJson();
}

namespace formats {

namespace {

/// Bots keep their state in HTML comments, which no reader sees.
QString shownTextOf(Json note)
{
    static const QRegularExpression hidden(uR"((?ms)^\h*+(`{3,}+).*?^\h*\1(*SKIP)(*F)|<!--.*?-->)"_s);

    return note["text"].text().remove(u'\r').remove(hidden).trimmed();
}

/// Approval, praise and thanks, and commands to bots, with nothing else beside them.
bool raisesNothing(const QString &text)
{
    static const QRegularExpression filler = anyCase(
        uR"((?m)^/[\w-]+(?: \S+){0,2}$|^@\S+ (?:review|rebase|merge|recreate|summary)\b.*$|@[\w\[\]-]+|:[\w+-]+:|\+1|)"
        uR"(\b(?:lgtm|sgtm|ack|ok(?:ay)?|approv(?:ed?|ing)|ship ?it|(?:this |it |that )?(?:all )?(?:looks|lookin'?g?|seems) )"
        uR"((?:good|great|fine|ok)(?: to me)?|all good|no (?:issues|problems|concerns|comments|objections)(?: found| from me)?|)"
        uR"((?:many )?thanks?(?: you| a lot)?(?: for (?:this|the \w+|fixing(?: this| it)?))?|ty|thx|well done|)"
        uR"((?:i )?(?:really )?(?:like|love) (?:it|this|that)|(?:this |that )?makes sense(?: to me)?|)"
        uR"((?:very |really )?(?:nice|good|great|neat|cool|awesome|excellent|perfect)(?: work| job| catch| one| change|)"
        uR"( cleanup| fix| idea| point| call| find| refactor(?:ing)?)?|)"
        uR"(overall|otherwise|now|again)\b)"_s);
    static const QRegularExpression substance(uR"([\p{L}\p{N}?`])"_s);
    return !QString(text).remove(filler).contains(substance);
}

/// Bots fold parts of a comment away with HTML, which Gavel would show as it is written.
QString unfolded(QString text)
{
    static const QRegularExpression tags(
        uR"((?s)(`++).*?(?<!`)\1(?!`)(*SKIP)(*F)|</?(?:details(?: open)?|summary)>)"_s);
    return text.remove(tags).trimmed();
}

Claim claimOnCode(QString text, Json given)
{
    static const QRegularExpression reach(uR"((?m)^(\h*`{3,}suggestion):-(\d{1,4})\+(\d{1,4})\h*$)"_s);
    const bool oldSide = given["side"].view() == "old";
    Place place = makePlace(given["path"].text(), given["line"].toInt(), given["end_line"].toInt());
    // GitLab's suggestions say themselves which lines around the comment's last they replace.
    if (const QRegularExpressionMatch match = reach.match(text); match.hasMatch() && place.line > 0) {
        place = makePlace(place.path, std::max(1, place.endLine - match.capturedView(2).toInt()),
                          std::min(place.endLine, 1'000'000'000) + match.capturedView(3).toInt());
        text.replace(reach, u"\\1"_s);
    }
    Claim claim = readComment(text, place);
    if (oldSide)
        claim.fix.reset();
    if (const QString code = codeAtEndOfHunk(given["hunk"].text(), oldSide, place); !code.trimmed().isEmpty())
        claim.quotes.prepend({code, QuoteKind::Inline});
    return claim;
}

/// A summary may be a whole report. Failing that, a person's words are kept, and a bot's are taken for its bookkeeping.
QList<Claim> claimsOnWhole(const QString &text, bool objects, bool byBot)
{
    QList<Claim> claims = readMarkdown(text).claims;
    claims.removeIf([](const Claim &claim) { return !claim.severity && claim.places.value(0).line == 0; });
    if (claims.isEmpty() && (objects || !byBot)) {
        Claim &remark = claims.emplace_back(readCitation(text));
        remark.quotes.clear();
        remark.places.clear();
        if (!objects && !remark.severity)
            remark.severity = Severity::Info;
    }
    for (Claim &claim : claims) {
        claim.reportLine = 0;
        if (claim.title.isEmpty())
            claim.title = text.section(u'\n', 0, 0);
    }
    return claims;
}

QList<Claim> claimsOf(Json thread)
{
    const QList<Json> notes = thread["notes"].items();
    const QString text = shownTextOf(notes.value(0));
    if (raisesNothing(text))
        return {};
    const Json place = thread["place"];
    QList<Claim> claims = place.exists()
                              ? QList{claimOnCode(text, place)}
                              : claimsOnWhole(text, thread["kind"].view() == "objection", thread["by"].view() == "bot");

    const InEnglish english;
    for (Claim &claim : claims) {
        claim.body = unfolded(claim.body);
        if (const QString heading = u"**%1**\n\n"_s.arg(claim.title); claim.body.startsWith(heading))
            claim.body.remove(0, heading.size());
        claim.thread =
            Thread{thread["id"].text(), thread["url"].text(), place["commit"].text(), place["side"].view() == "old"};
        for (const Json &reply : notes.mid(1))
            claim.replies.append({reply["author"].text(), unfolded(shownTextOf(reply))});
        if (const Json resolver = thread["resolved_by"]; resolver.exists())
            claim.suppression = Tr::tr("%1 resolved its thread.").arg(resolver.text());
        if (const Json author = thread["resolved_by_author"]; author.exists())
            claim.replies.append({author.text(), Tr::tr("Marked this thread as resolved, as the change's author.")});
    }
    return claims;
}

} // namespace

void readThreads(Json document, QList<ParsedReport> &reports)
{
    ParsedReport &report = reportOf(reports, document["reviewer"].text());
    for (qsizetype number = 0; const Json &thread : document["threads"].items()) {
        for (Claim &claim : claimsOf(thread))
            addResult(report, std::move(claim), ++number);
    }
}

} // namespace formats

} // namespace gavel
